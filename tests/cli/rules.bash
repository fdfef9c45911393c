# shellcheck shell=bash
# What verify --check says of files that it can read, and perf will not.

# The one ATTR is at 16, and other records start at 160.
test_rules_for_records() {
	findings_are 'pipe: true, abi: legacy' <<-'EOF'
		records: [cpu_map: {kind: range, start_cpu: 32766, end_cpu: 32766}, cpu_map: [32766, -1]]|
		records: [cpu_map: {kind: range, end_cpu: 32767}]|error: cpu-map-cpu-invalid: offset 168, record CPU_MAP: found CPU 32767, expected one below 32767
		records: [event_update: {kind: cpus, cpus: {kind: range, start_cpu: 2, end_cpu: 1}}]|error: event-update-range-backward: offset 190, record EVENT_UPDATE, field end_cpu: found 1, expected at least start_cpu, 2
		records: [stat: {id: 0}, stat: {id: 1}]|
		records: [stat: {id: 2}, stat: {id: 3}]|warning: stat-id-unlisted: offset 168, record STAT, field id: found 2, expected an id of the one event
		events: [{ids: []}], records: [stat: {id: 2}]|
		events: [], records: [stat: {id: 0}]|error: stat-id-unknown: offset 24, record STAT, field id: found 0, expected the id of an event
		records: [id_index: [{id: 1}, {id: 2}, {id: 3}]]|error: id-index-id-unknown: offset 208, record ID_INDEX, field entries[1].id: found 2, expected the id of an event
		records: [feature: {feature: 0x7ffffffe, data: '01'}]|
		records: [feature: {feature: 0x7fffffff, data: '01'}]|error: feature-number-invalid: offset 168, record FEATURE, field feature: found 2147483647, expected 1 to 2147483646
		records: [finished_round: {tail: '00', repeat: 2}]|warning: record-unpadded: offset 166, record FINISHED_ROUND, field size: found 9, expected a multiple of 8; perf 7.2 stops here
		records: [record: {type: 200, tail: '00'}]|note: record-type-unknown: offset 160, record, field type: type 200 is not known; such records are kept as bytes|warning: record-unpadded: offset 166, record, field size: found 9, expected a multiple of 8; perf 7.2 stops here
		records: [mmap2: {filename: /a, prot: null}]|warning: mmap2-without-prot: offset 224, record MMAP2, field prot: found the file's name, expected prot and flags; perf loses the name's first 8 bytes
	EOF
}

test_rules_for_samples() {
	findings_are 'pipe: true' <<-'EOF'
		events: [{sample_type: [ip]}], records: [sample: {tail: '0000000000000000', repeat: 2}]|warning: sample-surplus: offset 176, record SAMPLE, field tail: found 8 bytes after the last field, expected none
		events: [{sample_type: [callchain]}], records: [sample: {callchain: [1], tail: '0000000000000000'}]|warning: sample-surplus: offset 184, record SAMPLE, field tail: found 8 bytes after the last field, expected none
		events: [{sample_type: [0x40000000]}], records: [sample: {tail: '0000000000000000'}]|note: attr-bits-unknown: offset 48, attr, field sample_type: bits 0x40000000 are not known; their fields are kept as bytes
		events: [{sample_type: [read], read_format: [id]}], records: [sample: {read: {id: 1}}, sample: {read: {id: 2}}]|warning: sample-read-id-unknown: offset 184, record SAMPLE, field read.id: found 2, expected the id of an event; perf leaves the count out
		events: [{sample_type: [read], read_format: [group, id]}], records: [sample: {read: {values: [{id: 1}, {id: 2}]}}]|warning: sample-read-id-unknown: offset 160, record SAMPLE, field read.values[1].id: found 2, expected the id of an event; perf leaves the count out
		events: [{sample_type: [branch_stack], branch_sample_type: [hw_index]}], records: [sample: {branch_stack: [], hw_idx: null}]|warning: sample-without-hw-idx: offset 160, record SAMPLE, field hw_idx: found an empty branch stack without it, expected it as the attr says; perf misreads the sample
		events: [{sample_type: [cpu]}], records: [sample: {cpu: 4095}, sample: {cpu: -1}, sample: {cpu: 4096}, sample: {cpu: 4097}]|warning: cpu-beyond-nrcpus: offset 192, record SAMPLE, field cpu: found 4096, expected one below 4096 (this is the first)
		events: [{sample_type: [cpu]}], features: {nrcpus: 2}, records: [lost: {cpu: 1}, lost: {cpu: 2}]|warning: cpu-beyond-nrcpus: offset 216, record LOST, field cpu: found 2, expected one below 2 (this is the first)
	EOF
}

