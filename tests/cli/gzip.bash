# shellcheck shell=bash
# A whole recording that is packed with gzip, as by hiperf record -z.

packed_file() {
	gen --comm app --lost 7 -o plain.data "$@"
	gzip <plain.data >perf.data
}

test_gzip_a_packed_file_is_read_as_its_contents() {
	local options

	for options in --endian={little,big} --pipe; do
		packed_file "$options"
		exits 0 verify
		said 'note: gzip-packed:'
		said 'PERF_RECORD_LOST lost 7'
		exits 0 sh -c 'cat perf.data | verify -'
		said 'PERF_RECORD_LOST lost 7'
		verify --format yaml 2>/dev/null | gen - -o again.data
		cmp plain.data again.data
		gen --from perf.data -o again.data 2>/dev/null
		cmp plain.data again.data
	done
}

test_gzip_a_packed_input_is_not_replaced() {
	packed_file
	exits 2 gen --from perf.data -o perf.data
	gzip -d <perf.data | cmp - plain.data
}

test_gzip_broken_packing_is_a_fault() {
	packed_file
	truncate -s -9 perf.data
	exits 1 verify --check
	said 'error: gzip-broken: .* zcat gives what is left'
	exits 1 sh -c 'verify --format yaml >it.yaml'
	gen it.yaml -o again.data
	cmp perf.data again.data
}

test_gzip_other_contents_are_no_recording() {
	gzip <<<'no recording is in here' >perf.data
	exits 1 verify
	said 'error: header-magic'
}
