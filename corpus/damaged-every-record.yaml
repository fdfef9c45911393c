title: Twelve samples of an event that the file does not have
written_by: nobody
events: [cycles, instructions]
finding: sample-id-unknown
records: [sample: {identifier: 99, repeat: 12}]
