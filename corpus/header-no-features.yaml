title: A file with no feature at all
abi: sample-id
default_features: false
records: [comm, sample]
