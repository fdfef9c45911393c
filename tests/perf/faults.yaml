# perf trace prints a summary only for a file with system calls.
records:
  - comm: {pid: 10, comm: first}
  - comm: {pid: 20, comm: second}
  - sample: {pid: 10, event: "raw_syscalls:sys_enter", fields: {id: 39}}
  - sample: {pid: 10, event: "raw_syscalls:sys_exit", fields: {id: 39}}
  - sample: {pid: 10, event: major-faults, addr: 0x1000, repeat: 2}
  - sample: {pid: 10, event: minor-faults, addr: 0x2000}
  - sample: {pid: 20, event: minor-faults, addr: 0x3000, repeat: 5}
