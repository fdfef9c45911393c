title: Time 0 and time all ones are delivered at once
written_by: nobody
abi: sample-id
records:
  - sample: {time: 1, ip: 3}
  - sample: {time: 18446744073709551615ns, ip: 1}
  - sample: {time: 0, ip: 2}
