# shellcheck shell=bash
# verify A --diff B.

# diff_of KEYS KEYS: leaves the lines between the heading and the totals in "said".
diff_of() {
	gen - -o a <<<"{$1}"
	gen - -o b <<<"{$2}"
	exits 1 verify a --diff b
	sed -i '1,2d; $d' said
}

test_diff_names_records_and_fields() {
	gen - -o a <<<'{features: {hostname: one}, records: [comm: app, lost: 3, sample: {time: 1, ip: 0x10}, sample: {time: 2}]}'
	gen - -o b <<<'{features: {hostname: two}, records: [comm: "b\n", sample: {time: 1, ip: 0x20}, sample: {time: 2}, exit: 1000]}'
	exits 1 verify a --diff b
	said_exactly <<-'EOF'
		--- a
		+++ b
		! 1 COMM comm: "app" -> "b\x0a"
		- 2 PERF_RECORD_LOST lost 3
		! 3,2 SAMPLE ip: 0x10 -> 0x20
		+ 4 PERF_RECORD_EXIT(1000:1000):(1000:1000)
		! header features.hostname.text: "one" -> "two"
		records: 1 removed, 1 added, 2 changed; header fields: 1 changed
	EOF
}

test_diff_sees_each_kind_of_field() {
	local first second expected long

	long=$(printf '%080d' 0)
	while IFS='|' read -r first second expected; do
		diff_of "$first" "$second"
		grep -qxF -- "! $expected" said || { cat said; false; }
	done <<-EOF
		records: [sample: {callchain: [1, 2]}]|records: [sample: {callchain: [1, 3]}]|1 SAMPLE callchain[1]: 0x2 -> 0x3
		records: [sample: {callchain: [1]}]|records: [sample: {callchain: [2, 1]}]|1 SAMPLE callchain: [0x1] -> [0x2 0x1]
		records: [sample]|records: [sample: {addr: 5}]|1 SAMPLE addr: (none) -> 0x5
		records: [sample: {branch_stack: [{to: 1}]}]|records: [sample: {branch_stack: [{to: 2}]}]|1 SAMPLE branch_stack[0].to: 0x1 -> 0x2
		records: [thread_map: [1]]|records: [thread_map: [1, 2]]|1 THREAD_MAP threads[1]: (none) -> {pid:2 comm:}
		records: [sample: {raw: "01020304"}]|records: [sample: {raw: "01020305"}]|1 SAMPLE raw: 01020304 -> 01020305
		records: [auxtrace: "${long}01"]|records: [auxtrace: "${long}02"]|1 AUXTRACE data[40]: 01 -> 02
		records: [lost: {cpu: 1}]|records: [lost: {cpu: 2}]|1 LOST sample_id.cpu: 1 -> 2
		records: [comm]|records: [comm: {exec: true}]|1 COMM misc: (none) -> exec
		records: [lost]|records: [lost: {tail: "0100000000000000"}]|1 LOST tail: (none) -> 0100000000000000
		events: [a, b], records: [sample]|events: [a, b], records: [sample: {event: b}]|1 SAMPLE event: "a" -> "b"
		events: [a]|events: [b]|header events[0].name: "a" -> "b"
		events: [a]|events: [a, b]|header events[1]: (none) -> "b"
		events: [{sample_period: 5}]|events: [{sample_period: 6}]|header events[0].sample_period: 5 -> 6
		events: [a]|events: [a], features: {total_mem: 1, cln_size: 64}|header features.cln_size: (none) -> present
		events: ["sched:sched_switch"], records: [sample: {fields: {prev_pid: -1}}]|endian: big, events: ["sched:sched_switch"], records: [sample: {fields: {prev_pid: 7}}]|1 SAMPLE fields.prev_pid: -1 -> 7
		events: ["sched:sched_switch"], records: [sample: {fields: {next_comm: a}}]|events: ["sched:sched_switch"], records: [sample: {fields: {next_comm: b}}]|1 SAMPLE fields.next_comm: "a" -> "b"
		events: ["raw_syscalls:sys_enter"], records: [sample: {fields: {args: [1, 2]}}]|events: ["raw_syscalls:sys_enter"], records: [sample: {fields: {args: [1, 3]}}]|1 SAMPLE fields.args[1]: 2 -> 3
		events: ["sched:sched_switch"]|events: ["sched:sched_waking"]|header features.tracing_data.formats[0].name: "sched:sched_switch" -> "sched:sched_waking"
	EOF
}

