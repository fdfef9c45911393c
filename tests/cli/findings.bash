# shellcheck shell=bash
# What verify --check says, with every offset, field and figure.
: "${root:?}"

# The usual file has a header of 104 bytes, an id, an attr entry of 144, and
# from 256 on a COMM of 56, an MMAP of 80 and a SAMPLE of 48. A defect's own
# record follows at 440; or the feature table does, with features from 536 on.
test_each_defect_has_one_exact_fault() {
	local name

	while IFS=: read -r name _; do
		gen --defect "$name" -o f
		exits 1 verify --check f
		sed -n 's/^f: error: //p' said
	done <"$root/tests/cli/defects.txt" >found
	diff "$root/tests/cli/defects.txt" found
}

test_defect_that_cannot_be_made() {
	exits 2 gen --defect comm-unterminatd
	said_exactly "gen: unknown defect 'comm-unterminatd'; the nearest is 'comm-unterminated'; see gen --list-defects"
	exits 2 gen --defect trailing-text --no-pipe
	said_exactly 'gen: trailing-text needs pipe: true'
	exits 2 gen --defect compressed-cut --no-compress
	said_exactly 'gen: compressed-cut needs compress: zstd'
}

# findings_are KEYS: reads rows of more keys, and after a '|' the findings that
# they give, less the file's name and the offset in hex.
findings_are() {
	local keys expected wrong=0

	while IFS='|' read -r keys expected; do
		echo "{default_features: false, $1, $keys}" | gen - -o f
		verify --check f >said || (($? == 1))
		sed -Ei 's/^f: //; s/ \(0x[0-9a-f]+\)//' said
		[[ $(paste -sd '|' said) == "$expected" ]] && continue
		echo "$keys"
		cat said
		wrong=1
	done
	((!wrong))
}