# The first FEATURE is at 160, with its contents at 176.
test_rules_for_the_header_of_a_pipe() {
	findings_are 'pipe: true, abi: legacy' <<-'EOF'
		overrides: {'records[0].size': 76, 'records[0].attr.size': 68, file.size: 92}|error: attr-size-unaligned: offset 28, attr, field size: found 68, expected a multiple of 8
		events: [{name: a, type: 2, config: 7}]|warning: attr-without-format: offset 32, attr, field config: found tracepoint 7, expected tracing data with its format
		events: [{branch_sample_type: [0x4000000000000000], sample_type: [ip]}]|
		events: [{flags: [0x4000000000000000]}], features: {event_desc: auto}|note: attr-bits-unknown: offset 64, attr, field flags: bits 0x4000000000000000 are not known; their fields are kept as bytes|warning: feature-event-desc-bits-unknown: offset 176, feature event_desc, field events[0].attr.flags: found bits 0x4000000000000000, expected those that perf 7.2 knows; it ignores the feature
		events: [], features: {event_desc: auto}|warning: feature-event-desc-no-events: offset 32, feature event_desc, field events.nr: found 0, expected at least 1; perf ignores the feature
		features: {nrcpus: {available: 1048576, online: 1}}|
		features: {nrcpus: {available: 1048577, online: 1}}|error: feature-nrcpus-too-many: offset 176, feature nrcpus, field available: found 1048577, expected at most 1048576
		records: [lost, feature: {feature: 20, data: '02000000 00000000'}]|error: feature-cache-version-unknown: offset 200, feature cache, field version: found 2, expected 1
		records: [feature: {feature: 13, data: '00000000 00000000'}, feature: {feature: 7, data: '01000000 01000000'}]|error: feature-cpu-topology-nrcpus-missing: offset 176, feature cpu_topology: found no available CPU, expected the nrcpus feature to count some first
		features: {nrcpus: {available: 1, online: 2}, cpu_topology: {}}|error: feature-nrcpus-online-overflow: offset 180, feature nrcpus, field online: found 2, expected at most 1
		features: {nrcpus: 1, cpu_topology: {sockets: ['0'], cores: ['0', '1']}}|error: feature-cpu-topology-too-many: offset 200, feature cpu_topology, field cores: found 2, expected at most 1
		features: {numa_topology: [{cpus: '0-3,8,32766'}, {cpus: ''}]}|
		features: {numa_topology: [{cpus: '0'}, {cpus: '1,,2'}]}|error: feature-numa-topology-cpus-invalid: offset 176, feature numa_topology, field nodes[1].cpus: found '1,,2', expected a list such as 0-3,8
		features: {numa_topology: [{cpus: '0-32767'}]}|error: feature-numa-topology-cpus-invalid: offset 176, feature numa_topology, field nodes[0].cpus: found '0-32767', expected a list such as 0-3,8
		events: [a, b], features: {group_desc: [{members: 1}, {leader: 1, members: 1}]}|
		sections: [features, attrs, data], features: {group_desc: [{members: 1}]}|warning: feature-group-desc-before-attrs: offset 32, feature group_desc: found no event yet, expected the ATTR records first; perf stops here
		features: {bpf_prog_info: {count: 1, data: '01000000 02000000 0000000000000000 aa bbbb'}}|
		features: {bpf_prog_info: {count: 1, data: '01000000 10000000 0000000000000000 aa bbbb'}}|error: feature-bpf-prog-info-overflow: offset 176, feature bpf_prog_info, field count: found 1, expected at most 0
		features: {nrcpus: 2, cpu_domain_info: {cpus: [{cpu: 1}, {cpu: 1}]}}|error: feature-cpu-domain-info-cpu-invalid: offset 200, feature cpu_domain_info, field cpus[1].cpu: found 1, expected one below 2 that no earlier entry has
		features: {nrcpus: 1, cpu_domain_info: {max_domains: 64, cpus: [{domains: [{domain: 63}, {domain: 63}]}]}}|error: feature-cpu-domain-info-domain-invalid: offset 200, feature cpu_domain_info, field cpus[0].domains[1].domain: found 63, expected one below 64 that no earlier entry has
		features: {nrcpus: 1, cpu_domain_info: {max_domains: 65}}|error: feature-cpu-domain-info-too-many: offset 200, feature cpu_domain_info, field max_domains: found 65, expected at most 64
		features: {compressed: {mmap_len: 0}}|warning: feature-compressed-unused: offset 176, feature compressed, field mmap_len: found 0 and no compressed data, expected no such feature; perf 7.2 refuses it
	EOF
}

