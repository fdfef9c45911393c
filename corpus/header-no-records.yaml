title: A recording with no record
abi: sample-id
records: []
