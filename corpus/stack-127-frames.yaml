title: A stack of 127 frames, the most that the kernel records by default
abi: sample-id
binaries: [{path: /demo/app, symbols: [main, fa, fb, fc, spare, unused]}]
records:
  - comm: app
  - sample:
      stack: [main,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc,
        fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc, fa, fb, fc]
