title: Lost events break the sequences of five locks in seven
abi: sample-id
records:
  - comm: worker
  # A release before the recording's first acquire breaks nothing.
  - sample: {event: "lock:lock_release", fields: {name: held, lockdep_addr: 0xc2000100}}
  - sample: {event: "lock:lock_acquire", fields: &whole {name: whole, lockdep_addr: 0xc2000200}}
  - sample: {event: "lock:lock_acquired", fields: *whole}
  - sample: {event: "lock:lock_release", fields: *whole}
  - sample: {event: "lock:lock_acquire", repeat: 2, fields: {name: a, lockdep_addr: 0xc2000300}}
  - sample: {event: "lock:lock_acquire", fields: &b {name: b, lockdep_addr: 0xc2000400}}
  - sample: {event: "lock:lock_acquired", repeat: 2, fields: *b}
  - sample: {event: "lock:lock_acquire", fields: &c {name: c, lockdep_addr: 0xc2000500}}
  - sample: {event: "lock:lock_contended", repeat: 2, fields: *c}
  - sample: {event: "lock:lock_acquire", fields: &d {name: d, lockdep_addr: 0xc2000600}}
  - sample: {event: "lock:lock_release", fields: *d}
  - sample: {event: "lock:lock_acquire", fields: &e {name: e, lockdep_addr: 0xc2000700}}
  - sample: {event: "lock:lock_contended", fields: *e}
  - sample: {event: "lock:lock_release", fields: *e}
answers:
  # a, b and c each repeat an event; d and e are released without having been acquired.
  lock-report-broken: [bad=5 total=7, rate=71.43, acquire=1, acquired=1, contended=1, release=2]
