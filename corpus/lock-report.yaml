title: Waits for four locks, as lockdep traces them
abi: sample-id
records:
  - comm: {pid: 101, comm: reader}
  - comm: {pid: 102, comm: writer}
  - comm: {pid: 103, comm: flusher}
  # The writer takes the first inode's lock at once, and the reader waits 120 us for it.
  - sample: {pid: 102, time: 1.000000, event: "lock:lock_acquire", fields: &first {name: i_lock, lockdep_addr: 0xc2000100}}
  - sample: {pid: 102, time: 1.000002, event: "lock:lock_acquired", fields: *first}
  - sample: {pid: 101, time: 1.000007, event: "lock:lock_acquire", fields: *first}
  - sample: {pid: 101, time: 1.000010, event: "lock:lock_contended", fields: *first}
  - sample: {pid: 102, time: 1.000125, event: "lock:lock_release", fields: *first}
  - sample: {pid: 101, time: 1.000130, event: "lock:lock_acquired", fields: *first}
  # The writer then waits 310 us for it, and the reader 50 us within that time.
  - sample: {pid: 102, time: 1.000196, event: "lock:lock_acquire", fields: *first}
  - sample: {pid: 102, time: 1.000200, event: "lock:lock_contended", fields: *first}
  - sample: {pid: 101, time: 1.000290, event: "lock:lock_release", fields: *first}
  - sample: {pid: 101, time: 1.000298, event: "lock:lock_acquire", fields: *first}
  - sample: {pid: 101, time: 1.000300, event: "lock:lock_contended", fields: *first}
  - sample: {pid: 101, time: 1.000350, event: "lock:lock_acquired", fields: *first}
  - sample: {pid: 101, time: 1.000500, event: "lock:lock_release", fields: *first}
  - sample: {pid: 102, time: 1.000510, event: "lock:lock_acquired", fields: *first}
  - sample: {pid: 102, time: 1.000600, event: "lock:lock_release", fields: *first}
  # For the second inode's lock, the flusher waits 20 us and the writer 530 us.
  - sample: {pid: 103, time: 1.001000, event: "lock:lock_acquire", fields: &second {name: i_lock, lockdep_addr: 0xc2000200}}
  - sample: {pid: 103, time: 1.001005, event: "lock:lock_contended", fields: *second}
  - sample: {pid: 103, time: 1.001025, event: "lock:lock_acquired", fields: *second}
  - sample: {pid: 102, time: 1.001094, event: "lock:lock_acquire", fields: *second}
  - sample: {pid: 102, time: 1.001100, event: "lock:lock_contended", fields: *second}
  - sample: {pid: 103, time: 1.001620, event: "lock:lock_release", fields: *second}
  - sample: {pid: 102, time: 1.001630, event: "lock:lock_acquired", fields: *second}
  - sample: {pid: 102, time: 1.001700, event: "lock:lock_release", fields: *second}
  # The flusher waits 410 us for the journal.
  - sample: {pid: 103, time: 1.002000, event: "lock:lock_acquire", fields: &journal {name: journal_checkpoint_mutex, lockdep_addr: 0xc2000300}}
  - sample: {pid: 103, time: 1.002003, event: "lock:lock_contended", fields: *journal}
  - sample: {pid: 103, time: 1.002413, event: "lock:lock_acquired", fields: *journal}
  - sample: {pid: 103, time: 1.002500, event: "lock:lock_release", fields: *journal}
  # The reader nests four read locks, and then wins a trylock. Neither kind waits.
  - sample: {pid: 101, event: "lock:lock_acquire", repeat: 4, fields: {name: mmap_lock, lockdep_addr: 0xc2000080, flags: 2}}
  - sample: {pid: 101, event: "lock:lock_release", repeat: 4, fields: &mmap {name: mmap_lock, lockdep_addr: 0xc2000080}}
  - sample: {pid: 101, event: "lock:lock_acquire", fields: {name: mmap_lock, lockdep_addr: 0xc2000080, flags: 1}}
  - sample: {pid: 101, event: "lock:lock_release", fields: *mmap}
  # perf 6.12 looks for a big-endian name up to 7 KB past its sample. This keeps that in the data.
  - comm: {pid: 104, comm: padding, comm.room: 8192}
answers:
  lock-report:
    - mmap_lock acquired=5 contended=0 avg=0ns total=0ns max=0ns min=0ns
    # 120 + 310 + 50
    - i_lock acquired=4 contended=3 avg=160.00us total=480.00us max=310.00us min=50.00us
    # 20 + 530
    - i_lock acquired=2 contended=2 avg=275.00us total=550.00us max=530.00us min=20.00us
    - journal_checkpoi... acquired=1 contended=1 avg=410.00us total=410.00us max=410.00us min=410.00us
  lock-report-combined:
    # 480 + 550 in five waits
    - i_lock acquired=6 contended=5 avg=206.00us total=1.03ms max=530.00us min=20.00us
    - mmap_lock acquired=5 contended=0 avg=0ns total=0ns max=0ns min=0ns
    - journal_checkpoi... acquired=1 contended=1 avg=410.00us total=410.00us max=410.00us min=410.00us
  lock-report-threads:
    # 120 + 50; 310 + 530; 20 + 410
    - reader acquired=7 contended=2 avg=85.00us total=170.00us max=120.00us min=50.00us
    - writer acquired=3 contended=2 avg=420.00us total=840.00us max=530.00us min=310.00us
    - flusher acquired=2 contended=2 avg=215.00us total=430.00us max=410.00us min=20.00us
  lock-report-order:
    - "contended: i_lock/4 i_lock/2 journal_checkpoi.../1"
    - "avg_wait: journal_checkpoi.../1 i_lock/2 i_lock/4"
    - "wait_total: i_lock/2 i_lock/4 journal_checkpoi.../1"
    - "wait_max: i_lock/2 journal_checkpoi.../1 i_lock/4"
    - "wait_min: journal_checkpoi.../1 i_lock/4 i_lock/2"
  lock-info:
    - 101 reader
    - 102 writer
    - 103 flusher
    - 0xc2000100 i_lock
    - 0xc2000200 i_lock
    - 0xc2000300 journal_checkpoint_mutex
    - 0xc2000080 mmap_lock
