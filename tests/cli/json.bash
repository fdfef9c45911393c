# shellcheck shell=bash
# Judging another reader by its JSON, shown with stand-ins.
# shellcheck disable=SC2154 # the harness sets root

# through STATUS JQ_PROGRAM [OPTION...]: the reader is verify, and then jq.
through() {
	echo "$2" >edit.jq
	judged "$1" 'verify {} --format json | jq -c -f edit.jq' --reader-format json "${@:3}"
}

mixed_case() {
	pinned_case a 'events: [{sample_type: [ip, tid, read, callchain], read_format: [id, group]}],
		records: [comm, mmap2: /app, sample: {callchain: [1, 2]}]'
}

test_json_names_may_be_escaped_or_no_utf8() {
	pinned_case a 'records: [comm: "\U0001F600", comm: {comm.hex: 61ff62}, lost: 0xffffffffffffffff]'
	judged 0 'verify {} --format json' --reader-format json --require all
	judged 0 'verify {} --format json | jq -ac . | sed "s/\"\([0-9]\{20\}\)\"/\1/" | tee log' \
		--reader-format json --require all
	grep -qF '"\ud83d\ude00"' log
	grep -qF '"lost":18446744073709551615,' log
}

test_json_record_that_is_left_out_is_missing() {
	mixed_case
	through 1 'select(.type != "mmap2")' -v
	said '^a record is missing, at record 2:$'
	said '^-\{"type":"mmap2"'
	said '^\+$'
}

test_json_of_a_pipe_may_have_its_name_updates() {
	local update='{"type":"event_update","kind":"name","id":7,"name":"cycles:u","size":40}'

	mkdir cases
	echo '{endian: little, abi: sample-id, bits: 64, pipe: true, compress: none, attr_size: 128,
		events: [{name: "cycles:u", ids: [7]}], records: [lost]}' >cases/a.yaml
	echo "$update" >update
	judged 0 'cat update; verify {} --format json' --reader-format json
	judged 0 'verify {} --format json' --reader-format json --require all
	judged 0 'verify {} --format json --name-updates' --reader-format json --require all
	judged 1 'cat update update; verify {} --format json' --reader-format json
	judged 1 'sed s/:u// update; verify {} --format json' --reader-format json -v
	said "^the key 'name' differs, or is not ours, at record 1:$"
	through 1 '.lost = 99' -v
	said "^the key 'lost' differs, or is not ours, at record 1:$"
	exits 2 verify --name-updates update
	said_exactly 'verify: --name-updates adds to --format json, not to fprintf'
}

test_json_must_have_the_required_keys() {
	local edit required lacking

	mixed_case
	while IFS='|' read -r edit required lacking; do
		through 0 "$edit"
		through $((${#lacking} > 0)) "$edit" --require "$required" -v
		[[ -z $lacking ]] || said "^it lacks $lacking, which is required, at record"
	done <<-'EOF'
		.|all|
		{type}|all|comm.event
		{type}|mmap2|mmap2.event
		{type}|mmap,lost|
		{type}|sample.callchain|sample.callchain
		{type}|sample.raw|
		{type}|sample.read.values.id|sample.read
		del(.prot)|comm,sample|
		del(.prot)|COMM, mmap2.prot|mmap2.prot
		del(.ino_generation)|mmap2.ino|
		del(.read.values[]?.id)|sample.read|sample.read.values.id
		del(.read.values[]?.id)|sample.read.values.value|
	EOF
}

test_json_of_some_record_types() {
	mixed_case
	through 0 'select(.type == "sample")' --types sample --require all
	through 0 'select(.type == "sample") | {ip}' --types sample
	through 0 '.type |= "PERF_RECORD_" + ascii_upcase | .pid = if .comm then 9 else .pid end' --types mmap2,sample
	through 1 'select(.type == "sample")' --types mmap2,sample
	through 1 'select(.type == "sample")' --types all
	through 1 '.pid = 9' --types sample
}

test_json_demands_of_an_adapter() {
	local status keys options

	mixed_case
	echo 'select(.type != "comm") | del(.prot)' >edit.jq
	while IFS='|' read -r status keys options; do
		echo "{find: echo jq, checks: [{run: 'verify {} --format json | jq -cf edit.jq', expect: {format: json}, $keys}]}" >r.yaml
		# shellcheck disable=SC2086 # none or two words
		judged "$status" r.yaml $options
	done <<-'EOF'
		1||
		0|types: [mmap2, sample]|
		0|types: [mmap2, sample], require: sample|
		1|types: [mmap2, sample], require: [sample, mmap2.prot]|
		1|types: [mmap2, sample]|--require all
		0|types: [mmap2, sample], require: all|--require sample
		0|types: [mmap2, sample], require: all|--types sample
		1|require: all, expect_filter: wc -l, filter: echo 3|
		2|require: []|
		2|require: [[all]]|
		2|types: [mmap2.prot]|
	EOF
}

test_json_demands_that_are_mistaken() {
	mixed_case
	through 2 . --require mmap2,sample.calchain
	said "^verify: --require: unknown record type or key 'sample.calchain'; the nearest is 'sample.callchain'$"
	through 2 . --types smaple
	said "^verify: --types: unknown record type 'smaple'; the nearest is 'sample'$"
	through 2 . --require ''
	judged 2 'verify {}' --require all
	said_exactly 'verify: --require needs --reader-format json, or an adapter that expects JSON'
	judged 2 'verify {}' --types sample --reader-format script
	said '^verify: --types needs'
	echo '{find: echo cat, checks: [{run: cat, types: [lost]}]}' >r.yaml
	judged 2 r.yaml
	said_exactly "verify: r.yaml:1:38: 'types' needs 'expect: {format: json}'"
}

test_json_summary_names_the_keys_never_compared() {
	pinned_case a 'events: [{sample_type: [ip, read], read_format: [id, group]}], records: [lost, sample]'
	pinned_case b 'events: [{sample_type: [ip]}], records: [comm]'
	through 0 '{type}' -j 2
	sed -i '/Ok$/d' said
	said_exactly <<-'EOF'
		3 of 22 JSON keys were compared. Never compared:
		  in any record: event misc size
		  lost: id lost
		  comm: pid tid comm
		  sample: ip read
		2 passed, 0 failed, 0 skipped
	EOF
	through 0 'del(.read.values[]?.id) | if .lost then . else del(.size) end' --tap
	said '^# 19 of 22 JSON keys'
	said '^#   comm: size$'
	said '^#   sample: size read.values.id$'
	through 0 .
	said_exactly '  1: a: Ok' '  2: b: Ok' '2 passed, 0 failed, 0 skipped'
}

# A key that could not be required would be missing from the summary too.
test_json_keys_of_the_corpus_can_all_be_required() {
	local case

	for case in "$root"/corpus/*.yaml; do
		gen "$case" -o - 2>/dev/null | verify - --format json 2>/dev/null || true
	done | jq -r '.type as $type | paths | [$type, (.[] | strings)] | join(".")' | sort -u >keys
	(($(wc -l <keys) > 300))
	mixed_case
	through 0 . --require "$(paste -sd , keys)"
}
