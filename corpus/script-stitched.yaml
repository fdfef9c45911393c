title: A stack deeper than the LBR, completed from the sample before
abi: sample-id
# Only x86 has an LBR.
arch: x86_64
events: [{name: cycles, branch_sample_type: [user, call_stack, hw_index]}]
features: {cpu_pmu_caps: [{name: branches, value: "4"}]}
binaries: [{path: /demo/app, symbols: [main, f1, f2, f3, f4, f5, f6]}]
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000}
  # hw_idx is the register of the latest call. The fifth call overwrites the first.
  - sample:
      ip: f4
      period: 7
      callchain: [user, f4]
      hw_idx: 3
      branch_stack: [{from: f3+0xc, to: f4}, {from: f2+0xc, to: f3}, {from: f1+0xc, to: f2}, {from: main+0xc, to: f1}]
  - sample:
      ip: f6
      period: 30
      callchain: [user, f6]
      hw_idx: 1
      branch_stack: [{from: f5+0xc, to: f6}, {from: f4+0xc, to: f5}, {from: f3+0xc, to: f4}, {from: f2+0xc, to: f3}]
answers:
  script-stitched: [app;main;f1;f2;f3;f4 7, app;main;f1;f2;f3;f4;f5;f6 30]
  report-stitched: [100.00% app, 30 main;f1;f2;f3;f4;f5;f6, 7 main;f1;f2;f3;f4]
