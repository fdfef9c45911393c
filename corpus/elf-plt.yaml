title: Samples in the stubs of a PLT
abi: sample-id
binaries: [{path: /demo/app, plt: [puts, exit], symbols: [main, work, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, puts@plt], period: 20}
  - sample: {stack: [main, exit@plt], period: 1}
