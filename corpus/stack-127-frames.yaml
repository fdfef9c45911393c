title: A stack of 127 frames, the most that the kernel records by default
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, a, b, c]}]
records:
  - comm: app
  - sample:
      stack: [main,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c,
        a, b, c, a, b, c, a, b, c, a, b, c, a, b, c, a, b, c]
