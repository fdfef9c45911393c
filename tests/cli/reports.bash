# shellcheck shell=bash
# Which tests verify test runs, and how it reports on them.
# shellcheck disable=SC2016 # the readers' own shell expands their variables

# listed OPTION...: the numbers of the tests that the options select.
listed() {
	verify test list --corpus cases "$@" | awk -F : '{ print $1 + 0 }' | paste -sd ' '
}

test_selectors_and_shards() {
	mkdir cases
	echo 'title: First' >cases/a.yaml
	printf '%s\n' 'title: "Sec\tond"' >cases/b.YML
	echo '{"title": ""}' >cases/c.json
	echo 'title: [' >cases/xy.yaml
	touch cases/.hidden.yaml cases/README cases/notes.md
	exits 0 verify test list --corpus cases -v
	said_exactly '  1: First (a)' '  2: Sec\x09ond (b)' '  3: c (c)' '  4: xy (xy)' '  5: No orphaned golden (orphans)'
	exits 0 verify test list --corpus cases 1
	said_exactly '  1: First'
	[[ $(listed fIRST 4) == '1 4' && $(listed B) == 2 ]]
	[[ $(listed --shard 1/2) == '1 3 5' && $(listed --shard 2/2) == '2 4' ]]
	[[ $(listed --shard 3/3) == 3 && $(listed --shard 1/1) == '1 2 3 4 5' ]]
	[[ $(listed --shard 1/2 2 3) == 3 ]]
	exits 2 verify test --shard 0/2
	exits 2 verify test --shard 3/2
	exits 2 verify test --corpus cases 6
	said_exactly "verify: no test is selected; 'verify test list' shows them all"
	exits 0 verify test --corpus cases -s '1, 2,3,4,5,6'
	said '^  5: No orphaned golden: Skip \(user override\)$'
	said '^  3: c {17}: Skip'
	exits 2 verify test --corpus cases -s 1,b
	said_exactly "verify: -s: found '1,b', expected test numbers with commas between"
	exits 2 verify test --corpus .
	said_exactly 'verify: .: found no case, expected scenarios named *.yaml'
	exits 2 verify test --corpus absent
	said_exactly 'verify: absent: No such file or directory'
}

test_random_tests_on_ourselves() {
	exits 0 verify test --random 2 --seed 7
	said_exactly '  1: Random workload, seed 7: Ok' '  2: Random workload, seed 8: Ok' '2 passed, 0 failed, 0 skipped'
}

# One case that passes, one that fails, one known to, and one to skip.
four_standings() {
	pinned_case a 'title: "A #1 \\ <b>", records: [lost: 1]'
	pinned_case b 'records: [lost: 2]'
	pinned_case c 'records: [lost: 3]'
	pinned_case d 'records: [lost: 4]'
	echo c >known
	printf '#!/bin/sh\nverify "$1" | grep "lost 1" || ! echo "\\"no\\" & <1>" >&2\n' >reader
	chmod +x reader
	judged 1 './reader {}' --known-failures known -s 4 "$@"
}

test_report_as_tap() {
	four_standings --tap
	said_exactly <<-'EOF'
		TAP version 13
		1..4
		ok 1 - A \#1 \\ <b> [./reader {}]
		not ok 2 - b [./reader {}]
		# b output/little: refused
		# $ gen cases/b.yaml
		# it exited with 1
		# "no" & <1>
		not ok 3 - c [./reader {}] # TODO known to fail 1 of 1 runs
		ok 4 - d [./reader {}] # SKIP user override
		# 1 passed, 1 failed, 2 skipped
	EOF
	judged 1 'verify {}' --reader $'false {} # SKIP\n' --tap 1 2
	grep -v '^# [abi$]' said | diff - <(printf '%s\n' 'TAP version 13' 1..4 '# verify {}' \
		'ok 1 - A \#1 \\ <b> [verify {}]' 'ok 2 - b [verify {}]' '# false {} # SKIP\x0a' \
		'not ok 3 - A \#1 \\ <b> [false {} \# SKIP\\x0a]' 'not ok 4 - b [false {} \# SKIP\\x0a]' \
		'# 2 passed, 2 failed, 0 skipped')
}