# The attr is at 112. Without records, a single feature has its contents at 272.
test_rules_for_the_header_of_a_file() {
	findings_are 'abi: legacy' <<-'EOF'
		magic: PERFFILE, attr_size: 104|
		attr_size: 144|
		overrides: {'events[0].attr.size': 120}|warning: attr-smaller-than-entry: offset 116, attr, field size: found 120, expected 128 as the header's attr_size says; perf looks for the ids in the wrong place
		overrides: {'events[0].ids.offset': 257, 'events[0].ids.size': 0}|error: ids-offset-past-end: offset 240, ids, field offset: found 0 bytes at 257, expected them within the file's 256
		events: [], overrides: {header.attrs.offset: 103}|error: attrs-overlap: offset 24, attrs, field offset: found 103, expected it outside the header section (0 to 104)
		events: [{name: a, type: 2, config: 7}], features: {stat: {}}|warning: attr-without-format: offset 120, attr, field config: found tracepoint 7, expected tracing data with its format
		features: {cpudesc: {empty: true}}|warning: feature-cpudesc-empty: offset 272, feature cpudesc: found no bytes, expected its fields; perf 7.2 may refuse the file
		features: {build_id: {empty: true}, branch_stack: {}}|
		features: {event_desc: auto}, overrides: {features.event_desc.attr_size: 56}|warning: feature-event-desc-attr-size-short: offset 276, feature event_desc, field attr_size: found 56, expected at least 128; perf ignores the feature
		features: {build_id: [{filename: /a, filename.room: 4096}]}|warning: feature-build-id-name-too-long: offset 272, feature build_id, field files[0].filename: found 4096 bytes, expected fewer than 4096; perf reads no further entry
	EOF
}

# list_of COUNT ITEM
list_of() {
	yes -- "$2" | head -n "$1" | paste -sd , || true
}

test_rules_for_long_lists() {
	findings_are 'abi: legacy' <<-EOF
		features: {cpu_pmu_caps: [$(list_of 512 {})]}|
		features: {cpu_pmu_caps: [$(list_of 513 {})]}|error: feature-cpu-pmu-caps-too-many: offset 272, feature cpu_pmu_caps, field caps: found 513, expected at most 512
		features: {pmu_caps: [{}, {caps: [$(list_of 513 {})]}]}|error: feature-pmu-caps-too-many: offset 272, feature pmu_caps, field pmus[1].caps: found 513, expected at most 512
		features: {pmu_mappings: [$(list_of 4097 {})]}|error: feature-pmu-mappings-too-many: offset 272, feature pmu_mappings, field pmus: found 4097, expected at most 4096
		records: [cpu_map: {kind: mask, long_size: 4, mask: [$(list_of 1023 0), 0x40000000]}]|
		records: [cpu_map: {kind: mask, long_size: 8, mask: [$(list_of 512 0), 2]}]|error: cpu-map-cpu-invalid: offset 264, record CPU_MAP: found CPU 32769, expected one below 32767
	EOF
}

test_rules_for_a_directory() {
	echo 'records: [lost, file: data.0, lost]' | gen - -o rec
	exits 0 verify --strict rec
	exits 1 verify --check rec/data
	said 'error: feature-dir-format-in-plain-file: '
	rm rec/data.0
	exits 1 verify --check rec
	said '^rec/data: error: feature-dir-format-parts-missing: '
	echo '{features: {dir_format: 2}, records: [lost, file: data.0, lost]}' | gen - -o rec
	exits 1 verify --check rec
	said 'feature-dir-format-version-unknown: .* found 2, expected 1$'
}

test_rules_leave_the_other_formats_alone() {
	local name

	for name in feature-cache-version-unknown attr-tracing-data-missing id-index-id-unknown; do
		gen --defect "$name"
		exits 0 verify
		said PERF_RECORD_SAMPLE
		[[ $(<said) != *"$name"* ]]
	done
}

test_file_without_events_breaks_no_rules() {
	echo '{events: [], records: [schedstat_cpu]}' | gen -
	exits 0 verify --strict
	exits 0 verify
	said PERF_RECORD_SCHEDSTAT_CPU
}
