title: A chart of reads, writes, a sync, a poll and two errors
# The story takes 100 ms from 10 s. cp is row 1, and srv row 2.
abi: sample-id
records:
  - comm: {pid: 101, comm: cp}
  - comm: {pid: 200, comm: srv}
  - sample: {event: "syscalls:sys_enter_read", time: 10.000000, pid: 101, fields: {fd: 3}}
  - sample: {event: "syscalls:sys_enter_epoll_wait", time: 10.001000, pid: 200, fields: {epfd: 5}}
  - sample: {event: "syscalls:sys_exit_read", time: 10.004200, pid: 101, fields: {ret: 3000}}
  - sample: {event: "syscalls:sys_enter_write", time: 10.006000, pid: 101, fields: {fd: 4}}
  - sample: {event: "syscalls:sys_exit_write", time: 10.008500, pid: 101, fields: {ret: 1200}}
  - sample: {event: "syscalls:sys_enter_pwrite64", time: 10.010000, pid: 101, fields: {fd: 4}}
  - sample: {event: "syscalls:sys_exit_pwrite64", time: 10.012000, pid: 101, fields: {ret: 900}}
  - sample: {event: "syscalls:sys_enter_writev", time: 10.012001, pid: 101, fields: {fd: 4}}
  - sample: {event: "syscalls:sys_exit_writev", time: 10.015000, pid: 101, fields: {ret: 2600}}
  - sample: {event: "syscalls:sys_exit_epoll_wait", time: 10.018000, pid: 200, fields: {ret: 1}}
  - sample: {event: "syscalls:sys_enter_recvfrom", time: 10.019000, pid: 200, fields: {fd: 7}}
  - sample: {event: "syscalls:sys_enter_fsync", time: 10.020000, pid: 101, fields: {fd: 4}}
  - sample: {event: "syscalls:sys_exit_recvfrom", time: 10.021500, pid: 200, fields: {ret: 400000}}
  - sample: {event: "syscalls:sys_enter_recvmsg", time: 10.025000, pid: 200, fields: {fd: 7}}
  - sample: {event: "syscalls:sys_exit_recvmsg", time: 10.027000, pid: 200, fields: {ret: -11}}
  - sample: {event: "syscalls:sys_enter_sendto", time: 10.030000, pid: 200, fields: {fd: 7}}
  - sample: {event: "syscalls:sys_exit_fsync", time: 10.033300, pid: 101, fields: {ret: 0}}
  - sample: {event: "syscalls:sys_enter_read", time: 10.040000, pid: 101, fields: {fd: 3}}
  - sample: {event: "syscalls:sys_exit_read", time: 10.040200, pid: 101, fields: {ret: 2000}}
  - sample: {event: "syscalls:sys_exit_sendto", time: 10.047000, pid: 200, fields: {ret: 2000000}}
  - sample: {event: "syscalls:sys_enter_sendmsg", time: 10.060000, pid: 200, fields: {fd: 8}}
  - sample: {event: "syscalls:sys_exit_sendmsg", time: 10.100000, pid: 200, fields: {ret: -32}}
answers:
  # cp moves 9,700 bytes and srv 2,400,000. The writes of 900 and 2,600 bytes are 1 us apart and merge
  # into cp's largest transfer: 1,200 and 2,000 of 3,500 round up to 2 and 3 quarters. 400,000 of
  # 2,000,000 is 1 quarter. The last read is stretched to 1 ms.
  timechart-io:
    - 1 0.0 0.0 label cp:101 (9.5 Kbytes)
    - 1 0.0 4.2 disk fd=3 error=0 merges=0 in
    - 1 6.0 2.5 disk fd=4 error=0 merges=0 out 2/4
    - 1 10.0 5.0 disk fd=4 error=0 merges=1 out
    - 1 20.0 13.3 sync fd=4 error=0 merges=0
    - 1 40.0 1.0 disk fd=3 error=0 merges=0 in 3/4
    - 2 1.0 0.0 label srv:200 (2.3 Mbytes)
    - 2 1.0 17.0 poll fd=0 error=0 merges=0
    - 2 19.0 2.5 net fd=7 error=0 merges=0 in 1/4
    - 2 25.0 2.0 error fd=7 error=-11 merges=0 in
    - 2 30.0 17.0 net fd=7 error=0 merges=0 out
    - 2 60.0 40.0 error fd=8 error=-32 merges=0 out
  # All three writes merge, into 4,700 bytes: 3,000 and 2,000 of that round up to 3 and 2 quarters.
  timechart-io-coarse:
    - 1 0.0 0.0 label cp:101 (9.5 Kbytes)
    - 1 0.0 4.2 disk fd=3 error=0 merges=0 in 3/4
    - 1 6.0 9.0 disk fd=4 error=0 merges=2 out
    - 1 20.0 13.3 sync fd=4 error=0 merges=0
    - 1 40.0 3.0 disk fd=3 error=0 merges=0 in 2/4
    - 2 1.0 0.0 label srv:200 (2.3 Mbytes)
    - 2 1.0 17.0 poll fd=0 error=0 merges=0
    - 2 19.0 3.0 net fd=7 error=0 merges=0 in 1/4
    - 2 30.0 17.0 net fd=7 error=0 merges=0 out
    - 2 60.0 40.0 error fd=8 error=-32 merges=0 out
  # The transfers of 1,200, 2,000, 3,000 and 3,500 bytes.
  timechart-io-heights: [6.0, 40.0, 0.0, 10.0]
