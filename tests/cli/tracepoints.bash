# shellcheck shell=bash
# The catalogue of tracepoints, declarations, and values by name.
: "${root:?}"

# one_sample EVENT FIELDS [GEN FLAGS]: writes the file a.
one_sample() {
	gen --sample "{event: \"$1\", pid: 7, cpu: 3, fields: {$2}}" -o a "${@:3}"
}

# prints EVENT FIELDS TEXT [GEN FLAGS]
prints() {
	one_sample "$1" "$2" "${@:4}"
	[[ $(verify a --format script -F trace 2>&1) == "$3" ]]
}

# has_field DECLARATION OFFSET SIZE: in the format that the file a holds.
has_field() {
	grep -aqF "field:$1;"$'\t'"offset:$2;"$'\t'"size:$3;" a
}

# declares FIELDS [MORE KEYS] [VALUES]: writes s.yaml.
declares() {
	printf '%s\n' "events: [{name: \"demo:e\", fields: \"$1\", ${2-}}]" \
		"records: [{sample: {pid: 7, cpu: 3, fields: {${3-}}}}]" >s.yaml
}

test_every_listed_tracepoint_prints_on_its_architectures() {
	local arch
	for arch in x86_64 i386 aarch64 s390x; do
		gen --list-tracepoints | awk -v arch=$arch '!/#/ || $0 ~ "#.* " arch { print $1 }' >names
		{
			echo events:
			sed 's/.*/  - "&"/' names
			echo records:
			sed 's/.*/  - sample: {event: "&"}/' names
		} >s.yaml
		exits 0 gen s.yaml --arch $arch -o a
		[[ ! -s said ]]
		exits 0 verify a --format script -F event,trace
		(($(wc -l <names) > 80))
		[[ $(awk '{ sub(/:$/, "", $1); print $1 }' said) == "$(cat names)" ]]
		[[ $(grep -c 'FAILED TO PARSE' said) == 0 ]]
	done
}

test_a_tracepoint_is_laid_out_for_the_architecture() {
	one_sample sched:sched_switch ''
	has_field 'long prev_state' 32 8
	has_field 'pid_t next_pid' 56 4
	one_sample sched:sched_switch '' --arch i386
	has_field 'long prev_state' 32 4
	has_field 'pid_t next_pid' 52 4
	one_sample syscalls:sys_enter_read ''
	has_field 'unsigned int fd' 16 8
	one_sample syscalls:sys_enter_read '' --arch arm
	has_field 'unsigned int fd' 12 4
	declares 'int a; u64 b'
	gen s.yaml --arch i386 -o a
	has_field 'u64 b' 12 8
	gen s.yaml --arch arm -o a
	has_field 'u64 b' 16 8
	prints kvm:kvm_entry 'vcpu_pc: 16' 'PC: 0x0000000000000010' --arch aarch64
	exits 2 one_sample kvm:kvm_entry 'vcpu_id: 1' --arch s390x
	said "unknown tracepoint 'kvm:kvm_entry' on s390x"
}

test_the_first_three_tracepoints_keep_their_layout() {
	one_sample sched:sched_stat_runtime '' --bits 32
	has_field 'u64 runtime' 32 8
	echo '{events: [{name: "raw_syscalls:sys_exit", type: 2}], records: [{sample: {fields: {ret: 4}}}]}' >s.yaml
	gen s.yaml -o a
	[[ $(verify a --format script -F trace) == 'NR 0 = 4' ]]
}

test_task_states_are_read_as_they_are_printed() {
	local pair
	for pair in R=0 S=1 D=2 T=4 t=8 X=16 Z=32 P=64 I=128 R+=256 'D|P=66'; do
		prints sched:sched_switch "prev_state: ${pair%=*}" \
			"prev_comm= prev_pid=7 prev_prio=120 prev_state=${pair%=*} ==> next_comm= next_pid=0 next_prio=120"
		mv a by-name
		one_sample sched:sched_switch "prev_state: ${pair#*=}"
		cmp a by-name
	done
}

