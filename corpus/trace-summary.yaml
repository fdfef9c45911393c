title: System calls and page faults of two threads
abi: sample-id
# From 424 on, every architecture has the same numbers: 436 is close_range, 437 openat2
# and 439 faccessat2. The errors are 2, ENOENT, and 13, EACCES.
records:
  - comm: {pid: 401, comm: loader}
  - comm: {pid: 402, comm: checker}
  # The loader opens for 0.100, 0.220 and 0.160 ms, and closes for 0.530.
  - defaults: {pid: 401}
  - sample: {time: 1.000000, event: "raw_syscalls:sys_enter", fields: {id: 437}}
  - sample: {time: 1.000100, event: "raw_syscalls:sys_exit", fields: {id: 437, ret: -2}}
  - sample: {time: 1.001000, event: "raw_syscalls:sys_enter", fields: {id: 437}}
  - sample: {time: 1.001220, event: "raw_syscalls:sys_exit", fields: {id: 437, ret: -2}}
  - sample: {time: 1.002000, event: "raw_syscalls:sys_enter", fields: {id: 437}}
  - sample: {time: 1.002160, event: "raw_syscalls:sys_exit", fields: {id: 437, ret: 3}}
  - sample: {event: major-faults, addr: 0x1000}
  - sample: {event: minor-faults, addr: 0x2000, repeat: 3}
  - sample: {time: 1.003000, event: "raw_syscalls:sys_enter", fields: {id: 436}}
  - sample: {time: 1.003530, event: "raw_syscalls:sys_exit", fields: {id: 436}}
  # Meanwhile the checker asks for access for 0.070 and 0.450 ms.
  - defaults: {pid: 402, cpu: 1}
  - sample: {time: 1.000050, event: "raw_syscalls:sys_enter", fields: {id: 439}}
  - sample: {time: 1.000120, event: "raw_syscalls:sys_exit", fields: {id: 439, ret: -13}}
  - sample: {time: 1.001100, event: "raw_syscalls:sys_enter", fields: {id: 439}}
  - sample: {time: 1.001550, event: "raw_syscalls:sys_exit", fields: {id: 439, ret: -2}}
answers:
  # The error is the standard deviation over the root of the count and the mean:
  # 0.190 / 0.260, and 0.060 / sqrt(3) / 0.160.
  trace-summary:
    - loader tid=401 events=12 share=75.0% major=1 minor=3
    - close_range calls=1 total=0.530 min=0.530 avg=0.530 max=0.530 error=0.00%
    - openat2 calls=3 total=0.480 min=0.100 avg=0.160 max=0.220 error=21.65%
    - checker tid=402 events=4 share=25.0% major=0 minor=0
    - faccessat2 calls=2 total=0.520 min=0.070 avg=0.260 max=0.450 error=73.08%
  trace-errors:
    - close_range failed=0
    - openat2 failed=2
    - ENOENT=2
    - faccessat2 failed=2
    - ENOENT=1
    - EACCES=1
  trace-slow-calls:
    - faccessat2 tid=402 start=1.100 took=0.450
    - close_range tid=401 start=3.000 took=0.530
