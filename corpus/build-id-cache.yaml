title: A library and the vDSO that are only in the build-id cache
abi: sample-id
binaries:
  - {path: /demo/app, symbols: [main]}
  - {path: /demo/libgone.so, cached: true, symbols: [now]}
  - {path: "[vdso]", symbols: [__vdso_clock_gettime]}
records:
  - comm: app
  - sample: {stack: [main, now], period: 20}
  - sample: {stack: [main, now, __vdso_clock_gettime], period: 1}
