# shellcheck shell=bash
# The files of simpleperf and hiperf.
: "${root:?}"

# case_file NAME [OPTION...]: writes that case of the corpus to perf.data.
case_file() {
	gen "$root/corpus/$1.yaml" "${@:2}"
}

comes_back_whole() {
	verify --format yaml | gen - -o again.data
	cmp perf.data again.data
	gen --from perf.data -o again.data
	cmp perf.data again.data
}

hex_of() {
	od -An -v -tx1 "$@" | tr -d ' \n'
}

# A kernel's symbols, of which "late" is in the second piece.
long_kallsyms_scenario() {
	local text

	text=$({
		for ((i = 0; i < 3000; i++)); do
			printf 'ffffffff8100%04x T early_%d\n' $((16 * i)) "$i"
		done
		echo 'ffffffff81010000 T late'
	} | hex_of)
	cat <<-END
		features: {simpleperf_meta_info: [{key: clockid, value: perf}]}
		records:
		  - simpleperf_kernel_symbol: "$text"
		  - mmap: {filename: "[kernel.kallsyms]", pid: -1, start: 0, len: 0xffffffffffffffff}
		  - comm: app
		  - sample: {ip: 0xffffffff81010004, period: 3}
		  - sample: {ip: 0xffffffff81000014, period: 2}
	END
}

test_recorders_embedded_symbols_name_the_functions() {
	local name

	for name in simpleperf-file simpleperf-file2; do
		case_file "$name"
		exits 0 verify --format folded
		said_exactly 'app;main;Main.run;Main.hot 4' \
			'app;main;work(int) 2' 'app;main;work(int);sys_read;probe 1'
		comes_back_whole
	done
	case_file simpleperf-symbol-records
	exits 0 verify --format folded
	said_exactly 'app;main;work 2' 'app;main;work;sys_read 1'
	comes_back_whole
}

test_recorders_old_file_feature_counts_from_the_mapping() {
	gen - <<-END
		features:
		  simpleperf_file: [{path: /a, min_vaddr: 0x5000, symbols: [{vaddr: 0x5010, len: 8, name: f}]}]
		records:
		  - mmap2: {filename: /a, start: 0x70000, pgoff: 0x3000}
		  - sample: {ip: 0x70014}
		  - sample: {ip: 0x70018}
	END
	exits 0 verify --format script -F ip,sym,symoff
	said_exactly '            70014 f+0x4' '            70018 [unknown]'
}

# The message has a field 9, a kind that is given twice, and a zero that is spelt out.
test_recorders_newer_messages_keep_their_bytes_and_symbols() {
	gen - <<-END
		features:
		  132: {tail: "17000000 0a022f61 1003 1002 1800 2207 0810 1008 1a0166 3200 4801"}
		records: [mmap2: {filename: /a, start: 0x70000}, sample: {ip: 0x70014}]
	END
	exits 0 verify --format script -F ip,sym
	said_exactly '            70014 f'
	comes_back_whole
}

test_recorders_other_contents_are_kept_as_bytes() {
	local feature

	# The second has a byte too many in an entry, and the fourth a cut message.
	for feature in '128: {tail: "ff"}' \
		'128: {tail: "13000000 6b00 00000000 0000000000000000 00000000 07"}' \
		'129: {tail: "61"}' '132: {tail: "02000000 0a05"}' '192: {tail: "09000000"}'; do
		gen - <<<"{features: {$feature}, records: [comm]}"
		exits 0 verify --check
		said 'warning: feature-layout-unknown: .* kept as bytes'
		comes_back_whole
	done
}

test_recorders_a_record_by_number_is_the_same() {
	gen - <<<'records: [simpleperf_debug: {time: 1ns, text: a}]'
	gen - -o again.data <<<'records: [record: {type: 32778, tail: "01000000000000006100000000000000"}]'
	cmp perf.data again.data
}

test_recorders_events_have_simpleperfs_names() {
	gen - <<-END
		default_features: false
		events:
		  - {type: 0, config: 1, exclude_kernel: true}
		  - {type: 8, config: 0x4000}
		  - {type: 0, config: 0, exclude_user: true}
		features:
		  simpleperf_meta_info:
		    - {key: event_type_info, value: "cpu-cycles,0,0\nnonsense\ncs-etm,8,0\na,b,0,1"}
		records: [sample: {event: 0}, sample: {event: 1}, sample: {event: 2}]
	END
	verify | cut -d ' ' -f 2 >said
	said_exactly a,b:u cs-etm cpu-cycles:k
	comes_back_whole
}

