# perf inject -o - writes this for a file of an older perf.
title: An EVENT_DESC whose attrs are smaller than its stride
abi: sample-id
attr_size: 112
events: [{name: first, type: raw, config: 1, ids: [7]}, {name: second, type: raw, config: 2, ids: [8]}]
features:
  event_desc:
    attr_size: 128
    events:
      - {attr: {size: 112, type: raw, config: 1}, name: first, ids: [7]}
      - {attr: {size: 112, type: raw, config: 2}, name: second, ids: [8]}
records: [sample: {id: 8}, sample: {id: 7}]
