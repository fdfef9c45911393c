title: A pipe whose features end with an empty FEATURE
abi: sample-id
pipe: true
# The mark is the one of perf 6.1: one past the last feature that it knows.
sections: [attrs, features, end_mark: 32, names, data]
records:
  - event_update: {kind: unit, unit: msec}
  - sample
