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
	verify b >said
	exits 1 grep 7f123456 <(cat said)
	diff <(verify a --format stats) <(verify b --format stats)
}
