title: Ten exits of two virtual machines on an Intel host
abi: sample-id
# Other architectures have other tracepoints.
arch: [x86_64, i386]
features: {cpuid: "GenuineIntel,6,85,4"}
records:
  - comm: {pid: 500, comm: qemu}
  - comm: {pid: 500, tid: 501, comm: vcpu0}
  - comm: {pid: 500, tid: 502, comm: vcpu1}
  - comm: {pid: 600, comm: other}
  # Virtual CPU 0 exits for 10 us to write memory, for 22 to read it, and for 7 to write a port.
  # A write lasts until the entry, 6 us and 5 here; a read of memory lasts from the exit, 17.
  - defaults: {pid: 500, tid: 501}
  - sample: {time: 1.000000, event: "kvm:kvm_entry"}
  - sample: {time: 1.000100, event: "kvm:kvm_exit", fields: {exit_reason: EPT_MISCONFIG}}
  - sample: {time: 1.000104, event: "kvm:kvm_mmio", fields: {type: write, len: 4, gpa: 0xfee000b0}}
  - sample: {time: 1.000110, event: "kvm:kvm_entry"}
  - sample: {time: 1.000200, event: "kvm:kvm_exit", fields: {exit_reason: EPT_MISCONFIG}}
  - sample: {time: 1.000201, event: "kvm:kvm_mmio", fields: {type: unsatisfied-read, len: 4, gpa: 0xfed000f0}}
  - sample: {time: 1.000217, event: "kvm:kvm_mmio", fields: {type: read, len: 4, gpa: 0xfed000f0}}
  - sample: {time: 1.000222, event: "kvm:kvm_entry"}
  - sample: {time: 1.000300, event: "kvm:kvm_exit", fields: {exit_reason: IO_INSTRUCTION}}
  - sample: {time: 1.000302, event: "kvm:kvm_pio", fields: {rw: write, port: 0x3f8, size: 1}}
  - sample: {time: 1.000307, event: "kvm:kvm_entry"}
  # Meanwhile virtual CPU 1 exits for 16 us to write memory (13), for 45 to read a port (33),
  # and for 37 to halt. Its last exit has no end.
  - defaults: {tid: 502, cpu: 1}
  - sample: {time: 1.000050, event: "kvm:kvm_entry", fields: &one {vcpu_id: 1}}
  - sample: {time: 1.000105, event: "kvm:kvm_exit", fields: {vcpu_id: 1, exit_reason: EPT_MISCONFIG}}
  - sample: {time: 1.000108, event: "kvm:kvm_mmio", fields: {type: write, len: 4, gpa: 0xfee000b0}}
  - sample: {time: 1.000121, event: "kvm:kvm_entry", fields: *one}
  - sample: {time: 1.000190, event: "kvm:kvm_exit", fields: {vcpu_id: 1, exit_reason: IO_INSTRUCTION}}
  - sample: {time: 1.000202, event: "kvm:kvm_pio", fields: {rw: read, port: 0x71, size: 1}}
  - sample: {time: 1.000235, event: "kvm:kvm_entry", fields: *one}
  - sample: {time: 1.000400, event: "kvm:kvm_exit", fields: {vcpu_id: 1, exit_reason: HLT}}
  - sample: {time: 1.000437, event: "kvm:kvm_entry", fields: *one}
  - sample: {time: 1.000500, event: "kvm:kvm_exit", fields: {vcpu_id: 1, exit_reason: CPUID}}
  # The other machine exits four times for 2 us, of which 1 is a write to an MSR.
  - defaults: {pid: 600, tid: 600, cpu: 2}
  - sample: {event: "kvm:kvm_entry"}
  - repeat:
      count: 4
      records:
        - sample: {event: "kvm:kvm_exit", fields: {exit_reason: MSR_WRITE}}
        - sample: {event: "kvm:kvm_msr", fields: {write: 1, ecx: 0x6e0}}
        - sample: {event: "kvm:kvm_entry"}
answers:
  # The error is the standard deviation over the root of the count and the mean:
  # 6 / sqrt(3) / 16, and 19 / 26.
  kvm-exits:
    - MSR_WRITE count=4 of-count=40.00 of-time=5.52 min=2.00 max=2.00 mean=2.00 error=0.00
    - EPT_MISCONFIG count=3 of-count=30.00 of-time=33.10 min=10.00 max=22.00 mean=16.00 error=21.65
    - IO_INSTRUCTION count=2 of-count=20.00 of-time=35.86 min=7.00 max=45.00 mean=26.00 error=73.08
    - HLT count=1 of-count=10.00 of-time=25.52 min=37.00 max=37.00 mean=37.00 error=0.00
    # 8 + 48 + 52 + 37
    - count=10 time=145.00
  kvm-accesses:
    - 0xfee000b0:W count=2 of-count=66.67 of-time=52.78 min=6.00 max=13.00 mean=9.50 error=36.84
    - 0xfed000f0:R count=1 of-count=33.33 of-time=47.22 min=17.00 max=17.00 mean=17.00 error=0.00
    - count=3 time=36.00
    - 0x71:PIN count=1 of-count=50.00 of-time=86.84 min=33.00 max=33.00 mean=33.00 error=0.00
    - 0x3f8:POUT count=1 of-count=50.00 of-time=13.16 min=5.00 max=5.00 mean=5.00 error=0.00
    - count=2 time=38.00
    - 0x6e0:W count=4 of-count=100.00 of-time=100.00 min=1.00 max=1.00 mean=1.00 error=0.00
    - count=4 time=4.00
  kvm-exits-chosen:
    - IO_INSTRUCTION count=1 of-count=33.33 of-time=45.92 max=45.00 mean=45.00 error=0.00
    - HLT count=1 of-count=33.33 of-time=37.76 max=37.00 mean=37.00 error=0.00
    - EPT_MISCONFIG count=1 of-count=33.33 of-time=16.33 max=16.00 mean=16.00 error=0.00
    - count=3 time=98.00
    - MSR_WRITE count=4 of-count=100.00 of-time=100.00 max=2.00 mean=2.00 error=0.00
    - count=4 time=8.00
  kvm-vcpu-min: [IO_INSTRUCTION min=45.00, HLT min=37.00, EPT_MISCONFIG min=16.00]
  kvm-exits-order:
    - "time: IO_INSTRUCTION EPT_MISCONFIG HLT MSR_WRITE"
    - "max_t: IO_INSTRUCTION HLT EPT_MISCONFIG MSR_WRITE"
    - "min_t: HLT EPT_MISCONFIG IO_INSTRUCTION MSR_WRITE"
    - "mean_t: HLT IO_INSTRUCTION EPT_MISCONFIG MSR_WRITE"
    - "ev_name: EPT_MISCONFIG HLT IO_INSTRUCTION MSR_WRITE"
