# shellcheck shell=bash
# gen --from.
: "${root:?}"

test_conversion_keeps_the_records() {
	gen --random 3000 --depth 3 -o a
	gen --from a --endian big --pipe -z -o b
	gen --from b --endian little --no-pipe --no-compress -o c
	diff <(verify a --format script) <(verify b --format script)
	diff <(verify a) <(verify c)
}

test_dropping_a_field_needs_force() {
	gen "$root/corpus/attr-every-field.yaml" -o a
	exits 2 gen --from a --attr-size 64 -o b
	[[ ! -e b ]]
	exits 0 gen --from a --attr-size 64 --force -o b
}

test_repair_of_a_cut_file() {
	gen --lost 1 --lost 2 --lost 3 --pipe -o whole
	head -c -5 whole >short
	exits 1 verify short
	exits 0 gen --from short --repair -o mended
	exits 0 verify mended
	[[ $(grep -c LOST said) == 2 ]]
}

test_repair_of_every_defect() {
	for defect in $(gen --list-defects | awk '/^(feature|record)-/ { print $1 }'); do
		gen --defect "$defect" -o bad
		gen --from bad --repair -o mended
		verify mended --check
	done
	[[ -e mended ]]
}

test_reduce_finds_the_guilty_record() {
	cat >many.yaml <<-'EOF'
		records:
		  - sample: {ip: 0x1000, repeat: 61234}
		  - lost: 3880
		  - sample: {ip: 0x2000, repeat: 38765}
	EOF
	gen many.yaml -o many
	gen --from many -o small --reduce "echo >>'$PWD/runs'; verify {} | grep -q lost.3880"
	(($(wc -l <runs) <= 200 && $(wc -c <small) < 1024))
	exits 0 verify small
	[[ $(wc -l <said) == 1 ]]
}

test_reduce_checks_the_input_first() {
	gen --lost 1 -o a
	exits 2 gen --from a --reduce 'false {}' -o b
	[[ ! -e b ]]
}

test_scrub() {
	gen --comm secret-name --mmap2 '{filename: /secret/path, start: 0x7f1234560000}' \
		--sample 0x7f1234560010 -o a
	gen --from a --scrub -o b
	exits 1 grep -a secret b
	verify b --strict
	verify b >records
	exits 1 grep 7f123456 records
	grep -q 'ip:0x10000010 ' records
	diff <(verify a --format stats) <(verify b --format stats)
}

test_scrub_numbers_the_parts() {
	gen - -o a <<<'records: [comm, file: data.SECRET, sample, file: data.TOO, lost]'
	gen --from a --scrub -o b
	[[ $(ls b) == $'data\ndata.0\ndata.1' ]]
	diff <(verify a --format stats) <(verify b --format stats)
}

test_scrub_stubs_a_private_tracepoint() {
	gen "$root/corpus/trace-own-format.yaml" --scrub -o b
	exits 1 grep -aE 'demo|opened|path' b
	exits 0 verify b --format yaml
	said 'raw: "?84030000e8030000(00)+"?[,}]'
}

test_a_cut_file_is_refused_by_every_edit() {
	gen --lost 1 -o a
	for length in 0 8 104 300; do
		head -c "$length" a >short
		for edit in --flatten --scrub --pipe '--endian big'; do
			# shellcheck disable=SC2086 # An edit may be two words.
			exits 1 gen --from short $edit -o b
			said 'short: error: '
		done
	done
	[[ $(ls -A) == $'a\nsaid\nshort' ]]
}

test_edits_chain() {
	gen --comm secret --lost 1 --lost 2 -o whole
	gen --defect data-size-zero --comm secret --lost 1 --lost 2 -o killed
	exits 1 gen --from killed --scrub -o b
	[[ ! -e b ]]
	gen --from killed --repair --scrub --endian big -o b
	[[ $(head -c 8 b) == 2ELIFREP ]]
	exits 1 grep -a secret b
	exits 0 verify b
	said 'COMM: N[0-9]+:'
	said 'lost 2'
	gen --comm secret --lost 1 --lost 2 --scrub -o direct
	gen --from whole --scrub -o - --no-pipe | cmp - direct
}