test_recorders_an_id_must_have_its_attr() {
	gen - <<<'records: [simpleperf_event_id: [{attr: 1, id: 9}]]'
	exits 1 verify --check
	said 'simpleperf-event-id-attr-unknown: .* found attr 1, expected one below 1'
}

test_recorders_a_long_record_is_split_and_joined() {
	local options

	long_kallsyms_scenario >long.yaml
	gen long.yaml
	# The text has 88,914 bytes, so the record has 88,932, or 0x15b64.
	hex_of perf.data >bytes
	grep -q '048000000000ffff018000000100645b525b0100' bytes
	grep -q '048000000000755b.*0580000000000800' bytes
	for options in '' '-z' '--endian big' '--pipe'; do
		# shellcheck disable=SC2086 # These are several words.
		gen --from perf.data $options -o other.data
		exits 0 verify other.data --format folded
		said_exactly 'app;early_1 2' 'app;late 3'
	done
	exits 0 verify
	said '^PERF_RECORD_SIMPLEPERF_KERNEL_SYMBOL: data:<88914 bytes>$'
	exits 0 verify --format stats
	said 'SIMPLEPERF_SPLIT events: +2 '
	comes_back_whole
	gen long.yaml -z
	comes_back_whole
}

test_recorders_broken_pieces_are_faults() {
	local records finding whole='0a80000000001800 0100000000000000 6100000000000000'

	while IFS='|' read -r records finding; do
		gen - <<<"records: [$records]"
		exits 1 verify --check
		said "error: $finding:"
		comes_back_from_yaml_even_so
		# Most of these have no other record, which only --force accepts.
		gen --from perf.data --repair --force -o again.data 2>/dev/null
		verify again.data --check
	done <<-END
		simpleperf_split: '$whole'|simpleperf-split-unended
		simpleperf_split: '$whole', comm, simpleperf_split_end|simpleperf-split-unended
		simpleperf_split: '$whole', sample, simpleperf_split_end|simpleperf-split-unended
		simpleperf_split_end|simpleperf-split-missing
		simpleperf_split: '0a80', simpleperf_split_end|simpleperf-split-type-invalid
		simpleperf_split: '0300000000000800', simpleperf_split_end|simpleperf-split-type-invalid
		simpleperf_split: '$whole 00', simpleperf_split_end|simpleperf-split-size-mismatch
		simpleperf_split: '0a80000000000800', simpleperf_split_end|simpleperf-debug-short
	END
}

comes_back_from_yaml_even_so() {
	exits 1 sh -c 'verify --format yaml >it.yaml'
	gen it.yaml -o again.data
	cmp perf.data again.data
}

test_recorders_tracing_data_is_in_a_record() {
	local name

	for name in simpleperf-tracepoint simpleperf-old-tracepoint; do
		case_file "$name"
		exits 0 verify --format script -F event,trace
		said_exactly 'raw_syscalls:sys_exit: NR 3 = 7'
		comes_back_whole
		gen --from perf.data --scrub -o again.data
		exits 0 verify again.data --format script -F event,trace
		said_exactly 'raw_syscalls:sys_exit: NR 3 = 7'
		gen --from perf.data --attr-size 128 -o again.data
		exits 0 verify again.data --header-only
		said '^#   tracing_data:'
	done
}

test_recorders_the_auxtrace_index_has_no_count() {
	case_file simpleperf-auxtrace
	exits 0 verify --header-only
	said 'simpleperf_auxtrace: \[\{offset: 312, size: 48\}\]'
	comes_back_whole
}

test_recorders_simpleperf_compresses_without_the_feature() {
	local scenario='compress: zstd, default_features: false, records: [compressed: {records: 1}, comm: a]'

	gen - <<<"{features: {compressed: ~, simpleperf_meta_info: []}, $scenario}"
	exits 0 verify --header
	said '^PERF_RECORD_COMM: a:'
	(! grep -q '^#   compressed' said)
	comes_back_whole
	gen - <<<"{features: {compressed: ~}, $scenario}"
	exits 1 verify --check
	said compressed-feature-missing
}

