# shellcheck shell=bash
# What gen --from says and keeps when it converts, repairs and reduces.
# shellcheck disable=SC2016 # the commands' own shell expands their variables

test_conversion_says_what_it_cannot_keep() {
	local keys flags status message

	while IFS='|' read -r keys flags status message; do
		echo "{$keys}" | gen - -o a
		# shellcheck disable=SC2086 # several flags
		exits "$status" gen --from a $flags -o b
		[[ $(sed 's/^gen: //' said | paste -sd '|') == "$message" ]] || { cat said; false; }
	done <<-'EOF'
		events: [{config2: 1}]|--attr-size 72|0|
		events: [{config2: 1}]|--attr-size 71|2|the attr's config2 is not zero, and an attr of that size has no place for it; --force drops it
		events: [&e {config2: 1}, *e]|--attr-size 64 --force|0|warning: dropped the attr's config2 and the like, for which an attr of that size has no place
		attr_size: 152, events: [{tail: '01'}]|--attr-size 144|2|a: note: attr-tail-unknown: offset 256 (0x100), attr, field tail: the attr has fields beyond the 144 bytes that are known; they are kept as bytes|the attr's tail is not zero, and an attr of that size has no place for it; --force drops it
		records: [lost]|--header-size 72|2|the header's feature map is not zero, and the 72-byte header has no place for it; --force drops it
		records: [lost]|--header-size 72 --pipe|0|
		records: [lost]|--abi legacy|2|a record's pid is not zero, and that ABI has no place for it; --force drops it
		records: [lost, lost]|--abi legacy --force|0|warning: dropped a record's pid and the like, for which that ABI has no place
		records: [comm, exit]|--abi all-timed|0|
		records: [comm]|--abi legacy|2|a record's time is not zero, and that ABI has no place for it; --force drops it
		events: [a, {name: b, read_format: [id]}], records: [read: {event: b}]|--abi legacy --force|2|without a trailer, every READ has the first event's read_format, and b has another
		features: {bpf_btf: [{id: 1}], bpf_prog_info: {count: 1}}|--endian big|0|warning: feature 25 has bytes whose fields are not known; it is left out|warning: feature 26 has bytes whose fields are not known; it is left out
		features: {bpf_btf: [], bpf_prog_info: {}, hostname: {tail: '00'}}|--endian big|0|
		features: {hostname: {tail: '01'}}|--endian big|0|warning: feature 3 has bytes whose fields are not known; they keep their byte order
		features: {hostname: {tail: '01'}}, records: [sample: {raw: '01'}]|--pipe|0|
		records: [sample: {raw: '01', aux: '', repeat: 2}, sample: {stack_user: '01'}]|--endian big|0|warning: the samples' raw bytes keep their byte order|warning: the samples' stack_user bytes keep their byte order
		records: [finished_round: {tail: '01'}, comm: {tail: '0000000000000000'}, lost: {tail: '0100000000000000', repeat: 2}]|--endian big|0|warning: LOST records have bytes whose fields are not known; they keep their byte order
		pipe: true, events: [], default_features: false|--no-pipe|0|
	EOF
}

test_conversion_equals_writing_anew() {
	local keys from to

	while IFS='|' read -r keys from to; do
		echo "{$keys}" >s.yaml
		# shellcheck disable=SC2086 # several flags
		gen s.yaml $from -o a && gen --from a $to -o b && gen s.yaml $to -o c
		cmp b c
	done <<-'EOF'
		records: [comm, mmap, sample]|-z|--no-compress
		records: [comm, mmap, sample]|--pipe --endian big|--no-pipe --endian little
		records: [fork: {pid: 5, ppid: 5}, exit: 5]|--abi legacy|--abi sample-id
		features: {auxtrace: auto}, records: [auxtrace_info, auxtrace: '01', auxtrace]|--pipe|--no-pipe
		features: {auxtrace: auto}, records: [auxtrace: '01']|--attr-size 64|--attr-size 128
		features: {build_id: [/a, /b]}|--pipe|--no-pipe
	EOF
}

test_repair_counts_what_it_keeps() {
	gen - -o a <<<"records: [lost, bytes: '02000000 0000 0800', lost, lost: {tail: '00'}, bytes: '0102']"
	exits 0 gen --from a --repair -o b
	said '^gen: kept records: 3, events: 1, features: 6; dropped whole records: 1, bytes: 10, and whatever else is named above$'
	exits 0 gen --from b --repair -o c
	said_exactly 'gen: kept records: 3, events: 1, features: 6; dropped whole records: 0, bytes: 0'
}

