# shellcheck shell=bash
# Scenarios that only the commands can show: flags, files and trace formats.

# same_file 'FLAGS' SCENARIO
same_file() {
	# shellcheck disable=SC2086 # several flags
	gen $1 -o from-flags
	gen - -o from-yaml <<<"$2"
	cmp from-flags from-yaml
}

test_record_flags_are_a_scenario() {
	same_file '--comm a#b --lost 1' 'records: [comm: "a#b", lost]'
	same_file '--lost 2' 'records: [comm: {time: 0}, lost: 2]'
	same_file '--pid 5 --cpu 1 --lost 1 --tid 6 --time 2 --read 3' \
		'records: [defaults: {pid: 5, cpu: 1}, comm: {time: 0}, lost, read: {tid: 6, time: 2, value: 3}]'
	same_file '--tid 6 --pid 5 --pid 7 --exit 7' 'records: [defaults: {pid: 7}, comm: {time: 0}, exit]'
	exits 0 gen --lost '{pid: 5, tid: 6, cpu: 1}' -o a
	gen - -o b <<<'records: [comm: {time: 0, pid: 5, tid: 6}, lost: {pid: 5, tid: 6, cpu: 1}]'
	cmp a b
	exits 0 gen --fork '{pid: 5}' -o a
	gen - -o b <<<'records: [comm: {time: 0}, fork: 5]'
	cmp a b
	echo 'records: [lost: 1]' >s.yaml
	same_file 's.yaml --lost 2' 'records: [lost: 1, lost: 2]'
	exits 2 gen --lost 1 --cpu 2
	said_exactly 'gen: --cpu applies to the records after it, and none follows'
	exits 2 gen --lost a
	said '^gen: --lost: lost: found .a., expected a number'
	exits 2 gen --lost '{tiem: 1}'
	said_exactly "gen: --lost:1:2: unknown key 'tiem'; the nearest is 'time'"
}

# probe_with KEYS: a scenario with one sample of a tracepoint with every kind of field.
probe_with() {
	printf 'events:\n- name: own:probe\n  format: "name: probe\\nID: 77\\nformat:\\n'
	printf '\\tfield:%s;\\toffset:%d;\\tsize:%d;\\tsigned:0;\\n' \
		'unsigned short common_type' 0 2 'int common_pid' 4 4
	printf '\\n'
	printf '\\tfield:%s;\\toffset:%d;\\tsize:%d;\\tsigned:0;\\n' 'pid_t pid' 8 4 'short pair[2]' 12 4 \
		'char word[4]' 16 4 '__data_loc char[] path' 20 4 'u8 tiny' 24 1
	printf '\\nprint fmt: \\"%%d\\", REC->pid\\n"\nrecords: [sample: {%s}]\n' "$1"
}

test_fields_of_a_tracepoint_go_where_its_format_says() {
	local fields raw endian

	while IFS='|' read -r endian fields raw; do
		probe_with "tid: 5, fields: {$fields}" | gen - --endian "$endian" -o a
		probe_with "tid: 5, raw: '$raw'" | gen - --endian "$endian" -o b
		cmp a b
	done <<-'EOF'
		little||4d000000 05000000 05000000 00000000 00000000 00000000 00
		big||004d0000 00000005 00000005 00000000 00000000 00000000 00
		little|common_type: 1, common_pid: 2, pid: 3, pair: [-1, 4], word: abc, path: de, tiny: 6|01000000 02000000 03000000 ffff0400 61626300 19000300 06 646500
		big|pair: [4], path: de|004d0000 00000005 00000005 00040000 00000000 00030019 00 646500
	EOF
}

test_field_of_a_tracepoint_must_fit() {
	local fields error

	while IFS='|' read -r fields error; do
		probe_with "fields: $fields" >s.yaml
		exits 2 gen s.yaml
		said "$error\$"
	done <<-'EOF'
		[1]|fields: found a list, expected a mapping
		{tiny: 256}|tiny: found '256', expected a number that fits 1 bytes
		{word: abcd}|word: found 'abcd', expected text of fewer than 4 bytes
		{word: {a: 1}}|word: found a mapping, expected text of fewer than 4 bytes
		{pair: 1}|pair: found '1', expected a list that fits 4 bytes
		{pair: [1, 2, 3]}|expected a list that fits 4 bytes
		{pair: [65536]}|found '65536', expected a number that fits 2 bytes
		{}, raw: '00'|with raw in its sample_type, and no 'raw' key
	EOF
}

test_binaries_are_not_written_through_a_link() {
	echo 'binaries: [{path: /bin/app}]' >s.yaml
	mkdir -p one two/bin elsewhere
	ln -s ../elsewhere one/bin
	ln -s ../../elsewhere/app two/bin/app
	exits 2 gen s.yaml --symfs one
	said_exactly 'gen: one/bin is a link or a special file; nothing is written through it'
	exits 2 gen s.yaml --symfs two
	said_exactly 'gen: two/bin/app is a link or a special file; nothing is written through it'
	[[ -z $(ls elsewhere) ]]
}

test_edited_records_get_new_blocks() {
	local edit

	echo 'records: [lost: 11, file: data.0, lost: 12, lost: 13, file: data.1, lost: 14]' | gen - -z -o rec
	verify rec --format yaml >made.yaml
	gen made.yaml -o again
	diff -r rec again
	# A level that is not the stated one makes the YAML keep each block's bytes.
	gen - -z -o f <<<'{features: {compressed: {level: 9}}, records: [comm: {repeat: 99}, lost: 11, lost: 12], overrides: {features.compressed.level: -9}}'
	verify f --format yaml >kept.yaml
	grep -q 'compressed: {records: 101, data: ' kept.yaml
	for edit in 's/lost: 12/lost: 13/' '/lost: 12/d'; do
		sed "$edit" kept.yaml | gen - -o edited
		verify f | sed "${edit//: / }" | diff - <(verify edited)
	done
	sed 's/lost: 12/lost: 13/; $a- file: data.0\n- lost: 14' kept.yaml | gen - -o edited
	[[ $(verify edited --file-order | grep -o 'lost [0-9]*$' | xargs) == 'lost 11 lost 13 lost 14' ]]
}

test_block_size_cuts_the_stream() {
	echo '{abi: legacy, block_size: 24, records: [lost: {repeat: 3}, finished_round]}' | gen - -z
	verify --format stats >said
	said ' COMPRESSED events: +3 '
	echo '{abi: legacy, block_size: 25, records: [lost: {repeat: 4}]}' | gen - --compress zstd2
	verify --format stats >said
	said ' COMPRESSED2 events: +4 '
	said ' LOST events: +4 '
	# 32 KiB are 1,024 records of 32 bytes.
	echo '{abi: legacy, records: [fork: {repeat: 2049}]}' | gen - -z
	verify --format stats >said
	said ' COMPRESSED events: +3 '
}

test_what_is_no_record_is_spelled_as_text_or_bytes() {
	local item

	for item in 'text: some words' 'bytes: "6100"' 'bytes: "61ff"'; do
		gen - <<<"records: [$item]"
		exits 1 verify --format yaml
		said "^- $item\$"
	done
	gen - -o rec <<<'records: [file: data.0]'
	mv rec/data.0 $'rec/data.\xff'
	exits 2 verify rec --format yaml
	said "the file's name is not UTF-8$"
}
