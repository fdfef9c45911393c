title: An attr with a field newer than any reader
written_by: nobody
abi: sample-id
attr_size: 160
events: [{name: cycles, tail: "01"}]
records: [comm, sample]
