title: A guest's kernel has the host's addresses, and names of its own
abi: sample-id
binaries: [{path: /demo/vmm, symbols: [emulate, spare]}]
kernel: {symbols: [vcpu_run, host_tick, host_end], build_id: 1111111111111111111111111111111111111111}
guest: {symbols: [guest_fault, guest_idle, guest_end], build_id: 2222222222222222222222222222222222222222}
records:
  - comm: vmm
  - mmap2: /demo/vmm
  - sample: {ip: emulate, period: 70}
  - sample: {ip: vcpu_run+8, period: 55, repeat: 2}
  - sample: {ip: host_tick, period: 30}
  - sample: {ip: guest_fault+8, period: 130, repeat: 3}
  - sample: {ip: guest_idle, period: 230}
  - sample: {ip: 0x5000, misc: guest_user, period: 85, repeat: 2}
answers:
  # The periods make 1000. guest_fault is where vcpu_run is, and guest_idle where host_tick is.
  kvm-report:
    - 39.00% 0.00% 0.00% 39.00% 0.00% 3 [guest.kernel.kallsyms] [g] guest_fault
    - 23.00% 0.00% 0.00% 23.00% 0.00% 1 [guest.kernel.kallsyms] [g] guest_idle
    - 17.00% 0.00% 0.00% 0.00% 17.00% 2 [unknown] [u] 0x5000
    - 11.00% 11.00% 0.00% 0.00% 0.00% 2 [kernel.kallsyms] [k] vcpu_run
    - 7.00% 0.00% 7.00% 0.00% 0.00% 1 vmm [.] emulate
    - 3.00% 3.00% 0.00% 0.00% 0.00% 1 [kernel.kallsyms] [k] host_tick
  # The guest has 390 + 230 + 170 = 790.
  kvm-report-guest: ["49.37% 390 [g] guest_fault", "29.11% 230 [g] guest_idle", "21.52% 170 [u] 0x5000"]
  kvm-build-ids:
    - 1111111111111111111111111111111111111111 [kernel.kallsyms]
    - 2222222222222222222222222222222222222222 [guest.kernel.kallsyms]
