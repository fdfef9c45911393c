title: Weight, transaction, cgroup and AUX data
abi: sample-id
records:
  - sample: {weight: 11, transaction: 0x2200000003, cgroup: 44, code_page_size: 4096, aux: "a0a1a2a3a4a5a6a7"}
  - sample: {aux: ""}
