# shellcheck shell=bash
# --format summary.

# summary_of KEYS: leaves the summary in "said", with single spaces.
summary_of() {
	gen - <<<"{$1}"
	verify --format summary | awk '{ $1 = $1; print }' >said
}

test_summary_tells_the_story() {
	summary_of 'features: {version: "6.1", cmdline: [perf, record, -a], hostname: box, osrelease: 6.1.0, arch: aarch64, cpudesc: N1, nrcpus: 2},
		records: [comm: {comm: app, time: 0}, fork: {pid: 1000, tid: 1001, ppid: 1000, ptid: 1000, time: 0.5},
		sample: {time: 1, repeat: 3}, defaults: {pid: 1000, tid: 1001, cpu: 1}, sample: {time: 2.2},
		lost: {lost: 9, time: 2.3}, lost: {lost: 3, tid: 1000, cpu: 0, time: 3.6},
		throttle: {time: 3.7}, unthrottle: {time: 3.95}, throttle: {time: 4}]'
	said_exactly <<-'EOF'
		recorder: perf 6.1
		command: perf record -a
		machine: box, kernel 6.1.0, aarch64, N1, 2 CPUs
		duration: 3.000000 s, from 1.000000 to 4.000000
		samples: 4
		lost: 12, which is 75.0% of 16, reported at 2.300000 to 3.600000
		throttles: 2, of which 1 ended, after 0.250000 s in all

		samples share lost share throttles share event
		4 100.0% 12 100.0% 2 100.0% cycles

		samples share lost share throttles share thread
		3 75.0% 3 25.0% 0 0.0% 1000/1000 app
		1 25.0% 9 75.0% 2 100.0% 1000/1001 app

		samples share lost share throttles share cpu
		3 75.0% 3 25.0% 0 0.0% 0
		1 25.0% 9 75.0% 2 100.0% 1

		samples share lost share throttles share from time
		3 75.0% 0 0.0% 0 0.0% 1.000000
		0 0.0% 0 0.0% 0 0.0% 1.500000
		1 25.0% 9 75.0% 0 0.0% 2.000000
		0 0.0% 0 0.0% 0 0.0% 2.500000
		0 0.0% 0 0.0% 0 0.0% 3.000000
		0 0.0% 3 25.0% 1 50.0% 3.500000
		0 0.0% 0 0.0% 1 50.0% 4.000000
	EOF
}

test_summary_counts_each_loss_once() {
	local closing='pid: 0, tid: 0, time: 0' records expected

	while IFS='|' read -r records expected; do
		summary_of "records: [sample, $records]"
		said "^lost: $expected(,|$)"
	done <<-EOF
		lost: 30, lost: 9|39
		lost: 30, lost: 9, lost_samples: {lost: 39, $closing}|39
		lost: 30, lost_samples: {lost: 20, $closing}, lost_samples: {lost: 25, $closing}|45
		lost: 30, lost_samples: {lost: 20, $closing}|30
		lost_samples: {lost: 39, $closing}|39
		lost: 30, lost_samples: 2, lost_samples: {lost: 30, $closing}|32
		lost: 0xffffffffffffffff, lost: 2|18446744073709551615
		lost_samples: {lost: 7, bpf: true, $closing}|0
	EOF
	said '^filtered: 7 '
}

test_summary_places_closing_totals_by_their_ids() {
	summary_of 'events: [{name: a, ids: [1, 2], sample_type: [tid, time, id, cpu]}],
		records: [id_index: [{id: 1, cpu: 4}, {id: 2, cpu: 5}], lost: {id: 1, cpu: 4, lost: 10},
		defaults: {pid: 0, tid: 0, time: 0, cpu: 0}, lost_samples: {id: 1, lost: 10}, lost_samples: {id: 2, lost: 30}]'
	said '^0 0.0% 10 25.0% 4$'
	said '^0 0.0% 30 75.0% 5$'
	said '^0 0.0% 30 75.0% \(unknown\)$'
}

# More threads than are kept in memory. The first comes back after it has had to make room.
test_summary_adds_up_any_number_of_threads() {
	{
		echo 'records:'
		printf '%s\n' '- comm: {pid: 5, comm: "a\nb"}'
		echo '- sample: {pid: 5, repeat: 2}'
		seq -f '- sample: {pid: %.0f}' 100 40099
		echo '- sample: {pid: 5, repeat: 2}'
		echo '- lost: {pid: 40000}'
	} | gen -
	exits 0 verify --format summary
	said '^ +4 +0.0% +0 +0.0%  5/5 a\\x0ab$'
	said '^ +1 +0.0% +1 100.0%  40000/40000$'
	said '^ +39994 .* \(39994 more\)$'
}

test_summary_of_files_without_samples() {
	summary_of 'default_features: false, events: [{}], records: []'
	said '^recorder: unknown$'
	said '^machine: unknown$'
	said '^duration: unknown$'
	summary_of 'records: [stat_round: {time: 1}, stat_round: {time: 2.5}, aux: {flags: [truncated]}, aux]'
	said '^duration: 2.500000 s$'
	said '^readings: 2 '
	said '^truncated: 1 '
}

test_summary_spans_any_time() {
	summary_of 'records: [sample: {time: 1ns}, lost: {time: 18000000000}]'
	said '^1 100.0% 0 0.0% 0.000000$'
	said '^0 0.0% 1 100.0% 15000000000.000000$'
}

test_summary_names_threads_in_time_order() {
	local abi

	for abi in sample-id all-timed; do
		summary_of "abi: $abi, records: [fork: {pid: 7, ppid: 1000, time: 2}, sample: {pid: 7, time: 4},
			comm: {comm: last, time: 3}, comm: {comm: first, time: 1}, sample: {time: 5}]"
		said ' 7/7 first$'
		said ' 1000/1000 last$'
	done
	summary_of 'abi: legacy, records: [fork: {pid: 7, ppid: 1000, time: 2}, comm: {pid: 7, comm: child}, comm: parent, sample: {pid: 7}]'
	said ' 7/7 child$'
}

test_summary_knows_a_recorder_by_its_own_features() {
	local feature recorder

	while IFS='|' read -r feature recorder; do
		gen - <<<"{default_features: false, features: {$feature}}"
		exits 0 verify --format summary
		said "^recorder: +$recorder\$"
	done <<-END
		simpleperf_meta_info: []|simpleperf
		hiperf_record_time: noon|hiperf
		200: {tail: "00"}|unknown
	END
}
