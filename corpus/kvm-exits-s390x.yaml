title: Exits on an s390x host, named after what handled them
abi: sample-id
arch: s390x
features: {cpuid: "IBM,8561,703,T01"}
records:
  - comm: vcpu0
  # Two diagnose calls take 12 and 30 us, and a wait takes 58.
  - sample: {time: 1.000000, event: "kvm:kvm_s390_sie_enter"}
  - sample: {time: 1.000100, event: "kvm:kvm_s390_sie_exit", fields: {icptcode: 0x04}}
  - sample: {time: 1.000103, event: "kvm:kvm_s390_handle_diag", fields: {code: 0x500}}
  - sample: {time: 1.000112, event: "kvm:kvm_s390_sie_enter"}
  - sample: {time: 1.000200, event: "kvm:kvm_s390_sie_exit", fields: {icptcode: 0x04}}
  - sample: {time: 1.000205, event: "kvm:kvm_s390_handle_diag", fields: {code: 0x500}}
  - sample: {time: 1.000230, event: "kvm:kvm_s390_sie_enter"}
  - sample: {time: 1.000300, event: "kvm:kvm_s390_sie_exit", fields: {icptcode: 0x1c}}
  - sample: {time: 1.000358, event: "kvm:kvm_s390_sie_enter"}
answers:
  # The error is 9 / 21.
  kvm-exits-s390x:
    - DIAG (0x500) KVM virtio functions count=2 of-count=66.67 of-time=42.00 min=12.00 max=30.00 mean=21.00 error=42.86
    - Wait state count=1 of-count=33.33 of-time=58.00 min=58.00 max=58.00 mean=58.00 error=0.00
    - count=3 time=100.00
