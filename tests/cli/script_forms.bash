# shellcheck shell=bash
# The script format's registers, cgroups, relative times, branches, BPF output and counts.

registers_scenario='{
events: [{sample_type: [ip, tid, time, regs_user, regs_intr, cgroup], sample_regs_user: 0x300000181, sample_regs_intr: 0x1000200}],
records: [
  comm: {comm: app, time: 0}, cgroup: {cgroup: 5, path: /a/b, time: 1}, cgroup: {cgroup: 5, path: /again},
  sample: {time: 2.5, cgroup: 5, regs_user: [1, 2, 3, 4, 5], regs_intr: [0x246, 7]},
  lost: {time: 2.75}, sample: {time: 13, cgroup: 6, regs_user.abi: 0, regs_intr: [0, 0]}]}'

branches_scenario='{
events: [
  {name: branches, sample_period: 1, sample_type: [ip, tid, addr, id]},
  {name: "branches:u", sample_period: 2, sample_type: [ip, tid, addr, id]},
  {name: branch-misses, sample_period: 1, sample_type: [ip, tid, addr, id, callchain]}],
binaries: [{path: /app, symbols: [main, work]}],
records: [comm: app, mmap2: /app, defaults: {ip: main, addr: work}, sample, sample: {event: 1}, sample: {event: 2}]}'

bpf_scenario='{
events: [{name: out, type: software, config: 10, sample_type: [tid, raw]}],
records: [sample: {raw: 48656c6c6f2c20424c460000}, sample: {raw: 41001b41}, sample: {raw: 41e94100}]}'

counts_scenario='{
abi: legacy, features: {cmdline: [perf, stat, record]},
events: [{name: cycles, sample_type: [identifier]}],
records: [
  thread_map: [7, 8], cpu_map: [-1], stat_config: [{tag: aggr_mode, value: 1}, {tag: scale, value: 1}], defaults: {cpu: -1},
  stat: {value: 100, enabled: 40, running: 10}, stat: {thread: 1, value: 9, enabled: 40, running: 40},
  stat_round: {kind: interval, time: 50ns},
  stat: {value: 130, enabled: 80, running: 30}, stat: {thread: 1, value: 9, enabled: 80, running: 40},
  stat_round: {kind: final, time: 90ns}]}'

# script_of SCENARIO OPTION...: leaves the text in "said", with single spaces.
script_of() {
	gen - --symfs root <<<"$1"
	verify --format script --symfs root "${@:2}" | awk '{ $1 = $1; print }' >said
}

test_script_names_registers() {
	local arch mask expected

	script_of "$registers_scenario" -F iregs,uregs
	said_exactly 'ABI:2 FLAGS:0x246 unknown:0x7 ABI:2 AX:0x1 SP:0x2 IP:0x3 XMM0:0x4 XMM0:0x5' \
		'ABI:2 FLAGS:0x0 unknown:0x0'
	while read -r arch mask expected; do
		script_of "{arch: $arch, events: [{sample_type: [regs_intr], sample_regs_intr: $mask}],
			records: [sample: {regs_intr: [1, 2]}]}" -F iregs
		said_exactly "$expected"
	done <<-'EOF'
		i386 0x10001 ABI:1 AX:0x1 R8:0x2
		aarch64 0x400040000000 ABI:2 lr:0x1 vg:0x2
		arm 0x18000 ABI:1 pc:0x1 unknown:0x2
		s390x 0x200010000 ABI:2 FP0:0x1 PC:0x2
		ppc64le 0x400000100000000 ABI:2 nip:0x1 siar:0x2
		riscv64 0x3 ABI:2 pc:0x1 ra:0x2
	EOF
	script_of '{features: {arch: mips64}, events: [{sample_type: [regs_intr], sample_regs_intr: 1}], records: [sample]}' -F iregs
	said '^ABI:2 unknown:'
	exits 2 verify --format script -F uregs
	said 'have no uregs'
}

test_script_names_cgroups() {
	script_of "$registers_scenario" -F tid,cgroup
	said_exactly '1000 /a/b' '1000 unknown'
	script_of '{events: [{name: offcpu-time, type: 1, config: 10, sample_type: [tid, raw, cgroup]}], records: [cgroup: {cgroup: 9, path: /idle},
		sample: {cgroup: 1, raw: "0100000001000000 0100000000000000 0000000000000000 0900000000000000"}]}' -F cgroup
	said_exactly /idle
}

test_script_counts_from_the_first_time() {
	script_of "$registers_scenario" -F time --reltime --show-lost-events --show-task-events
	said_exactly '0.000000: PERF_RECORD_COMM: app:1000/1000' 0.000000: '0.250000: PERF_RECORD_LOST lost 1' 10.500000:
	gen --sample '{time: 20000}' --sample '{time: 19999.5}' --sample '{time: 1}' --sample '{time: 0}'
	exits 0 verify --format script -F time --reltime --file-order --ns
	said_exactly '    0.000000000: ' '   -0.500000000: ' '-19999.000000000: ' '    0.000000000: '
}

