title: Threads exit that nothing has announced
abi: sample-id
records:
  - comm: known
  - exit: 77
  - exit: 78
