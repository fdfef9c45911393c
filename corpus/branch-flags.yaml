title: Every flag of a branch entry
abi: sample-id
records:
  - sample:
      branch_stack:
        - {from: 0x401000, to: 0x402000, flags: [mispred, in_tx, cycles=0x1234, type=4, spec=1, priv=1]}
        - {from: 0x402008, to: 0x401005, flags: [predicted, abort, type=15, new_type=2, spec=2]}
  - sample: {branch_stack: []}
goldens:
  script: {format: script, fields: brstack}
