# shellcheck shell=bash
# Runs a script's test_* functions, each in an empty directory, and counts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH=$(cd "$1" && pwd):$PATH
export root DEBUGINFOD_URLS='' LC_ALL=C
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0 skipped=0

skip() {
	echo "$1"
	exit 77
}

# exits STATUS COMMAND...: leaves what the command printed in the file "said".
exits() {
	local status=0

	"${@:2}" >said 2>&1 || status=$?
	((status == $1)) || { cat said; false; }
}

said() {
	grep -aqE -- "$1" said || { cat said; false; }
}

# said_exactly [LINE...]: without a line, the standard input has them.
said_exactly() {
	if (($#)); then
		printf '%s\n' "$@" | diff -au - said
	else
		diff -au - said
	fi
}

# reload_yaml [flow]: the standard input, as PyYAML loads and dumps it.
reload_yaml() {
	local python

	for python in /usr/bin/python3 python3; do
		"$python" -c 'import yaml' 2>/dev/null || continue
		"$python" -c 'import sys, yaml
loaded = yaml.load(sys.stdin.buffer, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
yaml.safe_dump(loaded, sys.stdout, default_flow_style="flow" in sys.argv)' "$@"
		return
	done
	skip "no PyYAML" >&2
}

# run_test NAME COMMAND...
run_test() {
	local work status

	work=$(mktemp -d -p "$scratch")
	(
		set -eE -o pipefail
		trap 'echo "line $LINENO: $BASH_COMMAND" >&2' ERR
		cd "$work"
		"${@:2}"
	) >"$scratch/log" 2>&1 </dev/null
	status=$?
	if ((status == 0)); then
		((++passed))
	elif ((status == 77)); then
		((++skipped))
		echo "$1: Skip ($(tail -n 1 "$scratch/log"))"
	else
		((++failed))
		echo "$1: FAILED!"
		tail -n 30 "$scratch/log"
		[[ -z ${FAIL_FAST:-} ]] || finish
	fi
	rm -rf "$work"
}

finish() {
	echo "$0: $passed passed, $failed failed, $skipped skipped"
	((failed == 0))
	exit
}

# ONLY=FRAGMENT selects some, and FAIL_FAST=1 stops at the first failure.
run_all() {
	for name in $(compgen -A function test_ | grep -e "${ONLY:-}"); do
		run_test "$name" "$name"
	done
	finish
}
