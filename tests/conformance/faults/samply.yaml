# docs/conformance.md explains the keys.
title: samply
programs: {"0.13.1": samply}
program_is: samply; `helpers/samply.py`, where it is used, names the profile's addresses with nm
attach: []
faults:
  kernel-as-mmap2:
    says: Drops the kernel's maps if they are MMAP2 records, which have no exec bit
    headline: has no kernel names in perf 7.2's recordings
    harm: profile
    case: kernel-as-mmap2
    run: profile/little
    right: kworker;kthread 1
    wrong: kworker;[unknown] 1
    versions: &current ["0.13.1"]
    written_by: "`perf record --buildid-mmap`, the default in 7.2"
    recorded: true
  small-lld-program:
    says: Has wrong addresses in a small program that lld linked
    harm: profile
    scenario: "{records: [comm: app, sample: {stack: [main, work]}]}"
    run: profile/little-lld
    right: app;main;work 1
    wrong: app;[unknown];[unknown] 1
    versions: *current
    written_by: "`perf record`"
    recorded: true
  compressed:
    says: Finds no samples in a compressed file, and reports no error
    headline: finds no samples after `perf record -z`
    harm: profile
    scenario: "{records: [sample]}"
    run: samples/little-zstd
    right: "1"
    wrong: "0"
    versions: *current
    written_by: "`perf record -z`"
    recorded: true
  auxtrace:
    says: Loses the samples after an AUXTRACE record, and reports no error
    harm: profile
    scenario: "{records: [auxtrace: {data: '0102030405060708090a0b0c0d0e0f10'}, sample]}"
    run: samples/little
    right: "1"
    wrong: "0"
    versions: *current
    written_by: "`perf record -e cycles -e intel_pt//`"
  switch-without-cpu:
    says: Panics on a context switch of an event that has no cpu field
    harm: unread
    case: threads-switch-without-cpu
    run: profile/little
    verdict: crashed
    wrong: converter.rs:984
    versions: *current
    written_by: "`perf record --switch-events`"
    recorded: true
  some-registers:
    says: Panics on a user stack that comes without the registers that it expects
    harm: unread
    case: regs-and-stack
    run: samples/little
    verdict: crashed
    wrong: convert_regs.rs
    versions: *current
    written_by: "`perf record --call-graph dwarf --user-regs=ax,bx`"
    recorded: true
  no-time:
    says: Panics on a sample without a time
    harm: unread
    scenario: "{events: [{sample_type: [ip, tid]}], records: [sample]}"
    run: samples/little
    verdict: crashed
    wrong: without timestamps
    versions: *current
    written_by: "`perf record --per-thread --no-timestamp`"
    recorded: true
  sample-read:
    says: Loses samples that have counter values, and reports no error
    harm: profile
    scenario: "{records: [sample: {read: 5, callchain: [user, 0x401000]}]}"
    run: samples/little
    right: "1"
    wrong: "0"
    versions: *current
    written_by: "`perf record -g -e '{a,b}:S'`"
    recorded: true
    same_as: the crate's `sample-read`
  clock-tai:
    says: Refuses CLOCK_TAI
    harm: unread
    case: attr-clock-tai
    run: samples/little
    verdict: refused
    wrong: Read(PerfEventAttr)
    versions: *current
    written_by: "`perf record -k tai`"
    recorded: true
    same_as: the crate's `clock-tai`
  big-switch:
    says: Panics on a big-endian context switch
    harm: unread
    scenario: "{records: [switch]}"
    run: samples/big
    verdict: crashed
    wrong: without pids
    versions: *current
    written_by: "`perf record --switch-events` on s390x"
    recorded: true
    same_as: the crate's `big-attr-flags`
  long-feature:
    says: Aborts on a feature that is longer than the file
    harm: malformed
    case: defect-feature-size-past-end
    run: samples/little
    verdict: crashed
    versions: *current