test_report_as_junit() {
	four_standings --junit j.xml
	said_exactly <<-'EOF'
		  1: A #1 \ <b>: Ok
		  2: b         : FAILED! (refused)
		  3: c         : Skip (known to fail 1 of 1 runs)
		  4: d         : Skip (user override)
		1 passed, 1 failed, 2 skipped
	EOF
	diff - j.xml <<-'EOF'
		<?xml version="1.0" encoding="UTF-8"?>
		<testsuites>
		<testsuite name="./reader {}" tests="4" failures="1" errors="0" skipped="2">
		<testcase classname="a" name="A #1 \ &#60;b&#62;"></testcase>
		<testcase classname="b" name="b"><failure message="refused">b output/little: refused
		$ gen cases/b.yaml
		it exited with 1
		&#34;no&#34; &#38; &#60;1&#62;
		</failure></testcase>
		<testcase classname="c" name="c"><skipped message="known to fail 1 of 1 runs"/></testcase>
		<testcase classname="d" name="d"><skipped message="user override"/></testcase>
		</testsuite>
		</testsuites>
	EOF
	judged 1 'verify {}' --reader 'false {}' --junit j.xml 2
	grep '^<testsuite ' j.xml | diff - <(printf '<testsuite name="%s {}" tests="1" failures="%d" errors="0" skipped="0">\n' verify 0 false 1)
}

test_report_as_markdown() {
	local two='abi: sample-id, bits: 64, pipe: false, compress: none, attr_size: 128'

	mkdir cases
	echo "{$two, records: [lost: 1]}" >cases/losses-one.yaml
	echo "{$two, records: [lost: 2]}" >cases/losses-two.yaml
	echo "{$two, records: [lost: 3]}" >cases/losses-three.yaml
	echo "{$two, records: [lost: 4]}" >cases/losses_all.yaml
	echo "{$two, records: [lost: 5]}" >cases/loss.yaml
	echo "{$two, records: [bytes: '00'], finding: record-header-cut}" >cases/cut.yaml
	echo 'not_for_others: no' >cases/spared.yaml
	cat >reader <<-'EOF'
		#!/bin/sh
		case $(head -c 1 "$1"; verify "$1" 2>&1) in
		P*'lost 1') exit 1 ;;
		P*'lost 2' | 2*cut*) exit 139 ;;
		2*'lost 3') echo wrong ;;
		esac
		verify "$1"
	EOF
	chmod +x reader
	echo losses-one >known
	judged 1 './reader {}' --reader 'verify {} | cat' --report r.md
	grep '^[|#]' r.md >said
	said_exactly <<-'EOF'
		# Conformance
		## By feature
		| Feature | ./reader {} | verify {} &#124; cat |
		|---|---|---|
		| cut | 1 of 1: crashed | ok |
		| loss | ok | ok |
		| losses | 2 of 3: refused, crashed | ok |
		| losses_all | ok | ok |
		## By encoding
		| Encoding | ./reader {} | verify {} &#124; cat |
		|---|---|---|
		| big | 1 of 3: wrong output | ok |
		## By capability
		## Causes: ./reader {}
	EOF
	judged 1 'true {}' --reader 'verify {}' --report r.md losses
	grep -Fx '| losses | 3 of 3: not looking | ok |' r.md
	grep -Fx 'No reader that was tried fails with big.' r.md
	judged 0 './reader {}' --known-failures known --report r.md losses-one
	grep -Fx '| losses | 1 of 1: refused |' r.md
	judged 1 'verify {}' --known-failures known --report r.md losses-one
	grep -Fx '| losses | ok |' r.md
}

test_report_tells_a_lack_from_a_gap() {
	exits 1 verify test --memory-limit 0 --reader 'head -c 8 {} | grep -q ^PERF && verify {}' --reader 'verify {}' \
		--without pipe,zstd --report r.md comm-exec kernel-kallsyms-of-zeros
	grep '^| ' r.md | tail -n +2 | grep -v '^| Encoding' >said
	said_exactly <<-'EOF'
		| Other records | ok | ok |
		| Kernels and guests | ok | ok |
		| big | lacks it: refused | ok |
		| pipe, zstd | not claimed | not claimed |
	EOF
}

test_report_as_a_page() {
	four_standings --report r.HTML
	exits 1 grep -c '<1>' r.HTML
	[[ $(grep -c '^<tr>.*<td class="failed"><button .*>1 of 1: refused<' r.HTML) == 2 ]]
	grep -F '<pre>$ gen cases/c.yaml' r.HTML
	grep -Fx '&#34;no&#34; &#38; &#60;1&#62;' r.HTML
}

