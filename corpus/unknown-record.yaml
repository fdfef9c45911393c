title: Record types from the future are stepped over
written_by: nobody
abi: sample-id
records:
  - sample: {time: 0}
  - record: {type: 99, tail: "0102030405060708"}
  - record: {type: 40, tail: "000000000000000000000000000000000000000000000000"}
  - sample
