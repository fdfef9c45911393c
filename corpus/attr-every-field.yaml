title: An attr with every field set
written_by: nobody
abi: sample-id
attr_size: [144, 160]
events:
  - {name: every, type: 9, config: 0x101, sample_period: 102, precise_ip: 1, use_clockid: true,
     wakeup_events: 103, bp_type: 4, config1: 0x105, config2: 0x106, branch_sample_type: [any_call],
     sample_regs_user: 0x108, sample_stack_user: 112, clockid: 1, sample_regs_intr: 0x10b,
     aux_watermark: 113, sample_max_stack: 114, aux_sample_size: 115, aux_action: 1, sig_data: 0x110,
     config3: 0x111, config4: 0x112}
records: [sample]
