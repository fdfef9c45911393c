# shellcheck shell=bash
# What --format script makes of threads, maps, symbols and options.

# script_lines_are KEYS OPTION...: reads rows of more keys, more options and the
# lines expected, all with '|' between. Runs of spaces count as one.
script_lines_are() {
	local keys options expected wrong=0

	while IFS='|' read -r keys options expected; do
		echo "{$1 $keys}" | gen - -o f
		# shellcheck disable=SC2086 # several options
		verify f --format script "${@:2}" $options >said 2>&1 || (($? == 2))
		[[ $(awk 'NF { $1 = $1; print }' said | paste -sd '|') == "$expected" ]] && continue
		echo "$keys $options"
		cat said
		wrong=1
	done
	((!wrong))
}

test_choice_of_fields() {
	script_lines_are 'events: [cycles, cpu-clock], records: [sample: 1, sample: {event: 1, ip: 2}]' <<-'EOF'
		|-F ip,pid|1000 1|1000 2
		|-F ip -F tid|1000|1000
		|-F ip,cpu -F +period,-cpu|100000 1|100000 2
		|-F ip -F -ip,+ip,+cpu,-cpu|1|2
		|-F hw:ip -F sw:cpu -F trace:pid|1|[000]
		|-F ip -F sw:|1
		|-F ip,trace,dsoff|1 ([unknown])|2 ([unknown])
		|-F time --ns|0.000001000:|0.000002000:
		|-F addr|verify: -F: the samples of cycles have no addr
		|-F ip,+cpu|verify: -F: give every field a + or a -, or none of them
		|-F hard:ip|verify: -F: found 'hard', expected one of hw, sw, trace, raw, break
		|--fields=|verify: -F: found '', expected a list of fields
		|--abi new|verify: abi: found 'new', expected one of sample-id, legacy, all-timed
		|--dialect 5|verify: dialect: found '5', expected one of 3.3, 4.16, 6.1, 6.12, 7.2
		|-F ip --format json|verify: -F picks the fields of --format script, not of json
	EOF
	exits 2 verify f --format script -F pi
	said "^verify: -F: found 'pi', expected one of comm, "
}

test_switches_show_their_records() {
	local switch expected

	gen - <<<'records: [comm, fork: 5, exit: 5, mmap, mmap2, lost, switch, switch_cpu_wide, namespaces,
		cgroup, finished_round, ksymbol, bpf_event, bpf_metadata, text_poke, aux, read]'
	while read -r switch expected; do
		verify --format script "--show-$switch-events" >said
		[[ $(grep -o 'PERF_RECORD_[A-Z0-9_]*' said | cut -c 13- | sort | xargs) == "$expected" ]]
	done <<-'EOF'
		task COMM EXIT FORK
		mmap MMAP MMAP2
		lost LOST
		switch SWITCH SWITCH_CPU_WIDE
		namespace NAMESPACES
		cgroup CGROUP
		round FINISHED_ROUND
		bpf BPF_EVENT BPF_METADATA KSYMBOL
		text-poke KSYMBOL TEXT_POKE
	EOF
}

