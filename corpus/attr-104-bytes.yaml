title: An attr of 104 bytes
abi: sample-id
attr_size: 104
records: [comm, sample]
