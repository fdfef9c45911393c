title: A name that is not ASCII stays the same in JSON
abi: sample-id
features: {cpudesc: Demo CPU, cpuid: "Demo,1,2"}
records: [comm: café, sample: {time: 2, ip: 0x1234}]
answers:
  json-samples: ['timestamp=2000000000 pid=1000 tid=1000 cpu=0 comm="café" ip="0x1234"']
