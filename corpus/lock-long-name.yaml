title: A thread whose first lock has a long name
abi: sample-id
records:
  - comm: flusher
  - sample: {event: "lock:lock_acquire", fields: &journal {name: journal_checkpoint_mutex, lockdep_addr: 0xc2000300}}
  - sample: {event: "lock:lock_acquired", fields: *journal}
  - sample: {event: "lock:lock_release", fields: *journal}
  # perf 6.12 looks for a big-endian name up to 7 KB past its sample. This keeps that in the data.
  - comm: {pid: 104, comm: padding, comm.room: 8192}
answers:
  lock-report-threads: [flusher acquired=1 contended=0 avg=0ns total=0ns max=0ns min=0ns]
