# shellcheck shell=bash
# For "captures": perf finds the same samples after --keep and --for-perf.
: "${perf:?}"

# perf misreads big-endian files, so it gets a converted one. Prints its name.
little_endian() {
	if [[ $(head -c 4 "$1") == PERF ]]; then
		echo "$1"
	else
		gen --from "$1" --endian little -o little.data && echo little.data
	fi
}

perfs_version() {
	"$perf" --version | awk '{ print $3 }'
}

# run_script PERF|verify FILE OPTION...
run_script() {
	if [[ $1 == verify ]]; then
		verify "$2" --format script "${@:3}"
	else
		("$1" script -f --no-itrace --kallsyms /dev/null -i "${@:2}" || exit)
	fi
}

# samples PERF|verify FILE: a line for each, "COMM PID/TID TIME: PERIOD EVENT: FRAMES",
# with the binary of every frame. A hardware trace is not decoded. In a name that
# they make up, releases differ in the letters for host and guest.
samples() {
	run_script "$1" "$2" --symfs "$PWD" --ns \
		-F comm,pid,tid,time,period,event,ip,sym,dso 2>perf-said |
		awk '!NF { next } { is_frame = /^\t/; $1 = $1; sub(/:[HG]+:/, ":") }
			{ printf "%s%s", is_frame ? " " : between, $0; between = "\n" }
			END { printf "%s", between }' | sort
}

# keeps FILE KEY=VALUE CONDITION: the awk condition picks from the file "all".
keeps() {
	gen --from "$1" --keep "$2" -o kept
	verify kept --check
	awk -v "value=${2#*=}" '{ for (at = 2; $at !~ /^-?[0-9]+\/-?[0-9]+$/; at++); }
		{ split($at, ids, "/"); split(value, ends, ","); time = $(at + 1) + 0 }
		'"$3" all >expected
	[[ -s expected ]]
	samples "$perf" kept | diff -a expected -
}

# shellcheck disable=SC2016 # The conditions are awk's.
keeps_a_thread() {
	local ids

	for ids in $(grep -aoE ' [0-9]+/[0-9]+ ' all | sort -u | sed -n '1p;$p' | uniq); do
		keeps "$1" "pid=${ids%/*}" 'ids[1] == value'
		keeps "$1" "tid=${ids#*/}" 'ids[2] == value'
	done
}

keeps_a_time() {
	local from to

	read -r from to < <(grep -aoE ' [0-9]+\.[0-9]{9}' all | sort -n |
		awk '{ at[NR] = $1 } END { print at[int(NR / 2) + 1], at[int(NR * 3 / 4) + 1] }')
	keeps "$1" "time=$from,$to" 'time >= ends[1] && time <= ends[2]'
}

# shellcheck disable=SC2016 # The condition is awk's.
keeps_an_event() {
	local event

	event=$(tail -n 1 all | sed -E 's/.* [0-9]+\.[0-9]{9}: [0-9]+ ([^ ]+):.*/\1/')
	keeps "$1" "event=$event" '$(at + 3) == value ":"'
}

# Releases differ in what they call a thread that has exited.
# shellcheck disable=SC2016 # The program is awk's.
keeps_a_name() {
	local comm

	comm=$(tail -n 1 all | sed -E 's| -?[0-9]+/-?[0-9]+ .*||')
	gen --from "$1" --keep "comm=$comm" -o kept
	samples "$perf" kept >found
	[[ -s found && -z $(comm -13 all found) ]]
	exits 1 awk -v "comm=$comm " 'index($0, comm) != 1 { other = 1 } END { exit !other }' found
}

# The files take turns at the keys, unless EVERY_EDIT is in the environment.
kept_samples() {
	local given way ways=(keeps_a_{thread,time,name} keeps_an_event)

	command -v "$perf" || skip "no perf"
	verify "$1" >text 2>/dev/null || skip "not well-formed"
	grep -aq ^PERF_RECORD_SAMPLE text || skip "no samples"
	given=$(little_endian "$1")
	gen --from "$given" --for-perf "$(perfs_version)" -o fitted
	samples "$perf" fitted >all || skip "this perf refuses it"
	[[ -n ${EVERY_EDIT:-} ]] || ways=("${ways[$(wc -l <text) % ${#ways[@]}]}")
	for way in "${ways[@]}"; do
		"$way" fitted
	done
}

# 6.1 prints a user frame as an offset into its file, so of these only the place
# in the page is left.
within_pages() {
	sed -E 's/[0-9a-f]*([0-9a-f]{3}) (\[unknown\] \((\/|\[v))/\1 \2/g
		s/ ([0-9a-f]{2} \[unknown\] \((\/|\[v))/ 0\1/g
		s/ ([0-9a-f] \[unknown\] \((\/|\[v))/ 00\1/g' "$1" | sort
}

without_comm() {
	within_pages "$1" | sed -E 's|^.* (-?[0-9]+/-?[0-9]+ [0-9]+\.[0-9]{9}:)|\1|' | sort
}

# The order is not compared, since a later perf prints a deferred sample late.
for_this_perf() {
	local given later=${NEW_PERF:-verify}

	command -v "$perf" || skip "no perf"
	given=$(little_endian "$1")
	samples "$later" "$given" >new || skip "$later refuses it"
	exits 0 gen --from "$given" --for-perf "$(perfs_version)" -o old.data
	# The other checks have held verify against this perf.
	[[ $later != verify ]] || ! grep -q 'nothing was too new' said || skip "nothing is too new"
	samples "$later" old.data | diff -a new -
	samples "$perf" old.data >old
	diff -a <(without_comm new) <(without_comm old)
	# Only 6.1 still has a name for a thread that has exited.
	comm -23 <(within_pages new) <(within_pages old) >renamed
	exits 1 grep -av '^:[0-9]' renamed
}