test_flags_and_symbols_by_name() {
	prints irq:softirq_entry 'vec: NET_RX' 'vec=3 [action=NET_RX]'
	prints irq:irq_handler_exit 'ret: unhandled' 'irq=0 ret=unhandled'
	prints lock:contention_begin 'lock_addr: 16, flags: READ|SPIN|0x100' '0x10 (flags=SPIN|READ|0x100)'
	prints lock:lock_acquire 'lockdep_addr: 16, flags: try read, name: mu' '0x10 try read mu'
	prints kmem:mm_page_alloc 'pfn: 16, gfp_flags: __GFP_ZERO|GFP_NOFS|__GFP_FS' \
		'page=0x10 pfn=0x10 order=0 migratetype=0 gfp_flags=GFP_KERNEL|__GFP_ZERO'
	prints sched:sched_process_exit 'group_dead: true' 'comm= pid=7 prio=120 group_dead=true'
	exits 2 one_sample irq:softirq_entry 'vec: NET_RY'
	said "vec: found 'NET_RY'.*nearest is 'NET_.X'"
	exits 2 one_sample irq:softirq_entry 'vec: TIMER|NET_TX'
	exits 2 one_sample sched:sched_switch 'prev_state: SD'
}

test_a_function_in_a_payload() {
	cat >s.yaml <<EOF
binaries: [{path: /demo/app, symbols: [main, work]}]
records:
  - mmap2: /demo/app
  - sample: {event: "lock:contention_end", ip: work+4, fields: {lock_addr: work+4}}
EOF
	gen s.yaml -o a
	exits 0 verify a --format script -F trace,ip
	said '^0x400104 \(ret=0\) +400104$'
}

test_an_unknown_tracepoint_gets_the_nearest() {
	printf 'records:\n  - comm\n  - sample: {event: "sched:sched_swich"}\n' >s.yaml
	exits 2 gen s.yaml -o a
	said "s.yaml:3:.*unknown tracepoint 'sched:sched_swich'.*nearest is 'sched:sched_switch'"
	exits 2 gen --sample '{event: "sched:sched_switc"}' -o a
	exits 2 one_sample irq:handler_entry 'irq: 1'
	said "unknown tracepoint 'irq:handler_entry'.*nearest is 'irq:irq_handler_entry'"
	[[ ! -e a ]]
}

test_other_names_with_a_colon_stay_counters() {
	local event
	exits 0 gen --sample '{event: "block:block_rq_issue", stack: [main]}' -o a --symfs root
	[[ $(grep -c "warning: unknown tracepoint 'block:block_rq_issue'" said) == 1 ]]
	for event in '"cycles:ppp"' '"mem:0x10"' '{name: "sched:sched_swich", type: 0}' \
		'{name: "sched:sched_switch", config: 0}'; do
		echo "{events: [$event], records: [sample]}" >s.yaml
		exits 0 gen s.yaml -o a
		[[ ! -s said ]]
		exits 0 verify a
		said 'period:100000'
	done
}

test_a_declaration_prints_each_field() {
	declares 'string s; string empty; char c[4]; s8 n = -2; u16 v[2]; void *p; int t = tid; u32 on = cpu' \
		'' 's: hi, c: abc, v: [1, 2], p: 16'
	gen s.yaml -o a
	exits 0 verify a --format script -F trace
	said '^s=hi empty= c=abc n=-2 v=1 2 p=0x10 t=7 on=3$'
}

test_bad_declarations() {
	local pair
	for pair in "in a/found 'in'.*nearest is 'int'" 'int/TYPE NAME' 'int 1a/TYPE NAME' \
		'int a; u8 a/a new name' 'int common_pid/common_' 'u8 a[0]/a length' \
		'u64 a[9000]/65535 bytes' 'u8 a = 256/fits' 'int a = pid/tid or cpu' \
		'string a[2]/no array' 'string a = 1/no default'; do
		declares "${pair%/*}"
		exits 2 gen s.yaml -o a
		said "s.yaml:1:.*fields: .*${pair#*/}"
	done
	declares 'int a' "print: '\"%d\", REC->b'"
	exits 2 gen s.yaml -o a
	said "print: .*'b'"
	declares 'int a' 'print: a=%d'
	exits 2 gen s.yaml -o a
	said 'a C string'
	declares 'int a' 'format_from: x'
	exits 2 gen s.yaml -o a
	said 'only one of'
}

