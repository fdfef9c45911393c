title: COMPRESSED2 with three samples of two events
abi: sample-id
compress: zstd2
events: [cycles, instructions]
records:
  - sample: {event: cycles, repeat: 2}
  - sample: {event: instructions}
