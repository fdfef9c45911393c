title: A lost count between the values and the callchain
abi: sample-id
records:
  - sample: {read: {value: 5, enabled: 20, running: 10, lost: 0x7fffffff}, callchain: [user, 0x401000]}