# takes_from EVENT PATH: writes in/s.yaml.
takes_from() {
	echo "{events: [{name: \"$1\", format_from: $2}], records: [{sample: {fields: {vec: RCU}}}]}" >in/s.yaml
}

test_a_format_from_a_file_or_a_recording() {
	local source
	mkdir in
	one_sample irq:softirq_exit '' --endian big
	mv a in/file.data
	one_sample irq:softirq_exit '' --pipe
	mv a in/pipe.data
	{
		echo 'name: softirq_exit'
		sed -n '/^ID: /,/^print fmt/p' in/file.data
	} >in/format
	for source in file.data pipe.data format "$PWD/in/format"; do
		takes_from irq:softirq_exit "$source"
		gen in/s.yaml -o a
		[[ $(verify a --format script -F trace) == 'vec=9 [action=RCU]' ]]
	done
	exits 2 gen in/s.yaml -o in/format
	grep -q '^ID: ' in/format
	takes_from irq:softirq_entry file.data
	exits 2 gen in/s.yaml -o a
	said "nearest that it has is 'irq:softirq_exit'"
	gen --lost 1 -o in/plain.data
	head -c 2000000 /dev/zero >in/large
	for source in plain.data missing . s.yaml large; do
		takes_from irq:softirq_exit $source
		exits 2 gen in/s.yaml -o a
		said 's.yaml:1:.*format_from: found'
	done
}

# dumps PATTERN: the file a has it in its YAML, which gives the file again.
dumps() {
	verify a --format yaml >said
	said "$1"
	gen said -o again
	cmp a again
}

test_a_dump_has_fields_by_name() {
	local state flags
	for state in R S R+ 'D\|P' 'S\|0x400'; do
		one_sample sched:sched_switch "prev_comm: sh, prev_state: ${state/\\/}, next_prio: -1" --arch s390x
		dumps "fields: \{prev_comm: sh, prev_pid: 7, prev_prio: 120, prev_state: .?${state/+/\\+}.?, .*next_prio: -1\}"
	done
	for flags in --no-pipe --pipe --zstd '--arch i386'; do
		read -ra flags <<<"$flags"
		one_sample kmem:kmem_cache_alloc 'common_flags: 8, name: "null", ptr: 16, gfp_flags: 0xdc0' "${flags[@]}"
		dumps 'fields: \{common_flags: 8, call_site: 0, ptr: 0x10, name: .null., .*GFP_KERNEL\|__GFP_ZERO'
	done
	one_sample raw_syscalls:sys_enter 'args: [1, 2]'
	dumps 'fields: \{id: 0, args: \[1, 2, 0, 0, 0, 0\]\}'
	# Intel and AMD give this number different names.
	one_sample kvm:kvm_exit 'exit_reason: VMCALL'
	dumps 'exit_reason: 18,'
}

test_a_dump_keeps_bytes_that_no_field_has() {
	local raw
	# A hole, a payload that is too short, and one that is too long.
	for raw in 204e0000e80300000100ff0002000000 204e0000 204e0000e8030000010000000200000000000000ff; do
		echo "{events: [{name: 'demo:e', fields: u8 a; int b}], records: [{sample: {raw: '$raw'}}]}" | gen - -o a
		dumps "raw: .?$raw"
	done
	echo '{features: {tracing_data: {empty: true}}, records: [sample]}' | gen - -o a
	dumps 'empty: true'
}

# Kernels give the ids of the first three tracepoints to others too.
test_a_dump_fills_payloads_by_its_own_tracing_data() {
	printf '%s\n' 'name: sys_enter' 'ID: 21' format: '' 'field:int own; offset:0; size:4; signed:1;' >format
	echo '{events: [{name: "raw_syscalls:sys_enter", format_from: format}], records: [{sample: {fields: {own: 5}}}]}' >s.yaml
	gen s.yaml -o a
	dumps 'fields: \{own: 5\}'
}