test_a_cell_has_its_worst_cause_first() {
	pinned_case loss-a 'records: [lost: 1]'
	pinned_case loss-b 'records: [lost: 2]'
	judged 1 'verify {} | grep -q "lost 1" || exit 139; exit 1' --report r.html
	sed -n '/<section/,/<\/section>/s/.*<summary>\([^<]*\).*/\1/p' r.html >said
	said_exactly 'crashed (loss-b)' 'refused (loss-a)'
}

test_one_run_gives_both_reports() {
	four_standings --report r.html --report r.md
	grep -Fx '| b | 1 of 1: refused |' r.md
	grep -F '<pre>$ gen cases/c.yaml' r.html
	# Each cell that can be pressed has something to open, and no other has.
	diff <(grep -oP '<button[^>]* popovertarget="\K[^"]*' r.html | sort -u) \
		<(grep -oP '<section popover id="\K[^"]*' r.html | sort)
	exits 2 verify test --corpus cases --junit r.html --report r.md --report r.html
	said_exactly 'verify: r.html cannot hold both outputs'
}

test_run_selects_by_check_and_encoding() {
	local reader='echo >>log; head -c 1 {}'

	mkdir cases
	echo '{abi: sample-id, records: [lost: 1]}' >cases/a.yaml
	judged 1 "$reader" --reader-format fprintf --run 'output/big-32' -v
	[[ $(grep '^a ' said) == 'a output/big-32: wrong output' && $(wc -l <log) == 1 ]]
	# The plainest encoding is run too, where it is the measure of the others.
	judged 1 "$reader" --run '*/big-?2' -v
	[[ $(grep '^a ' said) == 'a output/big-32: wrong output' && $(wc -l <log) == 3 ]]
	judged 0 "$reader" --reader-format fprintf --run other/big
	said '^0 passed, 0 failed, 1 skipped$'
	judged 2 "$reader" --run '*' --known-failures /dev/null
	said '^verify: --run leaves out runs'
}

test_report_on_ourselves() {
	exits 0 verify test --report r.md
	grep -Fx '| Feature | perfsynth |' r.md
	grep '^| ' r.md | sed -n '2p;$p' >said
	said_exactly '| Header and events | ok |' '| Malformed files | ok |'
	# A case whose first word is in no area would have a row of that one word.
	exits 1 grep -E '^\| [a-z0-9]+ \|' r.md
	(($(wc -l <r.md) < 60))
}

