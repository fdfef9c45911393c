# shellcheck shell=bash
# gen --for-perf.
: "${root:?}"

write_new_file() {
	gen - "$@" <<-'EOF'
		attr_size: 144
		compress: zstd2
		events: [{name: cycles, aux_action: [aux_pause]}]
		features: {e_machine: 62, cln_size: 64}
		records: [comm, sample, stat_config: [{tag: aggr_mode, value: 6}, {tag: aggr_level}, {tag: scale, value: 1}]]
	EOF
}

test_for_perf_says_what_it_did() {
	write_new_file -o new
	exits 0 gen --from new --for-perf 6.1 -o old
	said_exactly <<-'EOF'
		gen: for perf 6.1: shrank the attrs from 144 to 128 bytes
		gen: for perf 6.1: turned COMPRESSED2 records into COMPRESSED
		gen: for perf 6.1: cleared in the attrs' aux_action: aux_pause
		gen: for perf 6.1: left out features: e_machine, cln_size
		gen: for perf 6.1: left out newer terms of STAT_CONFIG: 1
		gen: for perf 6.1: made aggr_mode global, as its numbers have changed, in STAT_CONFIG records: 1
	EOF
	exits 0 verify old --format yaml
	said '^compress: zstd$'
	said 'stat_config: \[\{tag: aggr_mode, value: 1\}, \{tag: scale, value: 1\}\]'
	mv said text
	exits 1 grep -E '^attr_size|aux_action|e_machine|cln_size' text
	exits 0 gen --from old --for-perf 6.1 -o again
	said_exactly 'gen: for perf 6.1: nothing was too new'
}

test_for_perf_takes_the_release_before() {
	write_new_file -o new
	for pair in 6.8.0-45-generic=6.1 6.12=6.12 6.100=6.12 7.2.13=7.2; do
		exits 0 gen --from new --for-perf "${pair%=*}" -o old
		said "^gen: for perf ${pair#*=}: "
	done
	gen --from new --for-perf 6.12 -o old
	exits 0 verify old --format yaml
	said '^attr_size: 136'
	said aggr_level
	for version in 5.15 6 6.x v6.1 6.1x; do
		exits 2 gen --from new --for-perf "$version" -o other
		said 'expected a release from 6.1 on'
	done
	exits 2 gen --from new --for-perf 6.1 --attr-size 136 -o other
	exits 2 gen --from new --for-perf 6.12 --compress zstd2 -o other
	[[ ! -e other ]]
}

test_for_perf_merges_deferred_chains() {
	# The first user half lies before its samples, as after a move to another CPU.
	gen - -z -o new <<-'EOF'
		records:
		  - callchain_deferred: {time: 3.0, pid: 1, cookie: 0xc1, callchain: [0x11, 0x12]}
		  - sample: {time: 1.0, pid: 1, callchain: [kernel, 0xa1, user_deferred, 0xc1]}
		  - sample: {time: 2.0, pid: 1, callchain: [user_deferred, 0xc1]}
		  - sample: {time: 4.0, pid: 2, callchain: [kernel, 0xa2, user_deferred, 0xc1]}
		  - sample: {time: 5.0, pid: 3, callchain: [kernel, 0xa3, user_deferred, 0xc1]}
		  - callchain_deferred: {time: 6.0, pid: 3, cookie: 0xc1, callchain: [user, 0x31]}
	EOF
	exits 0 gen --from new --for-perf 6.12 -o old
	said 'into samples: 3$'
	said 'never came: 1$'
	verify old | sed -E 's/.*callchain:\[(.*)\].*/\1/' >said
	said_exactly 'kernel 0xa1 user 0x11 0x12' 'user 0x11 0x12' 'kernel 0xa2' 'kernel 0xa3 user 0x31'
	gen --from new --for-perf 7.2 -o same
	diff <(verify new) <(verify same)
}

test_for_perf_keeps_the_profile() {
	for name in off-cpu-raw stack-deferred; do
		gen "$root/corpus/$name.yaml" --symfs "$name" -o new
		gen --from new --for-perf 6.1 -o old
		verify new --symfs "$name" --format folded >expected
		[[ -s expected ]]
		verify old --symfs "$name" --format folded | diff expected -
		verify old --format yaml >text
		exits 1 grep -E 'raw|defer' text
	done
}

test_for_perf_adds_up_inherited_counters() {
	gen - -o new <<-'EOF'
		events: [{name: cycles, flags: [inherit], sample_type: [ip, tid, time, id, read], read_format: [id]}]
		records: [sample: {pid: 1, read: 10}, sample: {pid: 2, read: 3}, sample: {pid: 1, read: 15}]
	EOF
	gen --from new --for-perf 6.12 -o old
	[[ $(verify old --format json | jq .read.value | xargs) == '10 13 18' ]]
	[[ $(verify old --format script -F period | xargs) == '10 3 5' ]]
}

test_for_perf_needs_force_to_lose_data() {
	local branches='sample_type: [ip, branch_stack], branch_sample_type: [any, counters]'

	while IFS='|' read -r loss scenario; do
		gen - -o new <<<"$scenario"
		exits 2 gen --from new --for-perf 6.1 -o old
		said "$loss.*--force"
		[[ ! -e old ]]
		exits 0 gen --from new --for-perf 6.1 --force -o old
		said 'dropped|left out|cut short'
		exits 0 gen --from old --for-perf 6.1 -o again
		said 'nothing was too new'
		rm old
	done <<-EOF
		BPF_METADATA|records: [sample, bpf_metadata: prog]
		type 120|records: [sample, record: {type: 120}]
		feature 200|{features: {200: {tail: '00000000'}}, records: [sample]}
		config3|{attr_size: 136, events: [{name: cycles, config3: 1}]}
		branch counters|{events: [{name: cycles, $branches}], records: [sample: {branch_stack: [{from: 1}], branch_counters: [5]}]}
		unknown fields|{events: [{name: cycles, sample_type: 0x40000001}], records: [sample: {tail: '0100000000000000'}]}
		without a sample|records: [callchain_deferred: {cookie: 1, callchain: [1]}]
		overfills|records: [sample: {callchain: [$(seq -s , 5000), user_deferred, 1]}, callchain_deferred: {cookie: 1, callchain: [$(seq -s , 5000)]}]
	EOF
}

test_for_perf_takes_no_fault_but_trailing_text() {
	gen --lost 1 --pipe -o whole
	(cat whole && echo '[ perf record: Woken up 1 times to write data ]') >noisy
	exits 0 gen --from noisy --for-perf 6.1 -o old
	said 'left out the text'
	cmp whole old
	head -c -5 whole >short
	exits 1 gen --from short --for-perf 6.1 -o other
	[[ ! -e other ]]
}
