title: Sections in an unusual order, with gaps
written_by: nobody
abi: sample-id
pipe: false
sections: [attrs, {gap: 24}, {features: arch}, ids, data, {gap: {hex: "ffffffffffffffff"}}, features]
records: [comm, sample]