test_recorders_hiperfs_ways_are_notes() {
	case_file hiperf-stack-table
	exits 0 verify --check
	cut -d : -f 2,3 said >names
	diff names - <<<$' note: hiperf-nrcpus\n note: hiperf-cmdline\n note: hiperf-unpadded'
	comes_back_whole
	# Without hiperf's features, they are damage.
	gen - <<<'{abi: legacy, features: {nrcpus: {available: 0, online: 4}}, records: [comm: {comm: app, comm.room: 4, tail: ""}]}'
	exits 1 verify --check
	said 'error: feature-nrcpus-online-overflow'
	said 'error: record-size-unaligned'
}

test_recorders_hiperfs_stacks_come_from_its_table() {
	case_file hiperf-stack-table
	verify --format folded >said 2>/dev/null
	said_exactly 'app;main 1' 'app;main;work 2' 'app;main;work;sys_read 4'
	gen --from perf.data --attr-size 128 -o again.data 2>/dev/null
	# A conversion leaves none of hiperf's ways, so there is no note.
	exits 0 verify again.data --format folded
	said_exactly 'app;main 1' 'app;main;work 2' 'app;main;work;sys_read 4'
}

test_recorders_a_loop_in_hiperfs_table_ends() {
	gen - <<-END
		events: [{sample_type: [ip, tid, callchain]}]
		features: {hiperf_stack_table: [{pid: 1000, nodes: [{index: 1, node: 0x10000000007}]}]}
		records: [sample: {callchain: [], tail: "010080ffffffffff"}]
	END
	verify --format script -F ip --max-stack 65536 2>/dev/null | grep -c ' 7$' >said
	said_exactly 4096
}

test_recorders_scrubbing_leaves_no_name() {
	local file

	long_kallsyms_scenario >long.yaml
	for file in long.yaml "$root"/corpus/{simpleperf,hiperf}-*.yaml; do
		gen "$file"
		gen --from perf.data --scrub -o again.data 2>/dev/null
		verify again.data --check 2>/dev/null
		exits 1 grep -a -o -E 'app|demo|Demo|main|work|Main|sys_read|early|late|secret' again.data
		diff <(verify 2>/dev/null | grep -c SAMPLE:) <(verify again.data 2>/dev/null | grep -c SAMPLE:)
	done
}

test_recorders_a_reader_is_judged_only_on_those_that_it_claims() {
	mkdir cases
	echo '{written_by: simpleperf, features: {simpleperf_meta_info: []}, records: [simpleperf_debug]}' >cases/a.yaml
	echo '{written_by: hiperf, features: {hiperf_record_time: noon}}' >cases/b.yaml
	exits 0 verify test --corpus cases --reader 'false {}' --no-probes
	said '^Not judged: 2 runs, which need simpleperf, hiperf$'
	exits 1 verify test --corpus cases --reader 'false {}' --no-probes --with hiperf
	said 'b: FAILED'
	said '^Not judged: 1 run, which needs simpleperf$'
	echo "{find: command -v verify, with: [simpleperf], checks: [run: 'verify {}']}" >mine.yaml
	exits 0 verify test --corpus cases --memory-limit 0 --reader ./mine.yaml --without unknown-feature,unknown-record
	said 'a: Ok'
	(! grep -q 'Declared' said)
}

test_recorders_additions_are_unknown_in_a_case_without_the_mark() {
	mkdir cases
	echo 'features: {simpleperf_meta_info: []}' >cases/a.yaml
	echo 'records: [simpleperf_debug]' >cases/b.yaml
	exits 0 verify test --corpus cases --reader 'false {}' --no-probes --without unknown-feature,unknown-record
	said 'a: Skip \(needs unknown-feature\)'
	said 'b: Skip \(needs unknown-record\)'
}

test_recorders_nothing_is_probed_for_a_case_that_is_not_claimed() {
	mkdir cases
	echo '{written_by: simpleperf, records: [lost]}' >cases/a.yaml
	exits 0 verify test --corpus cases --reader 'false {}'
	exits 1 verify test --corpus cases --reader 'false {}' --with simpleperf
	said 'Capability sample *: FAILED'
}
