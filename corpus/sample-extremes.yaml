title: The largest values that a sample holds
written_by: nobody
abi: sample-id
records:
  - sample: {ip: 0xffffffffffffffff, pid: 2147483647, tid: 2147483646, cpu: 2047,
             time: 18446744073.709551614, period: 0xffffffffffffffff}
  - sample: {ip: 0, pid: 0, time: 1ns, period: 0}
goldens:
  script: {format: script, ns: true}
