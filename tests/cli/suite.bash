# shellcheck shell=bash
# verify test, with its own corpus and with stand-in readers.

test_selection() {
	exits 0 verify test 1 2 -s 2
	said '^1 passed, 0 failed, 1 skipped'
	exits 2 verify test no-such-case
}

test_own_corpus() {
	mkdir cases
	echo 'records: [lost: 5]' >cases/a.yaml
	exits 1 verify test --corpus cases
	exits 0 verify test --corpus cases --update
	exits 0 verify test --corpus cases
	echo orphan >cases/b.txt
	exits 1 verify test --corpus cases
	rm cases/b.txt
	sed -i s/5/6/ cases/a.yaml
	exits 1 verify test --corpus cases -v
	said '^\+.*lost 6'
}

try_reader() {
	exits "$1" verify test comm-exec task-fork --memory-limit 0 -v --reader "${@:2}"
}

test_sound_reader() {
	try_reader 0 'verify {} --format script'
	try_reader 0 'verify {} --format json' --reader-format json
}

test_silent_reader() {
	try_reader 1 'true {}'
	said 'not looking'
}

test_refusing_reader() {
	try_reader 1 'false {}'
	said refused
}

test_crashing_reader() {
	try_reader 1 'kill -SEGV $$ # {}'
	said crashed
}

test_hanging_reader() {
	try_reader 1 'sleep 60 # {}' --timeout 0.1
	said 'timed out'
}

test_reader_blind_to_byte_order() {
	try_reader 1 'head -c 8 {} | grep -q ^PERF && verify {} --format script; true'
	said 'no output for any file with big'
	said 'endian: big.* gen -'
}

test_known_failures() {
	echo 'comm-exec,task-fork * # refuses all' >known
	try_reader 0 'false {}' --known-failures known
	try_reader 1 'verify {} --format script' --known-failures known
}

test_reports() {
	try_reader 1 'false "<&" {}' --tap --junit j.xml --report r.md
	said '^not ok'
	grep -q '<failure' j.xml
	exits 1 grep -F '<&' j.xml
	grep -q '^|' r.md
}

test_random_files() {
	exits 0 verify test --random 3 --seed 1 --memory-limit 0 \
		--reader 'verify {} --format script'
	said '^3 passed'
}

test_updated_known_failures_cover_any_name() {
	local name

	mkdir cases
	for name in 'a\b' "end\\" 'x y' 'x,y' 'x#y' 'x*' 'x?y' 'x[-]y' $'x\ny' x-y; do
		echo 'records: [lost: 1]' >"cases/$name.yaml"
	done
	echo 'records: [lost: 2]' >cases/x-y.yaml
	cat >reader.yaml <<-'EOF'
		find: echo verify
		checks:
		- name: 'a\b, #c'
		  run: '"$READER" {} | grep "lost $ACCEPTED"'
	EOF
	set -- verify test --corpus cases --memory-limit 0 --no-probes --reader reader.yaml --known-failures known
	ACCEPTED=2 exits 0 "$@" --update
	grep -qF 'a\\b,end\\,' known
	grep -qF ' a\\b\,\ \#c/little,' known
	ACCEPTED=2 exits 0 "$@"
	said '^1 passed, 0 failed, 9 skipped'
	# No line may hide a new failure of the case with the plain name.
	ACCEPTED=3 exits 1 "$@"
	said '^0 passed, 1 failed, 9 skipped'
}

test_known_failures_with_question_marks_for_separators() {
	mkdir cases
	echo 'records: [lost]' >'cases/a b,c#d.yaml'
	printf '%s\n' 'a?b?c?d output/little,output/* # refused' >known
	exits 0 verify test --corpus cases --reader 'false {}' --known-failures known
	said 'known to fail'
}

test_defects_can_be_left_out() {
	diff <(verify test list | grep -v ': Defect ') <(verify test list --no-defects)
}
