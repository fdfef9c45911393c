title: A recorder that was killed, with no feature bit set
pipe: false
default_features: false
finding: data-size-zero
records: [sample]
overrides: {header.data.size: 0}