test_repair_says_all_that_it_changes() {
	gen - -o a <<-'EOF'
		events: [{type: tracepoint, config: 5}]
		features: {cache: {version: 2}, clock_data: {version: 2}, compressed: {type: 0, mmap_len: 0}}
		records:
		  - lost: {tail: '00'}
		  - cpu_map: {kind: range, start_cpu: 7, end_cpu: 1}
		  - bytes: '02000000 0000 0800'
		  - sample
	EOF
	exits 0 gen --from a --repair -o b
	sed -i '/^gen: a: /d' said
	said_exactly <<-'EOF'
		gen: left out features: cache, compressed, clock_data
		gen: dropped records: 1 LOST, 1 CPU_MAP
		gen: made the size a multiple of 8 in records: 1
		gen: made raw events of tracepoints without a format: 1
		gen: kept records: 2, events: 1, features: 6; dropped whole records: 2, bytes: 24, and whatever else is named above
	EOF
	verify b --check
}

test_repair_writes_what_perf_refuses_only_by_force() {
	while IFS='|' read -r reason scenario; do
		gen - -o a <<<"$scenario"
		exits 1 gen --from a --repair -o b
		said "only --force writes it: .*$reason"
		[[ ! -e b ]]
		exits 0 gen --from a --repair --force -o forced
		said "warning: perf will refuse this: .*$reason"
	done <<-'EOF'
		attr-read-id-missing|{events: [{name: cycles, sample_type: [ip, read], read_format: 0}], records: [sample]}
		has no record|records: [bytes: '0102']
		does not know|records: [sample, record: {type: 30}]
		attrs are larger|{attr_size: 152, records: [sample]}
	EOF
	exits 0 gen --from a --repair --for-perf 7.2 -o b
}

test_repair_of_a_directory() {
	gen - -o a <<<"records: [file: data.0, lost, bytes: '0102']"
	exits 0 gen --from a --repair -o b
	[[ -d b ]]
	verify b --check
}

test_reduction_leaves_only_what_the_command_needs() {
	gen - -z -o a <<-'EOF'
		events: [a, {name: b, ids: [7, 8, 9]}]
		records: [comm, sample, sample: {event: b, ip: 0x1234, callchain: [1, 2]}, lost]
	EOF
	echo earlier >b
	exits 0 gen --from a --reduce 'echo >>runs; verify {} | grep -q ip:0x1234' -o b
	said_exactly "gen: b has $(wc -c <b) bytes after $(wc -l <runs) runs of the command"
	# A header, one id, the smallest attr with its section, and a sample's ip.
	[[ $(wc -c <b) == $((104 + 8 + 80 + 16)) ]]
	verify b --format yaml >said
	said '^- \{ids: \[7\], type: hardware, config: 0, sample_period: 0, sample_type: \[ip\], read_format: \[\], flags: \[\]\}$'
	gen --from a --reduce 'verify {} | grep -q ip:0x1234' --no-pipe -o - | cmp - b
}

test_reduction_of_a_malformed_file_is_by_its_parts() {
	gen --defect lost-short -o a
	exits 0 gen --from a --reduce 'verify {} --check | grep -q lost-short' -o b
	# A header, one id, the smallest attr with its section, and the record's header.
	[[ $(wc -c <b) == $((104 + 8 + 80 + 8)) ]]
}

test_reduction_of_what_no_rewrite_keeps() {
	printf 'not a NEEDLE at all' >a
	exits 0 gen --from a --reduce 'grep -q NEEDLE {}' -o b
	[[ $(<b) == NEEDLE ]]
}

test_reduction_says_how_the_command_fails_on_the_input() {
	gen --lost 1 -o a
	exits 2 gen --from a --reduce 'exit 3' -o b
	said_exactly 'gen: the command must exit with 0 on a itself, and ended with status 3'
	exits 2 gen --from a --reduce 'kill -TERM $$' -o b
	said_exactly 'gen: the command must exit with 0 on a itself, and ended with signal 15'
	exits 2 gen --from a --reduce 'sleep 60' --timeout 0.01 -o b
	said_exactly 'gen: the command timed out on a itself; see --timeout'
}

test_no_compress_drops_an_idle_feature() {
	gen - -o new <<<'{features: {compressed: {type: 0, mmap_len: 0}}, records: [lost]}'
	exits 0 verify new --format yaml
	said 'compressed:'
	gen --from new --no-compress -o plain
	verify plain --format yaml >text
	exits 1 grep compress text
}
