title: Exits on an aarch64 host, with traps named by their class
abi: sample-id
arch: aarch64
features: {cpuid: "0x00000000410fd0c0"}
records:
  - comm: vcpu0
  # Two data aborts take 12 and 30 us, and an interrupt takes 58.
  - sample: {time: 1.000000, event: "kvm:kvm_entry"}
  - sample: {time: 1.000100, event: "kvm:kvm_exit", fields: {ret: 2, esr_ec: 0x24}}
  - sample: {time: 1.000112, event: "kvm:kvm_entry"}
  - sample: {time: 1.000200, event: "kvm:kvm_exit", fields: {ret: 2, esr_ec: 0x24}}
  - sample: {time: 1.000230, event: "kvm:kvm_entry"}
  - sample: {time: 1.000300, event: "kvm:kvm_exit", fields: {ret: 0}}
  - sample: {time: 1.000358, event: "kvm:kvm_entry"}
answers:
  kvm-counts-aarch64: [DABT_LOW count=2, IRQ count=1]
  # The error is 9 / 21.
  kvm-exits-aarch64:
    - DABT_LOW count=2 of-count=66.67 of-time=42.00 min=12.00 max=30.00 mean=21.00 error=42.86
    - IRQ count=1 of-count=33.33 of-time=58.00 min=58.00 max=58.00 mean=58.00 error=0.00
    - count=3 time=100.00
