title: An event's precision, clock and registers at the interrupt
abi: sample-id
events: [{name: cycles, sample_period: 503, precise_ip: 2, use_clockid: true, clockid: 4, sample_regs_intr: 0x105}]
records: [comm, sample]
answers:
  evlist-attrs: [cycles sample_freq=503 precise_ip=2 use_clockid=1 clockid=4 sample_regs_intr=0x105]