test_small_fields() {
	script_lines_are '' <<-'EOF'
		records: [sample: {misc: kernel}, sample: {misc: hypervisor}, sample: {misc: guest_user}, sample: {misc: guest_kernel}]|-F misc|K|KUH
		records: [mmap: {data: true}, comm: {exec: true, misc: user}]|-F misc --show-mmap-events|UM PERF_RECORD_MMAP 1000/1000: [0x400000(0x100000) @ 0]: r /perfsynth
		records: [switch, switch: {out: true}, switch: {out: true, preempt: true}]|-F misc --show-switch-events|PERF_RECORD_SWITCH IN|S PERF_RECORD_SWITCH OUT|Sp PERF_RECORD_SWITCH OUT preempt
		records: [sample: {data_page_size: 0, code_page_size: 1024}, sample: {data_page_size: 2097152, code_page_size: 0x20000000000}]|-F data_page_size,code_page_size|N/A 1024B|2M 2048G
		records: [sample: {weight: 0x3000200000001}]|-F weight|844433520066561
		events: [{sample_type: [weight_struct]}], records: [sample: {weight: 0x3000200000001}]|-F weight,ins_lat,retire_lat|1 2 3
		records: [mmap: /a, sample: {branch_stack: [{from: 0x400000, to: 1, mispred: true, type: 15, new_type: 7}]}]|-F brstack,dso|0x400000 (/a)/0x1 ([unknown])/M/-/-/0/ARCH_5/-
		records: [mmap: /a, sample: {branch_stack: [{from: 0x400000, to: 1, type: 14}]}]|-F brstack,dso --dialect 6.1|0x400000(/a)/0x1([unknown])/-/-/-/0/NO_TX
		events: [page-faults], records: [mmap: /a, sample: {addr: 0x400001, misc: kernel}]|-F addr,dso|400001 (/a)
		records: [mmap: /a, sample: {addr: 0x400001}]|-F addr,dso|400001
		records: [sample: {callchain: [hv, 1, user, 2]}, sample: {callchain: [3, guest, 4]}]|-F ip|1|2
		records: [sample: {ip: 5, callchain: [1]}]|-F ip -G|5
		records: [sample: {time: 2, ip: 2}, sample: {time: 1, ip: 1}]|-F ip --file-order|2|1
	EOF
	gen --sample "{callchain: [user, $(seq -s , 128)]}"
	[[ $(verify --format script -F ip | xargs -n 1 | tail -n 1) == 7f ]]
}

# The bits are those of union perf_mem_data_src.
test_data_source() {
	local bits now old

	while IFS=';' read -r bits now old; do
		gen --sample "{data_src: $((bits))}"
		verify --format script -F data_src | cut -c 18- | xargs >said
		verify --format script -F data_src --dialect 6.1 | cut -d '|' -f 3 | xargs >>said
		said_exactly "$now" "$old"
	done <<-'EOF'
		0;|OP No|LVL N/A|SNP N/A|TLB N/A|LCK No|BLK N/A;LVL N/A
		4 | 0x2a << 5 | 0x14 << 19 | 2 << 24;|OP STORE|LVL L1 or L2 hit|SNP Hit or HitM|TLB N/A|LCK Yes|BLK N/A;LVL L1 or L2 hit
		8 | 0x2004 << 5 | 3 << 38 | 2 << 40;|OP PFETCH|LVL Uncached miss|SNP Fwd or Peer|TLB N/A|LCK No|BLK Data;LVL Uncached miss
		16 | 13 << 33 | 1 << 37 | 4 << 43 | 4 << 40;|OP EXEC|LVL Remote board RAM |SNP N/A|TLB N/A|LCK No|BLK Addr;LVL Remote board RAM
		2 | 0x42 << 5 | 4 << 33 | 0x64 << 26 | 6 << 40;|OP LOAD|LVL L4 hit|SNP N/A|TLB Walker or Fault miss|LCK No|BLK Data Addr;LVL L3 or L4 hit
		1 | 8 << 33 | 0x1a << 26 | 1 << 24 | 3 << 40;|OP N/A|LVL Uncached |SNP N/A|TLB L1 or L2 hit|LCK N/A|BLK N/A;LVL L8
		9 << 33 | 0x40 << 5 | 1 << 43;|OP No|LVL core, same node CXL |SNP N/A|TLB N/A|LCK No|BLK N/A;LVL core, same node CXL
		7 << 33;|OP No|LVL Unknown level 7 |SNP N/A|TLB N/A|LCK No|BLK N/A;LVL L7
		5 << 33;|OP No|LVL L2 MHB |SNP N/A|TLB N/A|LCK No|BLK N/A;LVL L5
	EOF
}