# The one ATTR is at 16, and other records start at 160.
test_findings_in_a_pipe() {
	findings_are 'pipe: true, abi: legacy' <<-'EOF'
		records: [bytes: '02']|error: record-header-cut: offset 160, record, field type: found 1 bytes, expected a header of 8
		records: [bytes: '02000000 0000 18']|error: record-header-cut: offset 160, record, field type: found 7 bytes, expected a header of 8
		records: [bytes: '02000000 0000 0700']|error: record-size-short: offset 166, record LOST, field size: found 7, expected at least 8
		records: [bytes: '02000000 0000 0900']|error: record-size-past-end: offset 166, record LOST, field size: found 9, expected at most the 8 bytes that are left
		records: [bytes: '50000000 0000 0700']|error: record-size-short: offset 166, record FEATURE, field size: found 7, expected at least 8
		records: [bytes: '50000000 0000 1000']|error: record-size-past-end: offset 166, record FEATURE, field size: found 16, expected at most the 8 bytes that are left
		records: [bytes: '02000000 0000 1700', bytes: '000000000000000000000000000000']|error: lost-short: offset 176, record LOST, field lost: found 7 bytes left, expected 8
		records: [bytes: '03000000 0000 1000 0000000000000000']|error: comm-short: offset 176, record COMM, field comm: found 0 bytes left, expected 1
		records: [text: "1234567 \t1234567\x01"]|error: trailing-text: offset 160, record, field type: text follows the data: found '1234567 \x091234567\x01', expected a record
		records: [text: "123456789012345\x01"]|error: record-type-invalid: offset 160, record, field type: found 0x34333231, expected a record type
		records: [text: 1234567890123456789012345678901234567890cut]|error: trailing-text: offset 160, record, field type: text follows the data: found '1234567890123456789012345678901234567890', expected a record
		records: [bytes: '00000000 0000 0800', bytes: '00000000 0000 0800']|error: record-type-zero: offset 160, record, field type: found 0, expected a record type|error: record-type-zero: offset 168, record, field type: found 0, expected a record type
		records: [bytes: '02000000 0000 0000', lost: {repeat: 20000}, bytes: '00000000 0000 0800']|error: record-size-zero: offset 166, record LOST, field size: found 0, expected at least 8
		records: [record: {type: 200}, record: {type: 200}, record: {type: 201}]|note: record-type-unknown: offset 160, record, field type: type 200 is not known; such records are kept as bytes|note: record-type-unknown: offset 176, record, field type: type 201 is not known; such records are kept as bytes
		records: [feature: {feature: 255, data: '01', repeat: 2}, feature: {feature: 256, data: '01'}]|note: feature-unknown: offset 176, feature: feature 255 is not known; it is kept as bytes
		records: [lost, feature: {feature: 7, data: '01000000 02000000'}, finished_round: {tail: '00'}]|error: feature-nrcpus-online-overflow: offset 204, feature nrcpus, field online: found 2, expected at most 1|warning: record-unpadded: offset 214, record FINISHED_ROUND, field size: found 9, expected a multiple of 8; perf 7.2 stops here
		records: [lost, tracing_data: '0000000000000000']|error: tracing-data-invalid: offset 200, tracing data, field magic: found bytes that do not fit, expected the magic
		records: [lost, attr: {attr: {sample_type: [ip], size: 64}, tail: '01'}]|error: ids-size-unaligned: offset 190, record ATTR, field size: found 1 bytes after the last id, expected none|error: attr-id-missing: offset 216, attr, field sample_type: found 0x1, expected id or identifier, since there are several events
		events: [{sample_type: [id]}], records: [attr: {attr: {sample_type: [id], size: 64}, ids: [0, 5, 1, 1]}]|error: ids-duplicate: offset 248, attr, field ids: found 1, expected an id that event 0 does not have
		events: [{sample_type: [id]}], records: [attr: {attr: {sample_type: [id, cpu], flags: [sample_id_all]}}]|error: attr-sample-id-all-mismatch: offset 208, attr, field flags: found sample_id_all 1, expected 0 as in the first attr|error: attr-id-position-mismatch: offset 192, attr, field sample_type: found 0xc0, expected the id where the first attr's 0x40 puts it
		events: [{sample_type: [ip, id]}, {sample_type: [ip, id]}], records: [bytes: '09000000 0000 1000 0000000000000000']|error: sample-short: offset 310, record SAMPLE, field size: found 16, expected room for an id
		events: [{sample_type: [ip, id]}, {sample_type: [ip, id]}], records: [sample: {id: 3}, sample: {id: 0}]|error: sample-id-unknown: offset 320, record SAMPLE, field id: found 3, expected the id of an event
		events: [{sample_type: [0x4000000000000000], read_format: [0x100, id]}]|note: attr-bits-unknown: offset 48, attr, field sample_type: bits 0x4000000000000000 are not known; their fields are kept as bytes|note: attr-bits-unknown: offset 56, attr, field read_format: bits 0x100 are not known; their fields are kept as bytes
		attr_size: 152, events: [{tail: '01'}, {tail: '01'}]|note: attr-tail-unknown: offset 168, attr, field tail: the attr has fields beyond the 144 bytes that are known; they are kept as bytes
		overrides: {'records[0].attr.size': 63}|error: attr-size-short: offset 28, record ATTR, field attr.size: found 63, expected at least 64
		overrides: {'records[0].attr.size': 137}|error: attr-size-overflow: offset 28, record ATTR, field attr.size: found 137, expected at most 136
		overrides: {file.size: 15}|error: header-short: offset 0, header, field magic: found 15 bytes, expected at least 16
		overrides: {file.size: 16}|
		records: [text_poke: {old: '9090', new: '90', new.size: 3}]|error: text-poke-new-overflow: offset 178, record TEXT_POKE, field new.size: found a length of 3, expected at most 2
		records: [mmap2: {build_id: '01', build_id.size: 21}]|error: mmap2-build-id-overflow: offset 200, record MMAP2, field build_id.size: found a length of 21, expected at most 20
		records: [cpu_map: {kind: mask, long_size: 8, mask: [1], mask.nr: 2}]|error: cpu-map-mask-overflow: offset 170, record CPU_MAP, field mask.nr: found a length of 2, expected at most 1
		events: [{sample_type: [stack_user]}], records: [sample: {stack_user: '00', dyn_size: 8}, sample: {stack_user: '00', dyn_size: 9}]|error: sample-dyn-size-overflow: offset 216, record SAMPLE, field dyn_size: found 9, expected at most 8
		records: [auxtrace: {data: '0102', data.size: 3}]|error: auxtrace-past-end: offset 168, record AUXTRACE, field data.size: found 3, expected at most 2
		features: {group_desc: [{members: 2}]}|error: feature-group-desc-members-overflow: offset 176, feature group_desc, field groups: found a group that ends at event 2, expected at most 1
	EOF
}

