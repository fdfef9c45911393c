title: AUXTRACE_INFO of a kind that nobody decodes
abi: sample-id
records:
  - auxtrace_info: {kind: 0, priv: [1, 2]}
  - sample
