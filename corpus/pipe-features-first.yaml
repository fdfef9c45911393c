title: A pipe as perf 4.16 wrote it
abi: sample-id
pipe: true
sections: [features, attrs, data]
features: {event_desc: null}
records:
  - cpu_map: {cpus: [-1], tail: ""}
  - sample
