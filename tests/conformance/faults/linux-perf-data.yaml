# docs/conformance.md explains the keys.
title: linux-perf-data
programs: {"0.13.0": linux-perf-data}
program_is: >-
  the driver in `helpers/linux-perf-data`, which prints what the crate gives it; build it with
  `CRATE_VERSION=0.13.0 cargo build --features current`
attach: [linux-perf-data]
faults:
  big-attr-flags:
    says: Misreads a big-endian attr's flags, and so loses the records' trailers and their order
    harm: records
    scenario: "{records: [sample]}"
    run: header/big
    right: '"flags":["mmap","comm","task"]'
    wrong: '"flags":[]'
    versions: &current ["0.13.0"]
    written_by: "`perf record` on s390x"
    recorded: true
  big-32-bit-features:
    says: Misreads the feature bits of a 32-bit big-endian file, and so loses the events' names and ids
    harm: records
    scenario: "{events: [cycles, instructions], records: [sample]}"
    run: header/big-32
    right: '"ids":["1"]'
    wrong: '"features":{}'
    versions: *current
    written_by: "`perf record` on 32-bit PowerPC or MIPS"
  weight-struct:
    says: Does not step over WEIGHT_STRUCT, and so shifts the fields after it
    harm: records
    case: derived-weight_struct-then-code_page_size
    run: records/little
    right: '"code_page_size":"2097152"'
    wrong: '"code_page_size":"780027565243621110"'
    versions: *current
    written_by: "`perf record -W --code-page-size`"
    recorded: true
  cgroup:
    says: Does not step over a sample's cgroup, and so shifts the fields after it
    harm: records
    case: derived-cgroup-then-data_page_size
    run: records/little
    right: '"data_page_size":"17179869184"'
    wrong: '"data_page_size":"780027565243621110"'
    versions: *current
    written_by: "`perf record --all-cgroups --code-page-size`"
    recorded: true
  pipe-tracing:
    says: Finds no records in a pipe with TRACING_DATA, and reports no error
    harm: records
    scenario: '{records: [sample: {event: "raw_syscalls:sys_exit"}]}'
    run: samples/little-pipe
    right: "1"
    wrong: "0"
    versions: *current
    written_by: "`perf record -e raw_syscalls:sys_exit -o -`"
    recorded: true
  sample-read:
    says: Reads a group's counter values as one counter's, and the reverse; what follows is refused or shifted
    headline: misreads samples with counter values
    harm: unread
    scenario: "{events: [{read_format: [id], sample_type: [read, ip, tid, time]}], records: [sample: {read: 5}]}"
    run: samples/little
    verdict: refused
    wrong: UnexpectedEof
    versions: *current
    written_by: "`perf record -g -e '{a,b}:S'`"
    recorded: true
  clock-tai:
    says: Refuses CLOCK_TAI
    headline: refuses `perf record -k tai`
    harm: unread
    case: attr-clock-tai
    run: samples/little
    verdict: refused
    wrong: Read(PerfEventAttr)
    versions: *current
    written_by: "`perf record -k tai`"
    recorded: true
  empty-feature:
    says: Fails on a CPUDESC feature of no bytes
    harm: unread
    case: header-empty-feature
    run: header/little
    verdict: refused
    wrong: NotEnoughSpaceForStringLen
    versions: *current
    written_by: "`perf record` 3.14 on arm"
    recorded: true
  branch-counters:
    says: Does not step over branch counters
    harm: unread
    case: derived-branch_counters-then-regs_user
    run: samples/little
    verdict: refused
    wrong: UnexpectedEof
    versions: *current
    written_by: "`perf record -j any,counter --user-regs`"
  aux-before-page-sizes:
    says: Looks for a sample's AUX data before the page sizes, and not after them
    harm: unread
    scenario: '{records: [sample: {aux: "0102030405060708", code_page_size: 4096}]}'
    run: samples/little
    verdict: refused
    wrong: UnexpectedEof
    versions: *current
    written_by: "`perf record --aux-sample --code-page-size`"
  ids-without-description:
    says: Gives the events no ids if there is no EVENT_DESC
    harm: records
    case: events-unnamed
    run: header/little
    right: '"ids":["1"]'
    wrong: '"ids":[]'
    versions: *current
  long-feature:
    says: Aborts on a feature that is longer than the file
    harm: malformed
    case: defect-feature-size-past-end
    run: samples/little
    verdict: crashed
    versions: *current