test_own_case_is_tried_in_every_encoding() {
	mkdir cases
	echo 'records: [lost]' >cases/a.yaml
	echo wrong >cases/a.txt
	exits 1 verify test --corpus cases -v
	[[ $(sed -n 's|^a fprintf/\(.*\): wrong output$|\1|p' said | xargs) == "$(xargs <<<'
		little big little-32 big-32 little-pipe big-pipe little-32-pipe big-32-pipe
		little-zstd big-zstd little-pipe-zstd2 little-attr64 little-attr144 big-attr160 big-perffile-attr64 big-perffile-attr96
		little-legacy big-legacy little-legacy-32 big-legacy-32
		little-legacy-pipe big-legacy-pipe little-legacy-32-pipe big-legacy-32-pipe
		little-all-timed big-all-timed little-all-timed-32 big-all-timed-32
		little-all-timed-pipe big-all-timed-pipe little-all-timed-32-pipe big-all-timed-32-pipe')" ]]
}

test_known_failure_that_passes_must_go() {
	pinned_case a 'records: [lost: 1]'
	pinned_case b 'records: [lost: 2]'
	printf '\xef\xbb\xbf# why\r\n\r\nA\r\ngone,b other/*\n? */little\n' >known
	judged 1 'verify {}' --known-failures known
	said_exactly <<-'EOF'
		  1: a: FAILED! (listed as a known failure, but passes)
		  2: b: Ok
		1 passed, 1 failed, 0 skipped
		verify: known:3: A passes now; remove it from the list
		verify: known:4: gone is no test's name; remove it from the list
		verify: known:5: ? passes now; remove it from the list
	EOF
	echo '?' >known
	judged 1 'verify {}' --known-failures known
	judged 0 'verify {}' --known-failures known 2
	judged 0 'verify {} | grep "lost 1"' --known-failures known
	echo '? other/*' >known
	judged 0 'verify {}' --known-failures known
}

test_mistakes_with_known_failures() {
	local needs='verify: with --reader, --update writes the --known-failures file'

	pinned_case a 'records: [lost: 1]'
	pinned_case b 'records: [lost: 2]'
	printf '\na * it crashes\n' >known
	judged 2 'false {}' --known-failures known
	said_exactly "verify: known:2: found 'it', expected '#' before a reason, or a verdict: refused, empty, wrong, crashed, timed-out or not-looking"
	echo 'a * wrong one two' >known
	judged 2 'false {}' --known-failures known
	said_exactly "verify: known:1: found 'two', expected '#' before a reason"
	printf 'a\0' >known
	judged 2 'false {}' --known-failures known
	said_exactly 'verify: known: found a NUL, expected text in UTF-8 (is it UTF-16?)'
	judged 2 'false {}' --known-failures absent
	said_exactly 'verify: absent: No such file or directory'
	judged 2 'false {}' --update
	said_exactly "$needs"
	rm known
	judged 0 'verify {} | grep "lost 1"' --update --known-failures known
	[[ $(<known) == 'b output/little refused' ]]
}

test_own_case_that_fails_says_why() {
	pinned_case a 'records: [lost: 1]'
	pinned_case b 'finding: comm-short'
	pinned_case c "finding: comm-short, records: [bytes: '00']"
	pinned_case d 'records: [lost], overrides: {"records[0].lost": 9}'
	pinned_case e 'records: [lost]'
	pinned_case f 'finding: record-type-unknown, records: [record: {type: 200}]'
	gen cases/a.yaml
	verify | tr 1 2 >cases/a.txt
	touch cases/z.TXT
	exits 1 verify test --corpus cases -v
	said '^  1: a +: FAILED!$'
	said '^a fprintf/little: wrong output$'
	said '^--- cases/a.txt$'
	said '^\+\+\+ this encoding$'
	said '^expected the finding comm-short, found none$'
	said '^expected the finding comm-short, found c: error: record-header-cut: '
	said "^record 1's lost is not what the scenario says$"
	said '^cases/e.txt: no such golden; --update writes it$'
	said '^expected the finding record-type-unknown, found none$'
	said '^cases/z.TXT: no case uses this golden; remove it$'
	said '^0 passed, 7 failed, 0 skipped$'
}

test_goldens_are_shared_where_the_text_is_the_same() {
	mkdir cases
	echo '{records: [lost], goldens: {s-1_.x: {format: stats}, y: {format: yaml}, h: {header: true}}}' >cases/a.yaml
	echo '{abi: [legacy, sample-id], records: [comm]}' >cases/b.yaml
	touch cases/a.pipe.txt
	exits 0 verify test --corpus cases --update
	[[ $(cd cases && echo ./*.txt) == './a.h.txt ./a.s-1_.x.txt ./a.txt ./a.y.txt ./b.txt' ]]
	exits 0 verify test --corpus cases
	echo wrong | tee cases/a.legacy.txt cases/a.all-timed.pipe.txt >cases/b.sample-id.txt
	exits 1 verify test --corpus cases -v
	[[ $(grep -c '^a fprintf/.*legacy.*: wrong' said) == 8 && $(grep -c '^a .*all-timed.*-pipe: wrong' said) == 4 ]]
	[[ $(grep -c '^a ' said) == 12 ]]
	said '^--- cases/b.sample-id.txt$'
	said 'orphaned golden: Ok'
}

test_mistakes_in_a_case() {
	local keys error

	while IFS='|' read -r keys error; do
		pinned_case a "$keys"
		exits 1 verify test --corpus cases --update 1
		said '^  1: a: FAILED!$'
		said "$error\$"
	done <<-'EOF'
		goldens: a|expected a mapping
		goldens: {a/b: }|found 'a/b', expected a short name of letters, digits, '-', '_' and '.'
		goldens: {'': }|found '', expected a short name .*
		goldens: {a23456789012345678901234: }|expected a short name .*
		goldens: {a: {fromat: a}}|unknown key 'fromat'; the nearest is 'format'
		goldens: {a: {symfs: /}}|a golden cannot depend on the host's files; declare binaries instead
		goldens: {a: {kallsyms: /}}|declare binaries instead
		finding: []|expected text
		events: [{config3: 1}]|no encoding can express it; is attr_size too small\?
	EOF
}
