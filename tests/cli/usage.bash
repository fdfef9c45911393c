# shellcheck shell=bash
# The commands' options, messages and signals.

test_mistakes_in_options() {
	local words error

	while IFS='|' read -r words error; do
		# shellcheck disable=SC2086 # several words
		exits 2 $words
		said_exactly "${words%% *}: $error"
	done <<-'EOF'
		gen -o|-o needs a value; see --help
		gen -q|unknown option '-q'; see --help
		gen --lots|unknown option '--lots'; the nearest is --lost; see --help
		gen --cpus 2|--cpus needs --random
		gen --random 1 --cpus 0|--cpus: found '0', expected a number from 1 to 4096
		gen --random 1 --cpus 4097|--cpus: found '4097', expected a number from 1 to 4096
		gen --random a|--random: found 'a', expected a number from 0 to 10000000000
		gen --output=|--output: found nothing, expected FILE
		verify -- -absent|-absent: No such file or directory
		verify test --timeout a|--timeout: found 'a', expected seconds, such as 10 or 0.5
		verify test --timeout 0.0009|--timeout: found '0.0009', expected seconds, such as 10 or 0.5
	EOF
	gen --random 1 --cpus 4096
	gen --random 1 --cpus 1
	verify test list --timeout 0.001 >said
}

test_help_and_version() {
	local tool

	for tool in gen verify; do
		exits 0 "$tool" --version
		said '^perfsynth [0-9]+\.[0-9]+\.[0-9]+$'
		exits 0 "$tool" --help
		said '^  -h, --help {12}show this text$'
		said '^  --version {13}show the version$'
		awk '/^  -/, /^$/ { if (length > 79 || /^ {25}|^ {3,23}[^ ]| $/) exit 1 }' said
	done
	grep -A 3 -e --fields said | tr -d ' \n' | grep -q comm,pid,tid,cpu,misc,time,period,event
}

test_messages_are_cut_short() {
	echo "records: [repeat: {count: 1000, records: [bytes: '00000000 0000 0800']}, lost]" | gen -
	exits 0 gen --from perf.data --repair -o mended
	(($(wc -c <said) > 16384 && $(wc -c <said) < 17000))
	said '^gen: kept records: 1, '
}

test_closed_pipe_is_not_complained_of() {
	gen --random 100000
	{ verify 2>said || echo $? >status; } | head -c 1 >/dev/null
	[[ ! -s said && $(<status) == 2 ]]
}

# gen is at work, and so has its handlers, once its temporary file is there.
test_signal_ends_a_run_as_that_signal() {
	local signal pid status

	for signal in TERM HUP; do
		env --default-signal gen --random 10000000000 -z &
		pid=$! status=0
		until compgen -G '.perfsynth-*' >/dev/null; do kill -0 "$pid"; done
		kill -s "$signal" "$pid"
		wait "$pid" || status=$?
		[[ $(kill -l "$status") == "$signal" && -z $(ls -A) ]]
	done
}
