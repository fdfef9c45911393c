# shellcheck shell=bash
# Judging another reader by its profile, shown with stand-ins.
# shellcheck disable=SC2016 # the readers' own shell expands their variables

FOLD='verify {} --format folded --symfs "$SYMFS"'

# stack_case NAME KEYS: a case with stacks, in one encoding.
stack_case() {
	pinned_case "$1" "call_graph: fp, arch: x86_64, layout: ld, $2"
}

layered_case() {
	stack_case a 'kernel: [sys_read],
		binaries: [{path: /app, symbols: [main, {name: work, inlines: [helper]}]}],
		records: [comm: app, sample: {stack: [main, work, helper], period: 5, repeat: 2},
		sample: {stack: [main, sys_read], period: 3}, sample: {stack: [main, 0x1234], period: 7}]'
}

# folded_as STATUS KEYS LINE...: an adapter with those keys prints those lines.
folded_as() {
	printf '%s\r\n' "${@:3}" >lines
	echo "{find: echo cat, checks: [{run: 'cat lines # {}', expect: {format: folded}, $2}]}" >r.yaml
	judged "$1" r.yaml -v
}

test_profile_is_the_stated_one() {
	layered_case
	pinned_case b 'records: [sample]'
	judged 0 "$FOLD" --reader-format folded
	said '^1 passed, 0 failed, 1 skipped$'
	# What verify makes of the file without its binaries is no measure.
	judged 1 'verify {} --format folded' --reader-format folded -v
	said '^-app;main;work;helper 10$'
	said '^\+app;\[unknown\];\[unknown\] 20$'
	folded_as 0 '' 'app;main;work;helper 4' 'app;main;app+0x1234 7' 'app;main;sys_read 3' 'app;main;work;helper 6'
	folded_as 1 '' 'app;main;work;helper 10' 'app;main;work 7' 'app;main;sys_read 3'
	folded_as 0 'expect_filter: grep sys_' 'app;main;sys_read 3'
	folded_as 0 'expect_filter: wc -l' 3
	folded_as 1 'expect_filter: wc -l' 2
}

test_profile_of_a_reader_that_knows_less() {
	local keys lines

	layered_case
	while IFS='|' read -r keys lines; do
		IFS=, read -ra lines <<<"$lines"
		folded_as 1 '' "${lines[@]}"
		folded_as 0 "$keys" "${lines[@]}"
		folded_as 1 "$keys" "${lines[@]/work/rest}"
	done <<-'EOF'
		weight: samples|app;main;work;helper 2,app;main;sys_read 1,app;main; 1
		ignore: [weight]|app;main;work;helper 1,app;main;sys_read 1,app;main; 1
		ignore: [thread]|main;work;helper 10,main;sys_read 3,main; 7
		ignore: [kernel]|app;main;work;helper 10,app;main 3,app;main; 7
		ignore: [inlined]|app;main;work 10,app;main;sys_read 3,app;main; 7
		ignore: [inlined, thread], weight: samples|7;main;work 2,7;main;sys_read 1,7;main; 1
	EOF
	folded_as 1 'weight: samples' 'app;main;work;helper 1' 'app;main;sys_read 1' 'app;main; 1'
	folded_as 2 'ignore: [kernal]'
	said 'kernel'
	folded_as 2 'ignore: kernel'
	folded_as 2 'weight: time'
	echo '{find: echo cat, checks: [{run: cat, ignore: [kernel]}]}' >r.yaml
	judged 2 r.yaml
	said_exactly "verify: r.yaml:1:38: 'ignore' needs 'expect: {format: folded}'"
}

test_reader_is_told_of_kallsyms() {
	layered_case
	stack_case b 'records: [sample: {stack: [main]}]'
	judged 0 'if [ -n "${KALLSYMS?}" ]; then grep -c sys_read "$KALLSYMS"; else echo none; fi >>log; '"$FOLD" \
		--reader-format folded
	sort -u log | diff - <(printf '%s\n' 1 none)
}

