# shellcheck shell=bash
# DWARF unwinding, of stacks that are typed out beside their call frame information.

# assemble_frames [OPTION...]: reads rows of a name and its directives. The functions
# are 0x100 bytes each, from 0x401000 on.
assemble_frames() {
	local name directives

	[[ $(uname -m) == x86_64 ]] || skip "needs an x86-64 assembler"
	while read -r name directives; do
		echo ".type $name, %function; .size $name, 0x100; $name:"
		[[ -z $directives ]] || echo ".cfi_startproc $directives"
		echo ".org $name + 0x100"
		[[ -z $directives ]] || echo ".cfi_endproc"
	done >frames.s
	link_at_0x401000 root/bin/app frames.s "$@"
}

assemble_x86_frames() {
	assemble_frames <<-'EOF'
		start ; .cfi_undefined rip
		framed ; .cfi_def_cfa rbp, 16; .cfi_offset rbp, -16
		roomy ; .cfi_def_cfa_offset 24; .cfi_offset rbp, -24
		leaf ; nop
		bare
		popped ; .cfi_offset rbp, -16
		restorer ; .cfi_signal_frame; .cfi_escape 0x0f, 3, 0x77, 8, 0x06, 0x10, 16, 2, 0x77, 0
		stuck ; .cfi_def_cfa_offset 0; .cfi_same_value rip
		lost ; .cfi_def_cfa r15, 8
		moved ; .cfi_def_cfa_offset 0; .cfi_register rip, rbp
	EOF
}

# words BYTES WORD...: as little-endian hex.
words() {
	local word byte

	for word in "${@:2}"; do
		for ((byte = 0; byte < $1; byte++)); do
			printf %02x $((word >> 8 * byte & 255))
		done
	done
}