# The data starts at 256, and so does the feature table if there is none.
test_findings_in_a_file() {
	findings_are 'abi: legacy' <<-'EOF'
		overrides: {header.attr_size: 79}|error: header-attr-size-short: offset 16, header, field attr_size: found 79, expected 80 to 4112
		overrides: {header.attr_size: 4113}|error: header-attr-size-huge: offset 16, header, field attr_size: found 4113, expected 80 to 4112
		attr_size: 4096|warning: attr-size-unknown: offset 116, attr, field size: found 4096, expected at most the 144 that perf 7.2 reads
		attr_size: 64, overrides: {'events[0].attr.size': 0}|
		overrides: {file.size: 103}|error: header-short: offset 8, header, field size: found 103 bytes, expected 104
		overrides: {file.size: 255}|error: attrs-size-past-end: offset 32, attrs, field size: found 144 bytes at 112, expected them within the file's 255
		overrides: {header.data.size: 1}|error: data-size-past-end: offset 48, data, field size: found 1 bytes at 256, expected them within the file's 256
		overrides: {header.data.offset: 257}|error: data-offset-past-end: offset 40, data, field offset: found 0 bytes at 257, expected them within the file's 256
		overrides: {'events[0].ids.offset': 103}|error: ids-overlap: offset 240, ids, field offset: found 103, expected it outside the header section (0 to 104)
		overrides: {'events[0].ids.offset': 105}|error: attrs-overlap: offset 24, attrs, field offset: found 112, expected it outside the ids section (105 to 113)
		overrides: {'events[0].ids.offset': 112}|error: attrs-overlap: offset 24, attrs, field offset: found 112, expected it outside the ids section (112 to 120)
		overrides: {'events[0].ids.offset': 8, 'events[0].ids.size': 0}|
		overrides: {'events[0].ids.offset': 256, 'events[0].ids.size': 0}|
		features: {hostname: a, arch: b}, overrides: {feature_table.hostname.offset: 0, feature_table.hostname.size: 0}|warning: feature-hostname-empty: offset 0, feature hostname: found no bytes, expected its fields; perf 7.2 may refuse the file
		features: {hostname: a}, records: [lost], overrides: {header.data.size: 0, file.size: 271}|error: data-size-zero: offset 48, data, field size: found 0 with 15 bytes after it, expected their size: the recorder did not finish|error: record-size-past-end: offset 262, record LOST, field size: found 24, expected at most the 15 bytes that are left
		features: {hostname: a}, overrides: {file.size: 256}|error: data-size-zero: offset 48, data, field size: found 0 with 0 bytes after it, expected their size: the recorder did not finish
		features: {hostname: a}, records: [lost], overrides: {file.size: 295}|error: feature-table-past-end: offset 280, feature table, field size: found 15 bytes, expected 16
		features: {hostname: a, arch: b}, overrides: {features.hostname.text.size: 65, features.arch.text: '41'}|error: feature-hostname-overflow: offset 288, feature hostname, field text: found a length of 65, expected at most 64|error: feature-arch-unterminated: offset 360, feature arch, field text: found 64 bytes of text, expected a NUL among them
		features: {event_desc: auto}, overrides: {'features.event_desc.events[0].ids.nr': 2}|error: feature-event-desc-events-overflow: offset 408, feature event_desc, field events[0].ids.nr: found a length of 2, expected at most 1
		features: {build_id: [/a]}, overrides: {'features.build_id.files[0].size': 35}|error: feature-build-id-entry-short: offset 278, feature build_id, field files[0].size: found 35, expected 36 to 40
		features: {build_id: [/a]}, overrides: {'features.build_id.files[0].size': 41}|error: feature-build-id-entry-overflow: offset 278, feature build_id, field files[0].size: found 41, expected 36 to 40
		features: {group_desc: [{members: 1}, {leader: 1, members: 1}]}|error: feature-group-desc-members-overflow: offset 272, feature group_desc, field groups: found a group that ends at event 2, expected at most 1
		features: {200: {tail: '01'}}|note: feature-unknown: offset 272, feature: feature 200 is not known; it is kept as bytes
		compress: zstd, features: {compressed: {mmap_len: 4096}}, records: [lost: {repeat: 170}, finished_round, lost]|
		compress: zstd, features: {compressed: {mmap_len: 23}}, records: [lost]|error: compressed-oversized: offset 256, record COMPRESSED, field data: found at least 24 bytes in one block, expected at most mmap_len, 23
		compress: zstd, features: {compressed: {}}, records: [compressed: {records: 1}, bytes: '02000000 0000 1800']|error: compressed-cut: offset 256 in compressed data, record LOST, field size: found 24, expected at most the 8 bytes that are left
		compress: zstd, features: {compressed: {}}, records: [compressed: {records: 2}, lost, bytes: '02000000 0000 0800']|error: lost-short: offset 256 in compressed data, record LOST, field id: found 0 bytes left, expected 8
		compress: zstd, features: {compressed: {}}, records: [compressed: {records: 1}, text: abcdefgh]|error: record-type-invalid: offset 256 in compressed data, record, field type: found 0x64636261, expected a record type
		compress: zstd, features: {compressed: {}}, records: [compressed: {records: 2}, auxtrace, bytes: '00000000 0000 0800']|error: compressed-nested: offset 256 in compressed data, record AUXTRACE, field type: found it inside compressed data, expected it outside
		features: {compressed: {}}, records: [compressed: '00000000', compressed: '00000000']|error: compressed-corrupt: offset 256, record COMPRESSED, field data: found 'Unknown frame descriptor', expected a zstd stream
	EOF
}

