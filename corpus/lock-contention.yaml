title: Waits for three locks, from four callers in three threads
abi: sample-id
# A wait begins and ends at different places in the locking code. perf pairs the two
# by the rest of their stacks, and knows locking code by the four section marks.
kernel:
  - ksys_read
  - ksys_write
  - sys_exit
  - exc_fault
  - pipe_read
  - pipe_write
  - do_exit
  - do_page_fault
  - __sched_text_start
  - mutex_lock
  - __mutex_lock_slowpath
  - __mutex_lock
  - down_read
  - rwsem_down_read_slowpath
  - __sched_text_end
  - __lock_text_start
  - _raw_write_lock
  - queued_write_lock_slowpath
  - __lock_text_end
  - pipe_mutex
  - tasklist_lock
  - mmap_sem
records:
  - comm: {pid: 201, comm: producer}
  - comm: {pid: 202, comm: consumer}
  - comm: {pid: 203, comm: reaper}
  # The producer spins for the pipe and then sleeps, which is one wait of 1.2 ms.
  # The consumer starts to wait in that time, for 3.1 ms.
  - sample: {pid: 201, time: 1.0000, event: "lock:contention_begin", fields: {lock_addr: pipe_mutex, flags: SPIN|MUTEX},
      stack: &write-begin [ksys_write, pipe_write+0x24, mutex_lock, __mutex_lock_slowpath, __mutex_lock+0x20]}
  - sample: {pid: 201, time: 1.0003, event: "lock:contention_begin", fields: {lock_addr: pipe_mutex, flags: MUTEX}, stack: *write-begin}
  - sample: {pid: 202, time: 1.0007, event: "lock:contention_begin", fields: {lock_addr: pipe_mutex, flags: SPIN|MUTEX}, stack: *write-begin}
  - sample: {pid: 201, time: 1.0012, event: "lock:contention_end", fields: {lock_addr: pipe_mutex},
      stack: &write-end [ksys_write, pipe_write+0x24, mutex_lock, __mutex_lock_slowpath, __mutex_lock+0xc0]}
  - sample: {pid: 202, time: 1.0038, event: "lock:contention_end", fields: {lock_addr: pipe_mutex}, stack: *write-end}
  # The producer waits 0.5 ms more for the pipe, and 800 ns for the task list.
  - sample: {pid: 201, time: 1.0050, event: "lock:contention_begin", fields: {lock_addr: pipe_mutex, flags: SPIN|MUTEX}, stack: *write-begin}
  - sample: {pid: 201, time: 1.0055, event: "lock:contention_end", fields: {lock_addr: pipe_mutex}, stack: *write-end}
  - sample: {pid: 201, time: 1.0060000, event: "lock:contention_begin", fields: {lock_addr: tasklist_lock, flags: SPIN|WRITE},
      stack: &exit-begin [sys_exit, do_exit+0x90, _raw_write_lock, queued_write_lock_slowpath+0x20]}
  - sample: {pid: 201, time: 1.0060008, event: "lock:contention_end", fields: {lock_addr: tasklist_lock},
      stack: &exit-end [sys_exit, do_exit+0x90, _raw_write_lock, queued_write_lock_slowpath+0xc0]}
  # The reaper waits 4.1 ms in a page fault, and 5.3 ms for the task list.
  - sample: {pid: 203, time: 1.0100, event: "lock:contention_begin", fields: {lock_addr: mmap_sem, flags: READ},
      stack: &fault-begin [exc_fault, do_page_fault+0x3c, down_read, rwsem_down_read_slowpath+0x20]}
  - sample: {pid: 203, time: 1.0141, event: "lock:contention_end", fields: {lock_addr: mmap_sem},
      stack: &fault-end [exc_fault, do_page_fault+0x3c, down_read, rwsem_down_read_slowpath+0xc0]}
  - sample: {pid: 203, time: 1.0200, event: "lock:contention_begin", fields: {lock_addr: tasklist_lock, flags: SPIN|WRITE}, stack: *exit-begin}
  - sample: {pid: 203, time: 1.0253, event: "lock:contention_end", fields: {lock_addr: tasklist_lock}, stack: *exit-end}
  # The consumer waits 1.75 s to read.
  - sample: {pid: 202, time: 2.0000, event: "lock:contention_begin", fields: {lock_addr: pipe_mutex, flags: SPIN|MUTEX},
      stack: &read-begin [ksys_read, pipe_read+0x58, mutex_lock, __mutex_lock_slowpath, __mutex_lock+0x20]}
  - sample: {pid: 202, time: 3.7500, event: "lock:contention_end", fields: {lock_addr: pipe_mutex},
      stack: &read-end [ksys_read, pipe_read+0x58, mutex_lock, __mutex_lock_slowpath, __mutex_lock+0xc0]}