test_check_says_whether_its_reader_has_the_symfs() {
	local status key command

	pinned_case a 'binaries: [{path: /app, symbols: [main]}], records: [mmap2: /app, sample: {ip: main}]'
	echo 'verify "$1" --format script --symfs "$SYMFS"' >wrapped
	while IFS='|' read -r status key command; do
		echo "{find: echo sh, checks: [{run: '$command', expect: {format: script}, $key}]}" >r.yaml
		judged "$status" r.yaml
	done <<-'EOF'
		1||sh wrapped {}
		0|symfs: true|sh wrapped {}
		1||verify {} --format script # $SYMFS
		0|symfs: false|verify {} --format script # $SYMFS
	EOF
}

# jit_reader: takes the names from /tmp alone, and logs the files that it used.
jit_reader() {
	cat >reader <<-'EOF'
		set -e
		cp -R "$SYMFS" "$WORK/copy"
		for map in "$WORK"/copy/tmp/*; do
			echo "/tmp/${map##*/}" >>maps
			cat "/tmp/${map##*/}" >"$map"
		done
		verify "$1" --format folded --symfs "$WORK/copy"
		rm -r "$WORK/copy"
	EOF
}

jit_case() {
	stack_case a "jit: [hot], records: [sample: {stack: [hot], ${1:-}}]"
}

# Another run may take the same name at once, so the file is known by a link.
KEEP_MAP='ln "/tmp/$(ls "$SYMFS/tmp")" "$KEPT"'

keep_beside_tmp() {
	KEPT=$(mktemp -d -p /tmp)/map
	export KEPT
	trap 'rm -r "${KEPT%/map}"' EXIT
}

map_is_gone() {
	[[ $(stat -c %h "$KEPT") == 1 ]]
	rm "$KEPT"
}

test_perf_map_is_lent_for_every_encoding() {
	mkdir cases
	echo '{jit: [hot, cold], records: [comm: vm, sample: {stack: [hot]}, fork, sample: {stack: [cold]}]}' >cases/a.yaml
	jit_reader
	judged 0 'sh reader {}' --reader-format folded
	said '^1 passed'
	(($(wc -l <maps) > 4 && $(sort -u maps | wc -l) <= 2))
}

test_perf_map_is_removed_however_the_run_ends() {
	local pid status

	jit_case
	keep_beside_tmp
	judged 0 "test -e \"\$KEPT\" || $KEEP_MAP; $FOLD" --reader-format folded
	map_is_gone
	judged 1 "$KEEP_MAP; exit 139 # {}" --reader-format folded
	map_is_gone
	judged 1 "$KEEP_MAP; sleep 60 # {}" --reader-format folded --timeout 0.5
	map_is_gone
	judged 2 "$KEEP_MAP; no-such-reader {}" --reader-format folded
	map_is_gone
	for jobs in 1 2; do
		verify test --no-probes --corpus cases -j $jobs --reader "$KEEP_MAP; sleep 60 # {}" --reader-format folded &
		pid=$!
		timeout 10 sh -c 'until test -e "$KEPT"; do sleep 0.02; done'
		kill $pid
		status=0
		wait $pid || status=$?
		((status == 143))
		map_is_gone
	done
}

test_perf_map_of_another_run_is_left_alone() {
	jit_case
	jit_reader
	cat >outer <<-'EOF'
		set -e
		verify test --no-probes --corpus cases --memory-limit 0 --reader 'sh reader {}' --reader-format folded >&2
		sh reader "$1"
	EOF
	judged 0 'sh outer {}' --reader-format folded
	[[ $(sort -u maps | wc -l) -ge 2 ]]
}

test_perf_map_that_is_not_ours_is_never_touched() {
	# No process can have this pid, and no other run of this test has.
	local pid=$((5000000 + BASHPID)) map

	map=/tmp/perf-$pid.map
	jit_case "pid: $pid"
	ln -sT "$PWD/target" "$map"
	# shellcheck disable=SC2064 # the variable is gone by then
	trap "rm -f $map" EXIT
	judged 1 "$FOLD" --reader-format folded
	said "^cannot make $map: that file or that process exists$"
	[[ -L $map && ! -e target ]]
	rm "$map"
	(set -C && echo mine >"$map")
	judged 1 "$FOLD" --reader-format folded
	[[ $(<"$map") == mine ]]
	rm "$map"
	judged 0 "rm $map && echo theirs >$map && $FOLD" --reader-format folded
	[[ $(<"$map") == theirs ]]
	jit_case "pid: $$"
	judged 1 "$FOLD" --reader-format folded
	said "^cannot make /tmp/perf-$$.map"
}
