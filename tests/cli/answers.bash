# shellcheck shell=bash
# Cases that state answers, and adapters that ask for them.
: "${root:?}"

# answering FILTER [KEYS]: a case with two losses, and a reader that adds them up.
answering() {
	mkdir -p cases
	cat >cases/a.yaml <<-'EOF'
		abi: sample-id
		records: [lost: 5, lost: 70]
		answers:
		  losses: [sum 75, count 2]
	EOF
	cat >r.yaml <<-EOF
		name: r
		find: command -v verify
		checks: [{run: 'verify {}', expect: {}}]
		questions:
		  losses:
		    run: verify {} --format fprintf
		    filter: |
		      $1
		    ${2:-}
	EOF
}

# shellcheck disable=SC2016 # The dollar is for awk.
readonly adding='awk '\''{ sum += $3 } END { print "\n  sum \t", sum, "\r\ncount", NR }'\'

try_answers() {
	exits "$1" verify test --corpus cases --memory-limit 0 --reader r.yaml "${@:2}"
}

test_an_answer_is_compared_word_by_word() {
	answering "$adding"
	try_answers 0
	said '^1 passed, 0 failed, 0 skipped'
	sed -i 's/\[sum 75, count 2\]/"sum  75\\ncount 2"/' cases/a.yaml
	try_answers 0
	exits 0 verify test --corpus cases
}

test_a_wrong_answer_names_its_question_on_each_machine() {
	answering "${adding/+=/=}"
	try_answers 1 -v
	said '^  1\. wrong output in losses \(a\)$'
	said '^-sum 75$'
	said '^\+sum 70$'
	diff - <(grep -o '^a losses/[^:]*' said) <<-'EOF'
		a losses/little
		a losses/big-s390x
		a losses/little-32-i386
	EOF
	try_answers 1 --without big,32-bit -v
	[[ $(grep -c '^a losses/' said) == 1 ]]
	sed -i 's/run: verify {} --format.*/run: kill -SEGV $$/' r.yaml
	try_answers 0 --known-failures list --update
	[[ $(<list) == 'a losses/little,losses/big-s390x,losses/little-32-i386 crashed losses' ]]
}

test_a_question_that_cannot_be_asked_is_skipped_and_counted() {
	answering false 'lacks: echo too old'
	try_answers 0
	said ': Skip \(too old\)$'
	said '^Not asked: 1 question \(too old\)$'
	answering "$adding" 'lacks: "true"'
	echo '  other: [1]' >>cases/a.yaml
	try_answers 0
	said "^Not asked: 1 question \(the adapter has no question 'other'\)$"
	said '^1 passed'
}

test_a_question_may_have_what_the_checks_lack() {
	answering "$adding"
	echo 'without: [lost]' >>r.yaml
	try_answers 0
	said 'Skip \(needs lost\)'
	answering false 'with: lost'
	echo 'without: [lost]' >>r.yaml
	try_answers 1
	answering "$adding" 'with: lsot'
	try_answers 2
	said "r.yaml:.*the nearest is 'lost'"
}

test_questions_may_be_in_a_directory() {
	answering "${adding/+=/=}"
	mkdir more
	sed -n '/^  losses/,$p' r.yaml >more/one.yaml
	sed -i '/^questions/,$d' r.yaml
	try_answers 0
	echo 'questions: more' >>r.yaml
	try_answers 1
	said 'wrong output in losses'
	cp more/one.yaml more/two.yaml
	try_answers 2
	said "two.yaml:1:3: the question 'losses' is given twice"
}

test_malformed_answers_are_refused() {
	answering "$adding"
	sed -i 's/count 2/count: 2/' cases/a.yaml
	try_answers 1
	said "a.yaml:4:20: .*expected a line of text"
	answering "$adding"
	sed -i 's/losses:/Losses:/' cases/a.yaml
	exits 1 verify test --corpus cases
	said "found 'Losses', expected a question's name"
}

test_perf_has_each_question_of_the_corpus() {
	diff <(cat "$root"/corpus/adapters/perf/*.yaml | grep -oE '^[a-z][^:]*' | sort) \
		<(awk '/^[^ #]/ { on = /^answers:/ } on && /^  [a-z]/ { sub(/:.*/, ""); print $1 }' "$root"/corpus/*.yaml | sort -u)
}
