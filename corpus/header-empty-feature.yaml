title: A feature that its writer left empty
abi: sample-id
pipe: false
features:
  cpudesc: {empty: true}
records: [sample]
