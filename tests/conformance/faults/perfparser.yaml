# docs/conformance.md explains the keys.
title: hotspot's perfparser
programs: {"1.6.0": perfparser}
program_is: hotspot-perfparser; `helpers/perfparser.py`, where it is used, prints its stream as folded stacks
attach: []
faults:
  last-symbol:
    says: Has no name for the last one or two symbols of position-independent code
    headline: has no name for the last function of a stripped library
    harm: profile
    case: elf-last-symbol
    run: profile/little
    right: app;main;last 1
    wrong: app;main;[unknown] 1
    versions: &current ["1.6.0"]
    written_by: "`perf record`, in a stripped library"
    recorded: true
  replaced-library:
    says: Takes names from a library that another has replaced at the same address
    harm: profile
    case: maps-replaced
    run: profile/little
    right: app;main;new_call;new_work 1
    wrong: app;main;old_call;old_work
    versions: *current
    written_by: "`perf record`, after `dlclose` and `dlopen`"
    recorded: true
  made-up-fork:
    says: Has no names in a program at a fixed address that was running before the recording
    harm: profile
    case: fork-made-up
    run: profile/little
    right: app;main;work 20
    wrong: app;[unknown];[unknown] 20
    versions: *current
    written_by: "`perf record -a`"
    recorded: true
  kernel-boundary:
    says: Puts an unknown frame between the user's frames and the kernel's
    harm: profile
    scenario: "{kernel: [sys_read, spare], binaries: [{path: /app, symbols: [main, spare, unused]}], records: [comm: app, sample: {stack: [main, sys_read]}]}"
    run: profile/little
    right: app;main;sys_read
    wrong: app;main;[unknown];sys_read
    versions: *current
    written_by: "`perf record -g`"
    recorded: true
  cached-vdso:
    says: Does not find the vDSO in the build-id cache, though it finds a library there
    harm: profile
    case: build-id-cache
    run: profile/little
    right: now;__vdso_clock_gettime 1
    wrong: now;[unknown] 1
    versions: *current
    written_by: "`perf record`"
    recorded: true
  second-segment:
    says: Misnames the functions of a program with two code segments
    harm: profile
    scenario: "{binaries: [{path: /app, symbols: [main, work, a1, a2, a3, a4, a5, a6]}], records: [comm: app, sample: {stack: [main, work]}]}"
    run: profile/little-two-segments
    right: app;main;work
    wrong: app;main;<.dynamic+
    versions: *current
    written_by: "`perf record`, after `ld --section-start`"
    recorded: true
  arm-plt:
    says: Gives a PLT stub of aarch64 its neighbour's name, and one of arm none
    harm: profile
    case: elf-plt
    run: profile/little-aarch64
    right: work;puts@plt 20
    wrong: work;exit@plt 20
    versions: *current
    written_by: "`perf record` on aarch64"
  compressed-pipe:
    says: Refuses a compressed pipe
    headline: refuses `perf record -z -o -`
    harm: unread
    scenario: "{compress: zstd, records: [sample]}"
    run: samples/little-pipe-zstd
    verdict: refused
    wrong: without HEADER_COMPRESSED
    versions: *current
    written_by: "`perf record -z -o -`"
    recorded: true
  pipe-tracing:
    says: Refuses a pipe's TRACING_DATA
    harm: unread
    scenario: '{records: [sample: {event: "raw_syscalls:sys_exit"}]}'
    run: samples/little-pipe
    verdict: refused
    wrong: unexpected contentSize 8
    versions: *current
    written_by: "`perf record -e raw_syscalls:sys_exit -o -`"
    recorded: true
  auxtrace:
    says: Does not step over the data that follows an AUXTRACE record
    harm: unread
    scenario: "{records: [auxtrace: {data: '0102030405060708090a0b0c0d0e0f10'}, sample]}"
    run: samples/little
    verdict: refused
    versions: *current
    written_by: "`perf record -e cycles -e intel_pt//`"
    recorded: true
  big-tracepoint:
    says: Refuses the system calls in a big-endian file
    harm: unread
    case: trace-summary
    run: samples/big-s390x
    verdict: refused
    wrong: Event not fully parsed
    versions: *current
    written_by: "`perf trace record` on s390x"
    recorded: true
  branch-index:
    says: Does not step over a branch stack's hardware index
    harm: unread
    case: derived-hw_idx-then-regs_user
    run: samples/little
    verdict: refused
    wrong: Event not fully parsed
    versions: *current
    written_by: "`perf record --call-graph lbr --user-regs`"
  branch-counters:
    says: Does not step over branch counters
    harm: unread
    case: derived-branch_counters-then-regs_user
    run: samples/little
    verdict: refused
    wrong: Event not fully parsed
    versions: *current
    written_by: "`perf record -j any,counter --user-regs`"
  long-callchain:
    says: Hangs on a callchain that is longer than its record
    harm: malformed
    case: defect-sample-callchain-overflow
    run: samples/little
    verdict: timed out
    versions: *current
