title: A pipe's feature with padding after its entries
abi: sample-id
pipe: true
features:
  pmu_mappings: {pmus: [{type: 4, name: cpu}], tail: "00000000"}
records: [sample]
