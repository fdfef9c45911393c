title: A branch stack with a hardware index
abi: sample-id
records:
  - sample: {hw_idx: 31, branch_stack: [{from: 1, to: 2}, {from: 3, to: 4}], weight: 5}
