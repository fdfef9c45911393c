title: A hardware trace's payload follows its record
abi: sample-id
not_for_others: the trace cannot be decoded
features: {auxtrace: auto}
records:
  - auxtrace: {aux_offset: 0x10, reference: 0x20, idx: 1, data: "0900000000000800"}
  - auxtrace_error: {code: 2, ip: 0x401000, msg: lost trace}
  - auxtrace_error: {fmt: 2, msg: in a guest, machine_pid: 9, vcpu: 1}
  - sample
