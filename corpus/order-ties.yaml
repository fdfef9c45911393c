title: Records with one time keep their file order
abi: [sample-id, all-timed]
records:
  - sample: {time: 2, ip: 0xa}
  - lost: {time: 2, lost: 1}
  - sample: {time: 1, ip: 0xb}
  - sample: {time: 2, ip: 0xc}
  - sample: {time: 1, ip: 0xd}
