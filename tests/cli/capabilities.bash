# shellcheck shell=bash
# shellcheck disable=SC2016 # The stand-ins expand their own variables.
# Capabilities, causes and typed known failures, with stand-in readers.
: "${root:?}"

three_cases() {
	mkdir cases
	echo '{abi: sample-id, records: [comm, sample]}' >cases/a.yaml
	echo '{abi: sample-id, records: [mmap2, sample: {callchain: [1, 2]}]}' >cases/b.yaml
	echo '{abi: sample-id, records: [mmap2, lost]}' >cases/c.yaml
}

# stand_in CONDITION ACTION [CONDITION ACTION]...: a reader that prints JSON,
# unless the file's YAML matches a condition. An action may filter "json".
stand_in() {
	cat >reader <<-'EOF'
		#!/bin/bash
		file=$1
		text=$(verify "$file" --format yaml | tr '\n' ' ')
		json() { verify "$file" --format json; }
	EOF
	printf 'if [[ $text =~ %s ]]; then %s; exit; fi\n' "$@" >>reader
	echo json >>reader
	chmod +x reader
}

try_stand_in() {
	exits "$1" verify test --corpus cases --memory-limit 0 --reader './reader {}' --reader-format json "${@:2}"
}

causes() {
	diff - <(sed -n '/^[0-9]* cause/,/^$/p' said | grep -E '^(In | +[0-9]+\. )')
}

test_a_lacking_capability_fails_one_test() {
	local -A signs=([big]='endian:\ big' [pipe]='pipe:\ true' [zstd2]='compress:\ zstd2' [mmap2]='-\ mmap2'
		[sample.callchain]='callchain:' [attr144]='attr_size:\ 144' [perffile]=PERFFILE)

	three_cases
	for name in "${!signs[@]}"; do
		stand_in "${signs[$name]}" 'exit 1'
		try_stand_in 1
		[[ $(grep -c FAILED said) == 1 ]]
		said "Capability $name *: FAILED! \(refused\)"
		said "^  1\. refused for any file with $name\$"
		said "^Not judged: [0-9]+ runs?, which needs? $name\$"
		try_stand_in 0 --without "$name"
		exits 1 grep -E 'Capability|Declared' <(cat said)
	done
}

test_what_is_not_judged_is_counted() {
	three_cases
	stand_in '-\ mmap2' 'exit 1'
	try_stand_in 0 --without 'MMAP2, pipe'
	diff - said <<-'EOF'
		  1: a: Ok
		  2: b: Skip (needs mmap2)
		  3: c: Skip (needs mmap2)
		Not judged: 25 runs, which need mmap2, pipe
		Declared as a gap, but works: pipe
		1 passed, 0 failed, 2 skipped
	EOF
	try_stand_in 2 --without bgi
	said "^verify: --without: unknown capability 'bgi'; the nearest is 'big'"
}

test_a_probe_can_be_made_again() {
	three_cases
	stand_in 'endian:\ big' 'exit 1'
	try_stand_in 1
	bash -c "$(sed -n 's/^     \$ //p' said)"
	[[ $(head -c 8 perf.data) == 2ELIFREP ]]
}

test_an_adapter_declares_its_gaps() {
	three_cases
	stand_in 'endian:\ big' 'exit 1'
	for without in '[big]' 'echo zstd big'; do
		echo "{find: echo ./reader, without: $without, checks: [{run: '\$READER {}', expect: {format: json}}]}" >r.yaml
		exits 0 verify test --corpus cases --memory-limit 0 --reader r.yaml
	done
	said 'Declared as a gap, but works: zstd$'
	exits 0 verify test --corpus cases --memory-limit 0 --reader r.yaml capability-big
	said 'Capability big: Skip \(needs big\)'
	sed -i 's/echo zstd big/[bog]/' r.yaml
	exits 2 verify test --corpus cases --memory-limit 0 --reader r.yaml
	said "r.yaml:1:[0-9]+: unknown capability 'bog'"
}

test_a_reader_of_nothing_fails_one_test() {
	three_cases
	stand_in . true
	try_stand_in 1
	said '^0 passed, 1 failed, 3 skipped'
	causes <<-'EOF'
		In files that a recorder writes:
		  1. no output for any file with sample
	EOF
}

test_a_plain_command_is_probed_too() {
	three_cases
	stand_in 'compress:\ zstd\ ' 'echo nothing here'
	exits 1 verify test --corpus cases --memory-limit 0 --reader './reader {}'
	said '^3 passed, 1 failed'
	said 'wrong output for any file with zstd$'
}

test_every_probe_passes_with_verify() {
	for format in json folded; do
		exits 0 verify test --memory-limit 0 --reader "verify {} --format $format --symfs \$SYMFS" --reader-format "$format" \
			--with simpleperf,hiperf capability
		grep ': Ok' said | awk '{ print $3 }' | tr -d : >>passed
	done
	diff <(verify test --list-capabilities | grep -v user_data | sort) <(sort -u passed)
}

three_faults() {
	mkdir cases
	echo '{abi: sample-id, written_by: nobody, records: [comm: odd, sample]}' >cases/a.yaml
	echo '{abi: sample-id, records: [mmap2: /lib]}' >cases/b.yaml
	echo '{abi: sample-id, records: [mmap2: /lib, lost]}' >cases/c.yaml
	stand_in 'endian:\ big.*pipe:\ true.*/lib.*lost' 'kill -SEGV $$' \
		'endian:\ big.*/lib' "json | jq -c '.len = 7'" odd 'exit 1'
}

