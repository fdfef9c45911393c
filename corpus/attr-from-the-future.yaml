title: An attr with a field newer than any reader
abi: sample-id
attr_size: 160
events: [{name: cycles, tail: "01"}]
records: [comm, sample]
