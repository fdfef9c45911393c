title: Inlined calls, in the sampled function and in a caller
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - main
      - {name: work, file: work.c, line: 7, inlines: [{name: helper, file: util.h, line: 3, inlines: [inner]}, other]}
      - leaf
      - spare
      - unused
records:
  - comm: app
  - sample: {stack: [main, work], period: 4000}
  - sample: {stack: [main, work, helper, inner], period: 300}
  - sample: {stack: [main, work, other], period: 20}
  - sample: {stack: [main, work, helper, leaf], period: 1}
