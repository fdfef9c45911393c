title: A branch stack with counters
abi: sample-id
records:
  - sample: {branch_stack: [{from: 1, to: 2}, {from: 3, to: 4}], branch_counters: [0x11, 0x22], weight: 5}