test_threads_and_their_maps() {
	script_lines_are 'defaults: {pid: 1, ppid: 1, ip: 0x400000},' -F comm,ip,dso <<-'EOF'
		records: [comm: a, mmap: /a, fork: 2, comm: b, mmap: {filename: /b, start: 0x400000}, sample: {pid: 2}, sample]||a 400000 (/a)|b 400000 (/b)
		records: [fork: {pid: 1, tid: 2}, mmap: /a, sample: {tid: 2}]||:2 400000 (/a)
		records: [comm: {pid: 2, comm: old}, mmap: {pid: 2}, fork: 2, sample: {pid: 2}]||:2 400000 ([unknown])
		records: [comm: {pid: 3, tid: 1, comm: old}, mmap: {pid: 3}, fork: 2, sample: {pid: 2}]||:2 400000 ([unknown])
		records: [comm: a, mmap: /a, fork: 1, sample]||a 400000 (/a)
		records: [comm: a, exit: 1, sample, sample: {pid: 0}]||:1 400000 ([unknown])|swapper 400000 ([unknown])
		records: [mmap: {filename: /a, start: 0x400000, len: 0xffffffffffffffff}, sample: {ip: 0xfffffffffffffffe, misc: user}]||:1 fffffffffffffffe (/a)
		records: [mmap: {pid: -1, start: 0, len: 0, filename: '[kernel.kallsyms]_text'}, sample: {misc: kernel}]||:1 400000 ([kernel.kallsyms])
		records: [ksymbol: {addr: 0x400000, len: 1, name: gone, flags: 1}, sample: {misc: kernel}]||:1 400000 ([unknown])
	EOF
}

test_event_that_comes_late_in_a_pipe() {
	script_lines_are 'pipe: true, events: [{sample_type: [identifier, ip, tid]}],' <<-'EOF'
		records: [sample, attr: {attr: {type: 1, sample_type: [identifier, tid], flags: [sample_id_all]}, ids: [7]}, sample: {id: 7}]|-F -event,-period|:1000 1000 401000 [unknown] ([unknown])|:1000 1000
	EOF
	verify f --format stats >said
	said '^cpu-clock stats:$'
}