# A SAMPLE here has 32 bytes, and an EXIT 48.
test_what_is_odd_is_said_once() {
	findings_are 'pipe: true' <<-'EOF'
		events: [{sample_type: [ip, tid, time]}], records: [sample: 5, sample: 6]|warning: sample-outside-maps: offset 160, record SAMPLE, field ip: found 0x5, expected an address in a map of its process (this is the first)
		events: [{sample_type: [ip, tid, time]}], records: [sample: {ip: 5, misc: hypervisor}, sample: {ip: 6, misc: kernel}]|warning: sample-outside-maps: offset 192, record SAMPLE, field ip: found 0x6, expected an address in a map of the kernel (this is the first)
		events: [{sample_type: [ip]}], records: [sample]|
		events: [{sample_type: [tid]}], records: [sample]|
		events: [{sample_type: [tid, time]}], records: [exit: {pid: 6, tid: -7}, exit: 8]|warning: exit-of-unknown-thread: offset 160, record EXIT, field tid: found -7, expected a thread that an earlier record names (this is the first)
		records: [lost: {time: 5}, finished_round, finished_round, lost: {time: 5}, lost: {time: 4}, lost: {time: 3}]|warning: time-goes-back: offset 272, record LOST, field time: found 4000000000 ns, expected at least 5000000000, which an earlier round delivered
		events: [{write_backward: true}], records: [lost: {time: 5}, finished_round, finished_round, lost: {time: 4}]|
		records: [comm: {pid: 7}, exit: 7]|
		abi: all-timed, records: [exit: 7]|
	EOF
}

test_only_ten_findings_of_a_name_are_shown() {
	echo "records: [repeat: {count: 12, records: [bytes: '00000000 0000 0800']}, exit]" | gen -
	exits 1 verify --check
	[[ $(grep -c record-type-zero said) == 10 && $(wc -l <said) == 12 ]]
	said exit-of-unknown-thread
	said '^and 2 more findings with these names$'
}

test_bytes_are_shown_for_the_first_32_findings() {
	seq -f '- record: {type: %g}' 200 209 | sed '1i records:' >s.yaml
	for type in 01 02 03; do
		echo "- repeat: {count: 9, records: [bytes: '${type}000000 0000 0800']}"
	done >>s.yaml
	gen s.yaml
	exits 1 verify --check -v
	[[ $(grep -c '^perf.data: ' said) == 37 && $(grep -c '^  >' said) == 32 ]]
}

test_bytes_around_a_fault() {
	gen - --pipe --abi legacy -o f <<-'EOF'
		default_features: false
		records: [lost: 7, comm: abcdefghi, bytes: '01020304 05060708 090a']
		overrides: {'records[2].comm': '41'}
	EOF
	exits 1 verify --check -v f
	said_exactly <<-'EOF'
		f: error: comm-unterminated: offset 200 (0xc8), record COMM, field comm: found 16 bytes of text, expected a NUL among them
		    000000a8  01 00 00 00 00 00 00 00  records[1].id = 1
		    000000b0  07 00 00 00 00 00 00 00  records[1].lost = 7
		    000000b8  03 00 00 00              records[2].type = 3
		    000000bc  00 00                    records[2].misc = 0
		    000000be  20 00                    records[2].size = 32
		    000000c0  e8 03 00 00              records[2].pid = 1000
		    000000c4  e8 03 00 00              records[2].tid = 1000
		  > 000000c8  41 41 41 41 41 41 41 41  records[2].comm
		    000000d0  41 41 41 41 41 41 41 41
		    000000d8  01 02 03 04 05 06 07 08
		    000000e0  09 0a
		f: error: record-type-invalid: offset 216 (0xd8), record, field type: found 0x4030201, expected a record type
		    000000b8  03 00 00 00              records[2].type = 3
		    000000bc  00 00                    records[2].misc = 0
		    000000be  20 00                    records[2].size = 32
		    000000c0  e8 03 00 00              records[2].pid = 1000
		    000000c4  e8 03 00 00              records[2].tid = 1000
		    000000c8  41 41 41 41 41 41 41 41  records[2].comm
		    000000d0  41 41 41 41 41 41 41 41
		  > 000000d8  01 02 03 04 05 06 07 08
		    000000e0  09 0a
	EOF
}