answers:
  lock-callers:
    - pipe_read+0x58 mutex waits=1 total=1.75s max=1.75s min=1.75s avg=1.75s
    # 5.3 + 0.0008
    - do_exit+0x90 rwlock:W waits=2 total=5.30ms max=5.30ms min=800ns avg=2.65ms
    # 1.2 + 3.1 + 0.5
    - pipe_write+0x24 mutex waits=3 total=4.80ms max=3.10ms min=500.00us avg=1.60ms
    - do_page_fault+0x3c rwsem:R waits=1 total=4.10ms max=4.10ms min=4.10ms avg=4.10ms
  lock-waiters:
    # 1750 + 3.1; 4.1 + 5.3; 1.2 + 0.5 + 0.0008
    - consumer 202 waits=2 total=1.75s max=1.75s min=3.10ms avg=876.55ms
    - reaper 203 waits=2 total=9.40ms max=5.30ms min=4.10ms avg=4.70ms
    - producer 201 waits=3 total=1.70ms max=1.20ms min=800ns avg=566.93us
  lock-addresses:
    # 1750 + 4.8
    - pipe_mutex (mutex) waits=4 total=1.75s max=1.75s min=500.00us avg=438.70ms
    - tasklist_lock (rwlock) waits=2 total=5.30ms max=5.30ms min=800ns avg=2.65ms
    - mmap_sem (rwsem) waits=1 total=4.10ms max=4.10ms min=4.10ms avg=4.10ms
  lock-callers-order:
    - "contended: pipe_write do_exit"
    - "wait_max: pipe_read do_exit do_page_fault pipe_write"
    - "wait_min: pipe_read do_page_fault pipe_write do_exit"
    - "avg_wait: pipe_read do_page_fault do_exit pipe_write"
  lock-callers-filtered:
    - "-Ymutex: pipe_read pipe_write"
    - "-Yrwlock,rwsem:R: do_exit do_page_fault"
    - "-Ltasklist_lock: do_exit"
    - "-Sksys_read,do_page: pipe_read do_page_fault"
    - "--stack-skip=3: pipe_read sys_exit pipe_write exc_fault"
  lock-waits-exact:
    - 1, 1750000000, 1750000000, 1750000000, mutex, pipe_read+0x58
    - 2, 5300800, 5300000, 2650400, rwlock:W, do_exit+0x90
    - 3, 4800000, 3100000, 1600000, mutex, pipe_write+0x24
    - 1, 4100000, 4100000, 4100000, rwsem:R, do_page_fault+0x3c
    - 2, 1753100000, 1750000000, 876550000, 202, consumer
    - 2, 9400000, 5300000, 4700000, 203, reaper
    - 3, 1700800, 1200000, 566933, 201, producer
    - 4, 1754800000, 1750000000, 438700000, pipe_mutex, mutex
    - 2, 5300800, 5300000, 2650400, tasklist_lock, rwlock
    - 1, 4100000, 4100000, 4100000, mmap_sem, rwsem
  lock-report-waits:
    - pipe_mutex acquired=4 contended=4 avg=438.70ms total=1.75s max=1.75s min=500.00us
    - tasklist_lock acquired=2 contended=2 avg=2.65ms total=5.30ms max=5.30ms min=800ns
    - mmap_sem acquired=1 contended=1 avg=4.10ms total=4.10ms max=4.10ms min=4.10ms
  lock-waits-unnamed:
    - mutex waits=1 total=1.75s
    - rwlock:W waits=2 total=5.30ms
    - mutex waits=3 total=4.80ms
    - rwsem:R waits=1 total=4.10ms
