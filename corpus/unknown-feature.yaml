title: A feature from the future is stepped over
written_by: nobody
abi: sample-id
features:
  60: {tail: "0102030405060708"}
records: [sample]
