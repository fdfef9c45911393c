title: AUX, ITRACE_START and AUX_OUTPUT_HW_ID
abi: sample-id
records:
  - itrace_start: {pid: 5, tid: 6}
  - aux: {aux_offset: 0x1000, aux_size: 0x200, flags: [truncated, partial]}
  - aux_output_hw_id: 0x33