test_diff_overlooks_the_encoding() {
	local flags

	echo '{events: [cycles, "sched:sched_switch"], records: [comm: app, mmap: /app, lost: 2, finished_round,
		sample: {callchain: [1, 2], branch_stack: [{cycles: 9}]}, sample: {event: 1, fields: {prev_pid: 7, next_comm: x}}]}' >s.yaml
	gen s.yaml -o a
	for flags in '--endian big' --pipe -z '--compress zstd2 --pipe' '--abi legacy' '--abi all-timed' '--attr-size 96' '--magic PERFFILE'; do
		# shellcheck disable=SC2086 # several flags
		gen s.yaml $flags -o b
		exits 0 verify a --diff b
		[[ ! -s said ]]
		exits 0 verify b --diff a
	done
	gen s.yaml -o - | verify a --diff -
	gen s.yaml -o - | verify - --diff a
}

test_diff_reads_other_recorders_forms() {
	local long

	diff_of 'features: {hiperf_cpu_off: 1, hiperf_cmdline: [hiperf record]}' 'features: {hiperf_cpu_off: 1, cmdline: [perf, record]}'
	said '^! header features.cmdline.args\[0\].text: "hiperf record" -> "perf"$'
	said '^! header features.cmdline.args\[1\]: \(none\) -> \{text:record\}$'
	long=$(printf '%0140000d' 0)
	diff_of "records: [simpleperf_kernel_symbol: '${long}01', lost]" "endian: big, records: [simpleperf_kernel_symbol: '${long}02', lost: 2]"
	said_exactly '! 1 SIMPLEPERF_KERNEL_SYMBOL data[70000]: 01 -> 02' '! 2 LOST lost: 1 -> 2'
	gen - -o a <<<'features: {build_id: [{record_type: 67, filename: /app}]}'
	gen --from a -o - | verify a --diff -
}

# gen counts the times up, so an inserted record changes every later one.
test_diff_pairs_records_that_changed_too() {
	diff_of 'records: [sample: 1, sample: 2, sample: 3]' 'records: [sample: 1, sample: 9, sample: 2, sample: 3]'
	cut -c 1-22 said >short && mv short said
	said_exactly '+ 2 PERF_RECORD_SAMPLE' '! 2,3 SAMPLE time: 0.0' '! 3,4 SAMPLE time: 0.0'
}

# numbered_samples FIRST LAST [KEYS]: each has its number as ip and time.
numbered_samples() {
	seq "$1" "$2" | awk -v "keys=${3:-}" '{ print "- sample: {ip: " $1 ", time: " $1 + 0 keys "}" } $1 % 1000 == 0 { print "- finished_round" }'
}

test_diff_gets_back_in_step_after_a_long_run() {
	{ echo records: && numbered_samples 1 90000; } | gen - -o a
	{ echo records: && numbered_samples 1 10 && numbered_samples 50011 85000 && echo '- lost' && numbered_samples 85001 90000; } | gen - -o b
	exits 1 verify a --diff b
	said '^records: 50050 removed, 1 added, 0 changed;'
	exits 1 verify b --diff a
	said '^records: 1 removed, 50050 added, 0 changed;'
	{ echo records: && numbered_samples 1 10 ', period: 7' && numbered_samples 511 90000 ', period: 7'; } | gen - -o b
	exits 1 verify a --diff b
	said '^records: 500 removed, 0 added, 89500 changed;'
}

test_diff_keeps_step_among_records_that_repeat() {
	local keys='events: [{sample_type: [ip]}]' many='repeat: {count: 15000, records: [sample: 1, sample: 2, sample: 3]}'

	diff_of "$keys, records: [$many, $many]" "$keys, records: [sample: 2, $many, lost, $many]"
	[[ $(cut -c 1 said | xargs) == '+ +' ]]
}

test_diff_keeps_step_between_two_clocks() {
	{ echo records: && numbered_samples 1 40000; } >s.yaml
	gen s.yaml -o a
	sed 's/time: /&100000/' s.yaml | gen - -o b
	exits 1 verify a --diff b
	said '^records: 0 removed, 0 added, 40000 changed;'
}

test_diff_of_bad_input() {
	gen --lost 1 -o a
	gen --defect comm-unterminated -o bad
	exits 1 verify a --diff bad
	said '^\+ [0-9]+ malformed: [0-9]+ bytes$'
	said 'bad: error: comm-unterminated'
	exits 1 verify bad --diff bad
	exits 2 verify a --diff absent
	said_exactly 'verify: absent: No such file or directory'
	exits 2 verify - --diff -
	exits 2 verify a --diff a --check
	exits 2 verify a --diff a --format json
	said_exactly 'verify: --diff has one format, and takes no --format'
}