test_parts_are_read_in_the_order_of_their_numbers() {
	echo 'records: [lost: 1, file: data.10, lost: 10, file: data.2, lost: 2, file: data.3]' | gen - -o rec
	mkdir rec/data.4
	touch rec/other
	[[ $(verify rec --file-order | grep -o 'lost [0-9]*$' | xargs) == 'lost 1 lost 2 lost 10' ]]
	printf '\2\0\0\0\0\0\0\0' | tee -a rec/data.2 >rec/data.3
	exits 1 verify --check -v rec
	said_exactly <<-'EOF'
		rec/data.2: error: record-size-zero: offset 54 (0x36), record LOST, field size: found 0, expected at least 8
		rec/data.3: error: record-size-zero: offset 6 (0x6), record LOST, field size: found 0, expected at least 8
	EOF
	mkfifo rec/data.5
	exits 2 verify --check rec
	said '^verify: rec/data.5: not a regular file that can be read$'
}

test_each_part_is_a_zstd_stream_of_its_own() {
	echo 'records: [lost: 1, file: data.0, lost: 2, file: data.1, lost: 3]' | gen - -z -o rec
	printf '\x51\0\0\0\0\0\x0c\0\0\0\0\0' >rec/data.0
	exits 1 verify rec --file-order
	said 'lost 1'
	said 'rec/data.0: error: compressed-corrupt: offset 0 '
	exits 1 verify --check rec
	[[ $(wc -l <said) == 1 ]]
}

test_directory_without_the_feature_has_no_parts() {
	mkdir rec
	gen --lost 1 -o rec/data
	echo junk >rec/data.0
	exits 0 verify --strict rec
}

test_file_with_sections_on_a_pipe() {
	gen --random 10000 --no-pipe
	verify >expected
	verify - < <(cat perf.data) | cmp - expected
	exits 1 verify --check - < <(head -c 1000 perf.data)
	said "^standard input: error: data-size-past-end: .* within the file's 1000$"
}

test_bad_record_is_stepped_over() {
	local bad flags format

	for bad in '03000000 0000 0800' '00000000 0000 0800' 'efbeadde 0000 1000 0000000000000000'; do
		for flags in --no-pipe --pipe -z; do
			echo "records: [sample: 1, bytes: '$bad', sample: 2]" | gen - "$flags" -o f
			for format in fprintf json script; do
				exits 1 verify f --format "$format"
				[[ $(grep -c ': error: ' said) == 1 && $(grep -vc '^verify: ' said) == 2 ]]
			done
			exits 1 verify f --format stats
			said 'SAMPLE events: +2 '
		done
	done
}

test_size_that_leads_nowhere_ends_the_read() {
	echo "records: [lost: 1, bytes: 'efbeadde 0000 1000', lost: 2]" | gen - -o f
	exits 1 verify f
	[[ $(grep -c PERF_RECORD_LOST said) == 1 && $(grep -c ': error: ' said) == 1 ]]
}

test_bad_attr_in_a_pipe_costs_only_its_own_samples() {
	gen - --pipe -o f <<-'EOF'
		events: [cycles, instructions]
		records: [sample: {event: instructions, ip: 0xbad}, sample: {event: cycles, ip: 0x600d}]
		overrides: {'records[1].attr.size': 8}
	EOF
	exits 1 verify f --format script -F ip
	[[ $(grep -v '^verify: ' said | xargs) == 600d && $(grep -c ': error: ' said) == 1 ]]
}

test_findings_that_are_not_shown_are_counted() {
	echo "records: [repeat: {count: 1000, records: [bytes: '00000000 0000 0800']}]" | gen -
	exits 1 verify
	said "^verify: and $((1000 - $(grep -c record-type-zero said))) more findings$"
}

# Each sample has an ip, a count of 0 branches, and a weight. The second has an index too.
test_empty_branch_stack_may_lack_its_index() {
	gen - <<-'EOF'
		events: [{sample_type: [ip, branch_stack, weight], branch_sample_type: [any, hw_index]}]
		records:
		  - bytes: '09000000 0200 2000 0100000000000000 0000000000000000 0500000000000000'
		  - bytes: '09000000 0200 2800 0200000000000000 0000000000000000 ffffffffffffffff 0600000000000000'
	EOF
	exits 0 verify --format script -F ip,weight
	[[ $(xargs <said) == '5 1 6 2' ]]
}
