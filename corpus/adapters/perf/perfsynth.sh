#!/bin/bash
# perfsynth: known records, profiles and analysis, with no hardware
# SPDX-License-Identifier: MIT
#
# A shell test for "perf test", which install-test links into place. It holds the
# perf that runs it against perfsynth's valid cases. PERF_VERIFY names the verify
# program, and PERFSYNTH_OPTIONS has more arguments for "verify test".
set -u

here=$(dirname "$(realpath "$0")")
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

# This file is either installed below share/, or in a checkout.
find_verify() {
	if [[ ${PERF_VERIFY:-} ]]; then
		command -v "$PERF_VERIFY"
		return
	fi
	command -v "$here/../../../../../bin/perf-verify" "$here/../../../build/verify" | head -n 1 | grep .
}

# Prints what stands before "test" in the command line that started us. The perf on
# the PATH may be another one, and this one may need a loader or an emulator.
calling_perf() {
	local pid=$PPID words

	for _ in shell perf; do
		mapfile -d '' words <"/proc/$pid/cmdline"
		for ((i = 1; i < ${#words[@]}; i++)); do
			[[ ${words[i]} == test && ${words[*]:0:i} == *perf* ]] || continue
			printf '%q ' "$(readlink "/proc/$pid/exe")" "${words[@]:1:i-1}"
			return
		done
		pid=$(awk '$1 == "PPid:" { print $2 }' "/proc/$pid/status")
	done
	printf '%q ' "$(command -v perf)"
}

# A release without a list of its own may have the faults of those on either side.
known_faults() {
	if [[ -e $here/known-$1.txt ]]; then
		cat "$here/known-$1.txt"
		return
	fi
	printf '%s\n' "$here"/known-*.txt "$here/known-$1.txt" | sort -V |
		grep -F -C 1 "known-$1.txt" | grep -vF "known-$1.txt" | xargs -d '\n' cat
}

if ! verify=$(find_verify); then
	echo "Skipped: perfsynth's verify is not built or installed"
	exit 2
fi
printf '#!/bin/bash\nexec %s"$@"\n' "$(calling_perf)" >"$work/perf"
chmod +x "$work/perf"
known_faults "$("$work/perf" --version | grep -oE '[0-9]+\.[0-9]+' | head -n 1)" >"$work/known-faults"
read -ra options <<<"${PERFSYNTH_OPTIONS:-}"
[[ ${options[*]} == *--known-failures* ]] || options+=(--known-failures "$work/known-faults")

# What perf does with a malformed file differs from run to run.
DEBUGINFOD_URLS='' "$verify" test --reader "$work/perf" --no-defects --timeout 60 --allow-fixed "${options[@]}" || exit 1
