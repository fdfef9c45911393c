title: A wait of 3 ms in a recording that does not map the kernel
abi: sample-id
written_by: nobody
records:
  - comm: worker
  - sample: {time: 1.000, event: "lock:contention_begin", fields: {lock_addr: 0xc2000100, flags: MUTEX}}
  - sample: {time: 1.003, event: "lock:contention_end", fields: {lock_addr: 0xc2000100}}
answers:
  lock-waits-unnamed: [mutex waits=1 total=3.00ms]
