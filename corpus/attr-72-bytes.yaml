title: An attr of 72 bytes
abi: [sample-id, legacy]
attr_size: 72
records: [comm, sample]
