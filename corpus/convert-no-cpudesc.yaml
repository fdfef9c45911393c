title: A recording without CPUDESC, as on arm64, converts to JSON
abi: sample-id
features: {cpudesc: null}
records: [comm: app, sample: {time: 2, ip: 0x1234}]
answers:
  json-samples: ['timestamp=2000000000 pid=1000 tid=1000 cpu=0 comm="app" ip="0x1234"']
