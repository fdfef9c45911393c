# shellcheck shell=bash
# How verify test judges another reader, shown with stand-ins.
# shellcheck disable=SC2016 # the readers' own shell expands their variables

# pinned_case NAME KEYS: a case that allows only the plainest encoding.
pinned_case() {
	mkdir -p cases
	echo "{endian: little, abi: sample-id, bits: 64, pipe: false, compress: none, attr_size: 128, $2}" >"cases/$1.yaml"
}

# judged STATUS READER [OPTION...]: without probes, and without the list of causes.
judged() {
	exits "$1" verify test --corpus cases --memory-limit 0 --no-probes --reader "${@:2}"
	awk '/^#?$/ { held = $0; blank = 1; next }
		blank && /^(# )?[0-9]+ cause/ { hidden = 1 }
		/^(# )?[0-9]+ passed|^# [^ I0-9T]/ { hidden = 0 }
		blank && !hidden { print held } { blank = 0 } !hidden' said >shown
	mv shown said
}

test_each_ending_has_its_verdict() {
	local reader verdict why

	pinned_case a 'records: [lost]'
	while IFS='|' read -r reader verdict why; do
		judged 1 "$reader # {}" -v
		said_exactly "  1: a: FAILED! ($verdict)" "a output/little: $verdict" \
			'$ gen cases/a.yaml' "$(printf '%b' "$why")" '0 passed, 1 failed, 0 skipped'
	done <<-'EOF'
		exit 3|refused|it exited with 3
		printf why >&2; exit 1|refused|it exited with 1\nwhy
		echo why >&2; exit 101|refused|it exited with 101\nwhy
		echo panicked at x >&2; exit 1|refused|it exited with 1\npanicked at x
		echo panicked at x >&2; exit 101|crashed|it exited with 101\npanicked at x
		echo AddressSanitizer >&2; exit 1|crashed|it exited with 1\nAddressSanitizer
		printf '\033[2J\tx\303\251\n' >&2; exit 127|refused|it exited with 127\n\\x1b[2J\tx\0303\0251
		echo 'sh: x' >&2; exit 125|refused|it exited with 125\nsh: x
		exit 134|crashed|it died of signal 6 (Aborted)
		exit 139|crashed|it died of signal 11 (Segmentation fault)
		exit 130|refused|it exited with 130
		kill -TERM $$|crashed|it died of signal 15 (Terminated)
		exit 153|timed out|it printed more than 64 MiB
	EOF
	judged 0 'echo Sanitizer >&2 # {}'
	judged 1 'printf %02000d 0 >&2; false {}' -v
	said '^0{1023}$'
}

test_reader_that_cannot_be_started() {
	pinned_case a 'records: [lost]'
	pinned_case b 'records: [lost]'
	touch plain
	judged 2 './absent {}' --jobs 1
	said '^verify: cannot run the reader: sh: .*absent.*found$'
	judged 2 './plain {}' --jobs 2
	said '^verify: cannot run the reader: sh: .*plain.*denied$'
	judged 2 ''
	said_exactly 'verify: --reader: found nothing, expected a name or a command'
}

test_hang_is_waited_out_once() {
	mkdir cases
	echo 'records: [lost]' >cases/a.yaml
	judged 1 'sleep 60 # {}' --timeout 0.05 -v
	said_exactly <<-'EOF'
		  1: a: FAILED! (timed out)
		a output/little: timed out
		$ gen cases/a.yaml
		it was still running after 50 ms
		0 passed, 1 failed, 0 skipped
	EOF
}

test_every_encoding_for_others_is_tried() {
	mkdir cases
	echo 'records: [lost]' >cases/a.yaml
	judged 1 'false {}' -v
	said_exactly <<-'EOF'
		  1: a: FAILED! (refused)
		a output/little: refused
		$ gen cases/a.yaml
		it exited with 1
		a output/big: refused
		$ gen cases/a.yaml --endian big
		it exited with 1
		a output/big-32: refused
		$ gen cases/a.yaml --endian big --bits 32
		it exited with 1
		a output/little-pipe: refused
		a output/big-pipe: refused
		a output/little-zstd: refused
		a output/big-zstd: refused
		a output/little-pipe-zstd2: refused
		a output/little-attr64: refused
		a output/little-attr144: refused
		a output/big-perffile-attr64: refused
		a output/little-legacy: refused
		a output/big-legacy: refused
		0 passed, 1 failed, 0 skipped
	EOF
}

test_failure_shows_the_command_that_makes_its_file() {
	mkdir cases
	echo '{abi: sample-id, endian: little, compress: none, binaries: [{path: /a}]}' >"cases/it's.yaml"
	judged 1 'false {}' -v
	grep '^\$' said | diff - <(printf "$ gen 'cases/it'\\\\''s.yaml'%s --symfs symfs\n" '' ' --pipe' ' --attr-size 64')
	exits 1 verify test defect-lost-short --reader 'exit 139 # {}' --memory-limit 0 -v --no-probes
	grep '^\$' said | diff - <(printf '$ gen --defect lost-short%s\n' '' ' --endian big')
}

test_malformed_file_may_be_refused_or_read() {
	exits 0 verify test defect-lost-short --memory-limit 0 --reader 'false {}'
	exits 0 verify test defect-lost-short --memory-limit 0 --reader 'cat {}'
	exits 0 verify test defect-lost-short --memory-limit 0 --reader 'echo {}' --reader-format script
	said '^1 passed'
}

test_output_is_held_against_the_plainest_encoding() {
	mkdir cases
	echo '{abi: sample-id, bits: 64, pipe: false, compress: none, attr_size: 128}' >cases/a.yaml
	judged 1 'head -c 8 {}' -v
	said_exactly <<-'EOF'
		  1: a: FAILED! (wrong output)
		a output/big: wrong output
		$ gen cases/a.yaml --endian big
		--- the plainest encoding
		+++ the reader
		@@ -1 +1 @@
		-PERFILE2
		+2ELIFREP
		0 passed, 1 failed, 0 skipped
	EOF
}

test_output_is_held_against_a_format() {
	pinned_case a 'records: [sample: {period: 7}]'
	judged 0 'verify --format script -' --reader-format script
	judged 1 'verify --format script {} | tr 7 8' --reader-format script -v
	said '^--- expected$'
	said '^-.* 7 +cycles'
	said '^\+.* 8 +cycles'
	judged 0 "echo '{\"period\": 7}' # {}" --reader-format json
	judged 1 "echo '{\"period\": 8}' # {}" --reader-format json -v
	said "^the key 'period' differs, or is not ours, at record 1:$"
	judged 0 'verify --format stats {}' --reader-format stats
	judged 1 'verify --format stats {} | tr 1 2' --reader-format stats
}

test_reader_must_tell_two_cases_apart() {
	pinned_case a 'records: [lost: 1]'
	judged 0 'true {}'
	pinned_case b 'records: [lost: 1]'
	judged 1 'echo "<"{}">"' -v
	said_exactly <<-'EOF'
		  1: a: FAILED! (not looking)
		the reader prints the same for every case
		  2: b: FAILED! (not looking)
		the reader prints the same for every case
		0 passed, 2 failed, 0 skipped
	EOF
	echo '* looking/* # it only validates' >known
	judged 0 'true {}' --known-failures known
	said '^  2: b: Skip \(known to fail 1 of 2 runs\)$'
	pinned_case c 'records: [lost: 2]'
	judged 0 'verify {}'
	said_exactly '  1: a: Ok' '  2: b: Ok' '  3: c: Ok' '3 passed, 0 failed, 0 skipped'
	judged 1 'verify {}' --reader 'true {}'
	said '^3 passed, 3 failed'
}

test_derived_cases_that_others_are_spared() {
	exits 0 verify test --reader 'false {}' --no-probes derived-stat_round derived-features-opaque derived-auxtrace_info
	said '^0 passed, 0 failed, 3 skipped'
}

test_cases_that_others_are_spared() {
	mkdir cases
	echo 'not_for_others: a joke' >cases/a.yaml
	echo 'records: [user_data]' >cases/b.yaml
	echo 'events: [{sample_type: [user_data_id]}]' >cases/c.yaml
	echo 'abi: all-timed' >cases/d.yaml
	judged 0 'false {}'
	said_exactly <<-'EOF'
		  1: a: Skip (a joke)
		  2: b: Skip (user data is a reconstruction)
		  3: c: Skip (user data is a reconstruction)
		  4: d: Skip (the all-timed ABI was never merged)
		0 passed, 0 failed, 4 skipped
	EOF
}

test_adapter_runs_each_check_that_applies() {
	pinned_case a 'binaries: [{path: /app, symbols: [main]}], records: [mmap: /app, sample: main]'
	pinned_case b 'records: [lost, lost]'
	pinned_case c 'records: [comm]'
	mkdir own
	touch own/beside
	cat >own/reader.yml <<-'EOF'
		name: ours
		find: test -f "$ADAPTERS/beside" && printf 'verify\nignored\n'
		version: '"$READER" --help >/dev/null && echo 1.5'
		dialect: echo 6.1
		checks:
		- name: symbols
		  needs: sample
		  run: '"$READER" {} --format script --dialect 6.1 --symfs "$SYMFS" | tee -a log'
		  expect: {format: script}
		- name: count
		  needs: lost
		  run: 'test -d "$WORK" && "$READER" {}'
		  filter: 'test -f "$ADAPTERS/beside" && grep -c PERF_RECORD_LOST'
		  expect: {format: json}
		  expect_filter: grep -c '"type":"lost"'
	EOF
	judged 0 own/reader.yml --junit j.xml
	said_exactly '  1: a: Ok' '  2: b: Ok' '  3: c: Skip (no check applies)' '2 passed, 0 failed, 1 skipped'
	grep -q '<testsuite name="ours 1.5"' j.xml
	[[ $(grep -c ' main' log) == 1 ]]
	sed -i 's/-c PERF_RECORD_LOST/-c ABSENT/' own/reader.yml
	judged 1 own/reader.yml -v
	said '^b count/little: wrong output$'
	said '^-2$'
	said '^\+0$'
	sed -i 's/grep -c ABSENT/exit 2/' own/reader.yml
	judged 1 own/reader.yml
	said '^  2: b: FAILED! \(cannot be run\)$'
	said "^the filter '.*exit 2' failed$"
}

test_adapter_asking_for_a_field_that_the_case_lacks() {
	pinned_case a 'events: [{sample_type: [ip]}], records: [sample]'
	echo '{find: echo false, checks: [{run: "false {}", expect: {format: script, fields: cpu}}]}' >r.yaml
	judged 0 r.yaml
	said 'Skip \(no check applies\)'
}

test_adapter_setup_shares_the_shell_of_each_run() {
	pinned_case a 'records: [lost]'
	cat >r.yaml <<-'EOF'
		find: echo verify
		setup: 'show() { "$READER" "$1"; }'
		checks: [{run: 'show {}', expect: {format: fprintf}}]
	EOF
	judged 0 r.yaml
	said '^1 passed'
}

test_mistakes_in_an_adapter() {
	local adapter error

	pinned_case a 'records: [lost]'
	while IFS='|' read -r adapter error; do
		echo "$adapter" >r.yaml
		judged 2 r.yaml
		said_exactly "verify: $error"
	done <<-'EOF'
		{}|r.yaml:1:1: found a mapping, expected a 'find' command that prints the reader's path
		{fnid: a}|r.yaml:1:2: unknown key 'fnid'; the nearest is 'find'
		{checks: a}|r.yaml:1:10: checks: found 'a', expected a list
		{name: [a]}|r.yaml:1:8: name: found a list, expected text
		{find: echo absent}|cannot find the reader absent
		{name: a, package: b, find: echo sh; false}|cannot find the reader a; it is in b
		{find: echo sh}|r.yaml:1:1: expected 1 to 8 checks
		{find: echo sh, checks: []}|r.yaml:1:1: expected 1 to 8 checks
		{find: echo sh, checks: [&c {run: a}, *c, *c, *c, *c, *c, *c, *c, *c]}|r.yaml:1:1: expected 1 to 8 checks
		{find: echo sh, checks: [{}]}|r.yaml:1:26: found a mapping, expected a check with a 'run' command
		{find: echo sh, checks: [{rnu: a}]}|r.yaml:1:27: unknown key 'rnu'; the nearest is 'run'
		{find: echo sh, checks: [{name: []}]}|r.yaml:1:33: name: found a list, expected text
		{find: echo sh, checks: [{run: []}]}|r.yaml:1:32: run: found a list, expected text
		{find: echo sh, checks: [{filter: []}]}|r.yaml:1:35: filter: found a list, expected text
		{find: echo sh, checks: [{expect_filter: []}]}|r.yaml:1:42: expect_filter: found a list, expected text
		{find: echo sh, checks: [{needs: a}]}|r.yaml:1:34: needs: found 'a', expected a record type or a capability
		{find: echo sh, checks: [{expect: a}]}|r.yaml:1:35: expect: found 'a', expected a mapping
	EOF
	echo '{find: echo sh, checks: [&c {run: "true {}"}, *c, *c, *c, *c, *c, *c, *c]}' >r.yaml
	judged 0 r.yaml
	judged 2 r.yaml --reader-format json
	said_exactly 'verify: --reader-format is for a command; the adapter of r.yaml says what it prints'
}

test_adapter_is_found_by_the_name_of_the_program() {
	local name

	pinned_case a 'records: [sample]'
	mkdir -p prefix/{bin,share/perfsynth/corpus/adapters} 'my dir'
	cp "$(command -v verify)" prefix/bin
	echo '{name: p, find: echo ./usual, version: echo "$READER", checks: [run: "true {}"]}' \
		>prefix/share/perfsynth/corpus/adapters/perf.yaml
	for name in usual perf perf-6.12 perf_new perf.old perfect 'my dir/perf'; do
		printf '#!/bin/sh\n' >"$name"
		chmod +x "$name"
	done
	PATH=$PWD/prefix/bin:$PWD:$PATH exits 0 verify test --corpus cases --reader perf --reader ./perf \
		--reader perf-6.12 --reader ./perf_new --reader ./perf.old --reader perf=./perfect \
		--reader 'my dir/perf' --reader ./perfect
	grep '^#' said | diff - <(printf '# %s\n' 'p ./usual' 'p ./perf' 'p perf-6.12' 'p ./perf_new' \
		'p ./perf.old' 'p ./perfect' 'p my dir/perf' ./perfect)
}

# The record types in the scenario that ends a failure's text.
shrunk_records() {
	sed -n '/^records:/,$s/^- \([a-z_0-9]*\).*/\1/p' said | paste -sd ' '
}

test_failing_random_file_is_shrunk() {
	set -- verify test --random 1 --seed 3 --memory-limit 0 --reader
	exits 1 "$@" 'verify {} | grep -q _LOST && exit 139; true'
	said '^  1: Random workload, seed 3: FAILED! \(crashed\)$'
	[[ $(grep -c '^It shrinks to this scenario:$' said) == 1 && $(shrunk_records) == lost ]]
	exits 1 "$@" 'verify {} --format json | sed /\"lost\"/d' --reader-format json
	said '^  1: .*wrong output'
	[[ $(shrunk_records) == lost ]]
	exits 1 "$@" 'head -c 8 {} | grep -q ^PERF || ! verify {} | grep -q _LOST'
	said '^random-3 output/big: refused$'
	said '^endian: big$'
	[[ $(shrunk_records) == lost ]]
}

test_random_failure_shows_the_command_that_makes_its_file() {
	local command

	exits 1 verify test --random 1 --seed 5 --memory-limit 0 --no-probes --reader 'cp -n {} first; exit 139'
	read -ra command < <(grep -m 1 '^\$ gen' said)
	"${command[@]:1}" -o again
	cmp first again
}
