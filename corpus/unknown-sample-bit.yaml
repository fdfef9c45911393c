title: A sample_type bit from the future is kept as bytes
written_by: nobody
abi: sample-id
not_for_others: no kernel has this bit
events: [{name: cycles, sample_type: [ip, tid, time, cpu, period, 0x100000000]}]
records:
  - sample: {tail: "0102030405060708"}
