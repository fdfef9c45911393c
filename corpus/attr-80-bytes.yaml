title: An attr of 80 bytes, with a branch stack
abi: sample-id
attr_size: 80
records:
  - sample: {branch_stack: [{from: 1, to: 2}]}
