title: A stack of 33 frames, which fills an LBR
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, even, odd, spare, unused]}]
records:
  - comm: app
  - sample:
      stack: [main,
        even, odd, even, odd, even, odd, even, odd,
        even, odd, even, odd, even, odd, even, odd,
        even, odd, even, odd, even, odd, even, odd,
        even, odd, even, odd, even, odd, even, odd]