test_failures_are_grouped_by_cause() {
	three_faults
	try_stand_in 1
	causes <<-'EOF'
		In files that a recorder writes:
		  1. crashed with big + pipe (c)
		  2. wrong output in mmap2.len with big (b, c)
		In legal files that no known recorder writes:
		  3. refused (a)
	EOF
	said '^     \$ gen cases/b.yaml --endian big$'
	said '^     it died of signal 11'
	[[ $(grep -c 'crashed with big' said) == 2 && $(tail -n 1 said) == '0 passed, 3 failed, 0 skipped' ]]
	try_stand_in 1 --tap --report r.md
	exits 1 grep -vE '^(TAP|1\.\.3|not ok|#)' <(cat said)
	grep -qx -- '- wrong output in mmap2.len with big (b, c)' r.md
}

test_cases_that_vary_other_axes_share_a_cause() {
	mkdir cases
	echo '{abi: sample-id, pipe: true, records: [comm]}' >cases/a.yaml
	echo '{abi: sample-id, compress: zstd, records: [comm]}' >cases/b.yaml
	echo '{abi: sample-id, records: [comm]}' >cases/c.yaml
	stand_in 'pipe:\ true.*compress:\ zstd' 'exit 1'
	try_stand_in 1
	causes <<-'EOF'
		In files that a recorder writes:
		  1. refused with pipe + zstd (a, b, c)
	EOF
}

test_what_other_checks_make_of_the_same_files_is_no_cause() {
	three_cases
	stand_in 'endian:\ big.*-\ lost' '[[ $2 ]] || exit 1' \
		'pipe:\ true.*callchain.*-\ mmap2' "json | jq -c \".\${2:-len} = 7\""
	cat >r.yaml <<-'EOF'
		name: r
		find: echo sh
		checks:
		  - {name: one, run: './reader {}', expect: {format: json}}
		  - {name: two, run: './reader {} pgoff', expect: {format: json}}
	EOF
	exits 1 verify test --corpus cases --memory-limit 0 --reader r.yaml --no-probes
	causes <<-'EOF'
		In files that a recorder writes:
		  1. wrong output in mmap2.len with pipe (b)
		  2. refused with big (c)
	EOF
}

test_a_check_may_need_a_capability() {
	three_cases
	echo '{name: r, find: echo sh, checks: [{run: exit 1, needs: sample.callchain}]}' >r.yaml
	exits 1 verify test --corpus cases --memory-limit 0 --reader r.yaml --no-probes
	said '^  1\. refused \(b\)$'
	said '^0 passed, 1 failed, 2 skipped'
}

test_a_known_failure_holds_its_verdict_and_field() {
	three_faults
	try_stand_in 0 --known-failures list --update
	grep -qE '^c output/big-pipe crashed$' list
	grep -qE '^b output/big,.* wrong mmap2\.len$' list
	try_stand_in 0 --known-failures list
	cp reader before
	sed -i 's/\.len = 7/.pgoff = 7/' reader
	try_stand_in 1 --known-failures list
	said 'wrong output in mmap2.pgoff with big'
	sed 's/json | jq .*; exit;/kill -ABRT $$;/' before >reader
	try_stand_in 1 --known-failures list
	said 'crashed with big \(b, c\)'
}

test_a_partial_fix_is_reported() {
	three_faults
	try_stand_in 0 --known-failures list --update
	sed -i '4a [[ $text =~ zstd ]] && { json; exit; }' reader
	try_stand_in 1 --known-failures list
	said 'list:[0-9]+: b passes in some of these runs now'
	try_stand_in 0 --known-failures list --allow-fixed
	said 'list:[0-9]+: b passes in some of these runs now'
	echo '[bc] output/big* wrong mmap2.*' >patterns
	try_stand_in 1 --known-failures patterns b
	said 'patterns:1: \[bc\] passes in some of these runs now'
}

test_update_keeps_reasons_and_other_tests() {
	three_faults
	cat >list <<-'EOF'
		# The first line.

		a,b * # my reason
		c output/little refused # no longer so
		gone * wrong # no such test
	EOF
	try_stand_in 0 --known-failures list --update 2
	diff - list <<-'EOF'
		# The first line.

		a * # my reason
		b output/big,output/big-32,output/big-pipe,output/big-zstd,output/big-perffile-attr64 wrong mmap2.len # my reason
		c output/little refused # no longer so
	EOF
	sed -i 's/^b output.* wrong/[b] output\/big* wrong/' list
	try_stand_in 0 --known-failures list --update
	grep -qE '^a output/little,.* refused # my reason$' list
	grep -qxF '[b] output/big* wrong mmap2.len # my reason' list
	exits 1 grep 'no longer' list
	try_stand_in 0 --known-failures list
}

test_a_list_without_verdicts_keeps_its_meaning() {
	three_cases
	stand_in 'endian:\ big' 'exit 1'
	echo 'a,b,c */big* # no big-endian' >list
	try_stand_in 0 --known-failures list
	exits 1 grep -E 'Capability|Not judged' <(cat said)
	echo '* */big* # no big-endian' >list
	try_stand_in 0 --known-failures list --update
	[[ $(<list) == 'capability-big output/big refused # no big-endian' ]]
	try_stand_in 0 --known-failures list
	stand_in nothing true
	try_stand_in 1 --known-failures list
	said 'capability-big passes now'
}
