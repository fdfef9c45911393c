title: AUXTRACE_INFO of a kind that nobody decodes
written_by: nobody
abi: sample-id
not_for_others: the trace cannot be decoded
records:
  - auxtrace_info: {kind: 0, priv: [1, 2]}
  - sample