test_names_of_mappings() {
	script_lines_are '' -F ip,dso <<-'EOF'
		defaults: {pgoff: 0x1000}, records: [mmap: /a, mmap: '[vdso]', sample: 0x400001, sample: 0x500002]|-F +dsoff|400001 (/a+0x1001)|500002 ([vdso]+0x2)
		records: [mmap: //anon, mmap: '[heap]', mmap: /dev/zero (deleted), sample: 0x400000, sample: 0x500000, sample: 0x600000]||400000 (/tmp/perf-1000.map)|500000 (/tmp/perf-1000.map)|600000 (/tmp/perf-1000.map)
		records: [mmap: /anon_hugepage, mmap: '[stack:1]', mmap: /SYSV0, sample: 0x400000, sample: 0x500000, sample: 0x600000]||400000 (/tmp/perf-1000.map)|500000 (/tmp/perf-1000.map)|600000 (/tmp/perf-1000.map)
		records: [mmap: {filename: '[heap]', data: true}, mmap2: {filename: //anon, prot: read}, sample: 0x400000, sample: 0x500000]||400000 ([heap])|500000 (//anon)
		defaults: {pid: -1}, records: [mmap: /m/snd-a-b.ko.xz, mmap: '[x-y]', mmap: odd, sample: {ip: 0x400000, misc: kernel}, sample: {ip: 0x500000, misc: kernel}, sample: {ip: 0x600000, misc: kernel}]||400000 ([snd_a_b])|500000 ([x-y])|600000 ([unknown])
		features: {build_id: [{filename: /m/a.ko, build_id: '01', misc: 0x8001}]}, records: [mmap: {pid: -1, start: 0xffffffffa0000000, filename: /m/a.ko}, sample: 0xffffffffa0000001]||ffffffffa0000001 (/m/a.ko)
	EOF
}

test_kernel_symbols() {
	local line

	printf '%s\r\n' '0000000000000000 T absent' 'ffffffff81000000 T _text' \
		'ffffffff81000100 w weak' 'ffffffff81000100 t local' \
		'ffffffff81000200 T global' 'ffffffff81000200 t last_listed' \
		'ffffffff81000300 T __underscored' 'ffffffff81000300 T plain' \
		'ffffffff81000400 T short' 'ffffffff81000400 T longest' \
		'ffffffff81000500 R constant' 'ffffffff81000600 t last' >kallsyms
	script_lines_are 'defaults: {filename: "[kernel.kallsyms]_text", len: 0x100000},' -F ip,sym,symoff --kallsyms kallsyms <<-'EOF'
		records: [mmap: {pid: -1, start: 0xffffffff81000000}, sample: 0xffffffff810000ff, sample: 0xffffffff81000100, sample: 0xffffffff81000200]||ffffffff810000ff _text+0xff|ffffffff81000100 local+0x0|ffffffff81000200 last_listed+0x0
		records: [mmap: {pid: -1, start: 0xffffffff81000000}, sample: 0xffffffff81000300, sample: 0xffffffff81000500]||ffffffff81000300 plain+0x0|ffffffff81000500 longest+0x100
		records: [mmap: {pid: -1, start: 0xffffffff81000000}, sample: 0xffffffff81001fff, sample: 0xffffffff81002000]||ffffffff81001fff last+0x19ff|ffffffff81002000 [unknown]
		records: [mmap: {pid: -1, start: 0xffffffff90000000, pgoff: 0xffffffff90000000}, sample: 0xffffffff90000201]||ffffffff90000201 last_listed+0x1
		records: [ksymbol: {addr: 0xffffffffc0000000, len: 16, name: prog}, sample: 0xffffffffc000000f, sample: 0xffffffffc0000010]||ffffffffc000000f prog+0xf|ffffffffc0000010 [unknown]
	EOF
	gen -o f --mmap '{pid: -1, filename: "[kernel.kallsyms]_text", start: 0xffffffff81000000}' --sample 0xffffffff81000000
	exits 2 verify f --format script --kallsyms .
	said "verify: .: not a regular file or a pipe that can be read"
	for line in 'T name' 'ff' 'ff T' 'ff Tt name'; do
		echo "$line" >kallsyms
		exits 0 verify f --format script --kallsyms kallsyms
		said "verify: warning: kallsyms:1: found '$line', expected an address, a type and a name"
		said 'ffffffff81000000 .unknown.'
	done
}

# build_library: lib.so, with each kind of symbol 16 bytes after the one before.
build_library() {
	cat >lib.s <<-'EOF'
		.text
		.globl first, global, label, sized, unsized, resolver
		.weak weak
		.macro function name, size
		.type \name, %function
		.size \name, \size
		\name:
		.endm
		function first, 8
		.skip 16
		function weak, 16
		function a_long_local, 16
		function global, 16
		.skip 16
		function only_local, 16
		.skip 16
		label:
		.skip 16
		function unsized, 0
		function sized, 16
		.skip 16
		.type resolver, %gnu_indirect_function
		.size resolver, 16
		resolver:
		.skip 16
	EOF
	cc -shared -nostdlib -Wl,--build-id=0xab12cd34 -o lib.so lib.s
}

# symbols_at OFFSET...: of the samples at these offsets from lib.so's first symbol.
symbols_at() {
	local offset samples=()

	for offset in "$@"; do
		samples+=(--sample "first+$offset")
	done
	gen --elf --mmap2 "$PWD/lib.so" "${samples[@]}"
	verify --format script -F ip,sym,symoff --symfs root | awk '{ print $2 }' | xargs
}

test_symbols_of_a_real_library() {
	local debug=root/usr/lib/debug/.build-id/ab/12cd34.debug

	build_library
	mkdir -p "root$PWD" "${debug%/*}"
	cp lib.so "root$PWD"
	[[ $(symbols_at 7 8 16 32 63 64 81) == 'first+0x7 [unknown] global+0x0 only_local+0x0 label+0xf unsized+0x0 resolver+0x1' ]]
	verify | grep -F '<ab12cd34>'
	strip "root$PWD/lib.so"
	[[ $(symbols_at 16 32) == 'global+0x0 [unknown]' ]]
	cp lib.so "$debug"
	[[ $(symbols_at 32) == 'only_local+0x0' ]]
}

test_binary_must_have_the_build_id_that_the_header_lists() {
	local id expected

	while read -r id expected; do
		gen - --symfs root <<-EOF
			binaries: [{path: /app, build_id: '0102', symbols: [main]}]
			features: {build_id: [{filename: /other, build_id: ff}, {filename: /app, build_id: '$id', build_id_size: 2}]}
			records: [mmap: /app, sample: main]
		EOF
		exits 0 verify --format script -F ip,sym --symfs root
		said "$expected"
	done <<-'EOF'
		0102ff 400000 main$
		0103 root/app: its build id is not the recorded one
	EOF
	said '400000 \[unknown\]$'
}