test_script_shows_both_ends_of_a_branch() {
	script_of "$branches_scenario"
	said_exactly <<-'EOF'
		app 1000 1 branches: 400000 main+0x0 (/app) => 400100 work+0x0 (/app)
		app 1000 2 branches:u: 400000 main+0x0 (/app)
		app 1000 1 branch-misses:
		400000 main+0x0 (/app)
		=> 400100 work+0x0 (/app)
	EOF
	script_of "$branches_scenario" -G -F ip
	said_exactly 400000 400000 400000
	script_of "$branches_scenario" -G -F ip,addr,srcline
	said_exactly '400000 => 400100' 'app[1000]' '400100 400000' 'app[1000]' '400000 => 400100' 'app[1000]'
}

test_script_dumps_bpf_output() {
	script_of "$bpf_scenario" -F tid,bpf-output
	said_exactly 1000 'BPF output: 0000: 48 65 6c 6c 6f 2c 20 42 Hello, B' '0008: 4c 46 00 00 LF..' 'BPF string: "Hello, BLF"' '' \
		1000 'BPF output: 0000: 41 00 1b 41 A..A' '' \
		1000 $'BPF output: 0000: 41 e9 41 00 A\xe9A.' $'BPF string: "A\xe9A"' ''
	script_of "$bpf_scenario" -F -bpf-output
	[[ $(grep -c BPF said) == 0 ]]
}

test_script_shows_counts_by_interval() {
	local heading='CPU THREAD VAL ENA RUN TIME EVENT' map expected

	script_of "$counts_scenario"
	said_exactly "$heading" '-1 7 400 40 10 50 cycles' '-1 8 9 40 40 50 cycles' '-1 7 60 40 20 90 cycles' '-1 8 0 40 0 90 cycles'
	script_of "${counts_scenario/scale, value: 1/scale, value: 0}"
	said '^-1 7 30 40 20 90 cycles$'
	script_of "$counts_scenario" --dialect 6.1
	said_exactly "$heading" '-1 7 100 40 10 50 cycles' '-1 8 9 40 40 50 cycles' '-1 7 130 80 30 90 cycles' '-1 8 9 80 40 90 cycles'
	while IFS='|' read -r map expected; do
		script_of "{events: [a, b], records: [event_update: {event: b, kind: cpus, cpus: {kind: range, start_cpu: 2, end_cpu: 2}},
			thread_map: [-1], cpu_map: $map, stat: {cpu: 33, value: 5, running: 1}, stat: {event: b, cpu: 2, value: 6, running: 1}, stat_round]}"
		[[ $(awk 'NR > 1 { print $7 "@" $1 "=" $3 }' said | xargs) == "$expected" ]]
	done <<-'EOF'
		[1, 33]|a@1=0 a@33=5 b@2=6
		{kind: mask, mask: [2, 2]}|a@1=0 a@33=5 b@2=6
		{kind: mask, long_size: 8, mask: [0x200000000, 1]}|a@33=5 a@64=0 b@2=6
		{kind: range, start_cpu: 32, end_cpu: 33}|a@32=0 a@33=5 b@2=6
		[-1]|a@-1=5 b@-1=6
	EOF
}

test_script_forms_are_perfs() {
	local perf=${PERF:-perf} dialect scenario options

	"$perf" --version >version || skip "no perf"
	dialect=$(awk '{ split($3, v, "."); n = 100 * v[1] + v[2]; print n < 605 ? "6.1" : n < 700 ? "6.12" : "7.2" }' version)
	while read -r scenario options; do
		[[ $dialect != 6.1 || $options != *cgroup* ]] || continue
		gen - --symfs root <<<"${!scenario}"
		# shellcheck disable=SC2086 # several options
		"$perf" script -f --symfs root $options >theirs </dev/null -i perf.data
		# shellcheck disable=SC2086
		verify --format script --dialect "$dialect" --symfs root $options | diff -au theirs -
	done <<-'EOF'
		registers_scenario -F +iregs,+uregs
		registers_scenario -F +cgroup
		registers_scenario --reltime --show-lost-events --show-task-events
		branches_scenario
		branches_scenario -G -F ip,sym,addr
		bpf_scenario -F -ip,-sym,-symoff,-dso
		counts_scenario
	EOF
}

test_script_repeats_no_stale_ids_or_seconds() {
	gen - <<-'END'
		events: [cycles, page-faults]
		records:
		- sample: {pid: -1, tid: 8, time: 0.5, cpu: 999}
		- sample: {pid: 7, tid: 8, time: 0.75, cpu: 1000}
		- sample: {pid: 7, tid: 8, time: 1, cpu: 21, event: page-faults}
		- sample: {pid: 7, tid: 8, time: 123456.5}
		- sample: {pid: 9, tid: 8, time: 18446744073}
		- sample: {pid: 7, tid: 8, time: 18446744073.25}
	END
	verify --format script -F hw:pid,tid,cpu,time -F sw:tid,cpu,time | awk '{ $1 = $1; print }' >said
	said_exactly '-1/8 [999] 0.500000:' '7/8 [1000] 0.750000:' '8 [021] 1.000000:' '7/8 [000] 123456.500000:' \
		'9/8 [000] 18446744073.000000:' '7/8 [000] 18446744073.250000:'
}

test_unmerged_callchains_get_a_line_each() {
	gen - <<<'records: [callchain_deferred: {cookie: 1}, callchain_deferred: {cookie: 2}]'
	exits 0 verify --format script -F tid --no-merge-callchains
	said_exactly '   1000 DEFERRED CALLCHAIN [cookie: 1]' '   1000 DEFERRED CALLCHAIN [cookie: 2]'
}
