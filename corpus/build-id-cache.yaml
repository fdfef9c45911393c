title: A library and the vDSO that are only in the build-id cache
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main, spare, unused]}
  - {path: /demo/libgone.so, cached: true, symbols: [now, spare, unused]}
  - {path: "[vdso]", symbols: [__vdso_clock_gettime, spare, unused]}
records:
  - comm: app
  - sample: {stack: [main, now], period: 20}
  - sample: {stack: [main, now, __vdso_clock_gettime], period: 1}