# unwinding REGISTERS STACK [KEYS OF THE SAMPLE]: writes f, with that sample twice.
# $arch, $mask and $features may differ from x86-64's bp, sp and ip.
unwinding() {
	gen - -o f <<-EOF
		features: {arch: ${arch:-x86_64}}
		events: [{sample_type: [ip, tid, time, period, callchain, regs_user${2:+, stack_user}],
		  sample_regs_user: ${mask:-0x1c0}}]
		defaults: {callchain: [], ip: 5}
		records:
		  - comm: app
		  - mmap2: {filename: /bin/app, start: 0x401000, pgoff: 0x1000, len: 0x1000}
		  - mmap2: {filename: /bin/absent, start: 0x500000, len: 0x1000}
		  - mmap2: {filename: //anon, start: 0x600000, len: 0x1000}
		  - ksymbol: {addr: 0x9000, len: 16, name: k}
		  - sample: {period: 1, repeat: 2, ${1:+regs_user: [$1],} ${2:+stack_user: "$2",} ${3:-}}
	EOF
}

# unwinds_to STACK REASON
unwinds_to() {
	folded_is "app;$1 2"
	[[ $(<said) == "verify: warning: cannot unwind$2 (this is the first)" ]] || { cat said; false; }
}

test_unwinding() {
	assemble_x86_frames
	# leaf returns to roomy, which saved framed's bp. A call may be a function's last instruction.
	unwinding '0, 0x7000, 0x401300' "$(words 8 0x401300 0x7028 0 0x401110 0 0 0x401010)" 'callchain: [kernel, 0x9000]'
	folded_is 'app;start;framed;roomy;leaf;k 2'
	no_warning
	[[ $(verify f --format script -F ip --symfs root | head -n 6 | xargs) == '9000 401300 4012ff 40110f 40100f' ]]
	folded_is 'app;roomy;leaf;k 2' --max-stack 2
	sed -i '1i .cfi_sections .debug_frame' frames.s
	link_at_0x401000 root/bin/app frames.s
	folded_is 'app;start;framed;roomy;leaf;k 2'
	no_warning
}

test_unwinding_odd_frames() {
	assemble_x86_frames
	unwinding '0, 0x7000, 0x401300' "$(words 8 0)"
	folded_is 'app;leaf 2'
	no_warning
	unwinding '0x7008, 0x7000, 0x401500' "$(words 8 0x401110 0 0x401010)"
	folded_is 'app;start;framed;popped 2'
	unwinding '0x401010, 0x7000, 0x401900' "$(words 8 0)"
	folded_is 'app;start;moved 2'
	# The signal came at leaf's first byte.
	unwinding '0, 0x7000, 0x401300' "$(words 8 0x401601 0x401300 0x7020 0 0x401010)"
	[[ $(verify f --format script -F ip --symfs root | head -n 5 | xargs) == '401300 401601 401300 40100f' ]]
	# Neither bare nor the JIT's code has rules.
	mkdir root/tmp
	echo '600000 100 jitted' >root/tmp/perf-1000.map
	unwinding '0x7000, 0x7000, 0x401400' "$(words 8 0x7018 0x600010 0 0 0x401301 0x401010)"
	folded_is 'app;start;leaf;jitted;bare 2'
	no_warning
	unwinding '' "$(words 8 0)" 'regs_user.abi: 0, callchain: [kernel, 0x9000]'
	folded_is 'app;k 2'
	no_warning
}

test_unwinding_says_once_why_it_stops() {
	local through=' through /bin/app'

	assemble_x86_frames
	unwinding '0, 0x7000, 0x401300' "$(words 8 0x401210 0 0 0x401010)" 'dyn_size: 31'
	unwinds_to 'roomy;leaf' "$through: too little of the stack was recorded; perf record takes --call-graph dwarf,SIZE"
	unwinding '0, 0x7000, 0x401300' "$(words 8 0x500010)"
	unwinds_to leaf ' through /bin/absent: the file is missing or cannot be used'
	unwinding '0, 0x7000, 0x401300' "$(words 8 0x700000)"
	unwinds_to '[unknown];leaf' ': an address is in no map'
	unwinding '0, 0x7000, 0x700000' "$(words 8 0)" 'callchain: [kernel, 0x9000]'
	unwinds_to k ': an address is in no map'
	unwinding '0x7000, 0x7000, 0x401400' "$(words 8 0x7000 0x401410)"
	unwinds_to 'bare;bare' "$through: there is no call frame information, and no frame pointer"
	unwinding '0, 0x7000, 0x401700' "$(words 8 0)"
	unwinds_to stuck "$through: the call frame information cannot be followed"
	unwinding '0, 0x7000, 0x401800' "$(words 8 0x401010)"
	unwinds_to lost "$through: the call frame information cannot be followed"
	mask=0x140 unwinding '0, 0x401300' "$(words 8 0)"
	unwinds_to '[unknown]' ': the samples lack the program counter or the stack pointer'
	arch=vax unwinding '0, 0x7000, 0x401300' "$(words 8 0)"
	unwinds_to '[unknown]' ": the recording's architecture is not known"
	unwinding '0, 0x7000, 0x401300' "$(words 8 0)" 'regs_user.abi: 1'
	unwinds_to '[unknown]' "$through: the file is for another architecture"
}

test_unwinding_without_the_arch_feature() {
	assemble_x86_frames
	arch=null mask=0xff0fff unwinding '0,0,0,0,0,0,0, 0x7000, 0x401300, 0,0,0, 0,0,0,0,0,0,0, 0x7008' \
		"$(words 8 0x401810 0x401010)"
	folded_is 'app;start;lost;leaf 2'
}

test_unwinding_a_32_bit_process() {
	assemble_frames -m32 <<-'EOF'
		start ; .cfi_undefined eip
		bare
		leaf ; .cfi_def_cfa_offset 8
	EOF
	unwinding '0x7008, 0x7000, 0x401200' "$(words 4 0 0x401110 0 0x401010)" 'regs_user.abi: 1'
	folded_is 'app;start;bare;leaf 2'
}

# Call frame information goes by numbers, so any assembler can write aarch64's.
test_unwinding_on_aarch64() {
	local arch=aarch64 mask=0x1e0000000 usual='simple; .cfi_return_column 30; .cfi_def_cfa 31, 0'

	assemble_frames <<-EOF
		start $usual; .cfi_undefined 30
		framed $usual; .cfi_def_cfa_offset 16; .cfi_offset 29, -16; .cfi_offset 30, -8
		leaf $usual
	EOF
	printf '\xb7' | dd of=root/bin/app bs=1 seek=18 conv=notrunc status=none
	# The registers are x29, lr, sp and pc. Return addresses may be signed.
	unwinding '0x7000, 0x401110, 0x7000, 0x401200' "$(words 8 0 0x2a000000401010)"
	folded_is 'app;start;framed;leaf 2'
	no_warning
	mask=0x40000000
	unwinding 0x2a000000401110 '' 'callchain: [user, 0x401200, 0x401010]'
	folded_is 'app;start;framed;leaf 2'
	folded_is 'app;leaf 2' --max-stack 1
	unwinding 0x401210 '' 'callchain: [user, 0x401100, 0x401010]'
	folded_is 'app;start;framed 2'
	unwinding 0x401210 '' 'callchain: [user, 0x500000, 0x401010]'
	folded_is 'app;start;[unknown] 2'
	no_warning
}

# damage SEED FILE COPY...: each copy is cut short, or has some bytes changed.
damage() {
	python3 - "$@" <<-'EOF'
		import random, sys
		random.seed(sys.argv[1])
		whole = open(sys.argv[2], "rb").read()
		used = [at for at in range(len(whole)) if any(whole[max(at - 7, 0):at + 8])]
		for path in sys.argv[3:]:
		    copy = bytearray(whole)
		    for at in random.choices(used, k=random.choice([1, 2, 8, 40])):
		        copy[at] = random.choice([0, 1, 0x7f, 0x80, 0xff, random.randrange(256)])
		    if random.randrange(8) == 0:
		        del copy[random.choice(used):]
		    open(path, "wb").write(copy)
	EOF
}

# COPIES and SEED give a longer or another run.
test_damaged_binaries_and_listings() {
	local copies=${COPIES:-400} seed=${SEED:-1} number start

	[[ $(uname -m) == x86_64 ]] || skip "needs an x86-64 compiler"
	build_inlining_app
	echo 'void other(void), taken(void); void *more(void) { other(); taken(); outer(); return taken; }' >>app.c
	cc -O2 -g -fPIC -shared -nostdlib -Wl,--build-id -o lib.so app.c
	printf '%x 10 a function\n' 0x600000 0x600010 0x600020 >jit.map
	mkdir root/tmp
	seq -f root/lib%.0f.so "$copies" | xargs bash -c "$(declare -f damage)"'; damage "$@"' - "$seed" lib.so
	seq -f root/tmp/perf-%.0f.map "$copies" | xargs bash -c "$(declare -f damage)"'; damage "$@"' - "$seed" jit.map
	start=$(($(address_of lib.so outer) + 0x400000))
	{
		echo "events: [{sample_type: [ip, tid, time, period, callchain, regs_user, stack_user], sample_regs_user: 0x1c0}]"
		echo "defaults: {period: 1, regs_user: [0x7010, 0x7000, $start], callchain: [$(seq -s , $((0x401000)) 4 $((start + 48))), 0x600010],"
		echo "  stack_user: '$(words 8 $(seq $((start + 1)) 3 $((start + 48))))'}"
		echo "records:"
		seq "$copies" | sed 's|.*|- mmap2: {pid: &, filename: /lib&.so, start: 0x400000, len: 0x5000}\
- mmap2: {pid: &, filename: //anon, start: 0x600000}\n- sample: {pid: &}|'
	} | gen - -o f
	timeout 60 verify f --format script -F +srcline --symfs root >text 2>said
	(($(grep -c cycles text) == copies))
	grep -q 'shop::inner' text
	for part in 'its symbols' 'its DWARF' 'its section headers' 'no ELF file' 'an address, a size and a name'; do
		said "$part"
	done
	kernel_records '' 0x90018 0xa0001
	write_kallsyms kallsyms
	damage "$seed" kallsyms kallsyms-{1..40}
	for number in {1..40}; do
		exits 0 timeout 10 verify f --format folded --kallsyms "kallsyms-$number"
	done
}
