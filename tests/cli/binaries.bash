# shellcheck shell=bash
# gen --symfs, held against real linkers and against others' readers of ELF.
: "${root:?}"

every_kind_of_binary() {
	cat <<-EOF
		binaries:
		  - path: /app
		    plt: [$1]
		    symbols:
		      - main
		      - {name: work, file: w.c, line: 700, inlines: [{name: a, file: a.h, line: 3, inlines: [b]}, c]}
		      - {name: "ns::f", mangled: _ZN2ns1fE, local: true}
		      - {name: alias, offset: 0}
		  - {path: /fixed, pie: false, symbol_table: dynsym, symbols: [shown, {name: hidden, local: true}]}
		  - {path: /linked.so, debug_file: debuglink, symbols: [{name: f, line: 5}]}
		  - {path: /by-id.so, build_id: "0a0b0c", debug_file: build-id, symbols: [g]}
		  - {path: /cached.so, build_id: "1a1b", cached: true}
		  - {path: "[vdso]", build_id: "2a2b"}
		  - {path: /jitted.so, layout: jitted, symbols: [j]}
		kernel: {symbols: [entry, {name: inner, local: true}], modules: [{name: m, symbols: [in_m]}]}
		jit: {symbols: [js, {name: other js, size: 0x10}], jitdump: /j}
		records: [comm: "a;b", sample: {stack: [main, work, a, hidden, shown, entry], period: 3, repeat: 2}, sample: {stack: [js]}]
	EOF
}

test_side_files_are_where_readers_look() {
	every_kind_of_binary puts | gen - --symfs fs
	diff - <(cd fs && find . -type f | sort) <<-'EOF'
		./.debug/.build-id/1a/1b/elf
		./.debug/.build-id/2a/2b/vdso
		./.debug/[vdso]/2a2b/vdso
		./.debug/cached.so/1a1b/elf
		./app
		./by-id.so
		./fixed
		./j/jit-1000.dump
		./jitted.so
		./lib/modules/6.1.0/kernel/m.ko
		./linked.so
		./linked.so.debug
		./proc/kallsyms
		./proc/modules
		./profile.folded
		./tmp/perf-1000.map
		./usr/lib/debug/.build-id/0a/0b0c.debug
		./vmlinux
	EOF
	cat fs/profile.folded fs/proc/{kallsyms,modules} fs/tmp/* | tr '\t' '|' >texts
	diff - texts <<-'EOF'
		a:b;js 100000
		a:b;main;work;a;[unknown];shown;entry 6
		ffffffff81000000 T _text
		ffffffff81000000 T _stext
		ffffffff81000100 T entry
		ffffffff81000200 t inner
		ffffffffa0000000 T in_m|[m]
		m 4096 0 - Live 0xffffffffa0000000
		7ffff7001000 100 js
		7ffff7001100 10 other js
	EOF
}

# The header and the first record, as the jitdump specification has them.
test_jitdump_bytes() {
	gen - --symfs fs <<<'{arch: s390x, jit: {symbols: [{name: f, size: 2}], jitdump: /j}, records: [sample: {stack: [f]}]}'
	diff <(od -An -v -tx1 fs/j/* | tr -d ' \n') <(tr -d ' \n' <<-'EOF'
		4a695444 00000001 00000028 00000016 00000000 000003e8 00000000000003e8 0000000000000000
		00000000 0000003c 00000000000003e8 000003e8 000003e8 000003fff7001000 000003fff7001000
		0000000000000002 0000000000000000 6600 0000
	EOF
	)
}

test_jitdump_lines_and_code() {
	gen - --symfs fs <<<'{arch: s390x, jit: {symbols: [{name: f, size: 8, file: j, line: 7}], jitdump: /j}, records: [sample: {stack: [f]}]}'
	diff <(od -An -v -tx1 -j 40 fs/j/* | tr -d ' \n') <(tr -d ' \n' <<-'EOF'
		00000002 00000044 00000000000003e8 000003fff7001000 0000000000000002
		000003fff7001000 00000007 00000000 6a00 000003fff7001008 00000007 00000000 6a00
		00000000 00000042 00000000000003e8 000003e8 000003e8 000003fff7001000 000003fff7001000
		0000000000000008 0000000000000000 6600 a72a0001 47f0e000
	EOF
	)
}

test_a_kernel_may_hide_its_names() {
	gen - --symfs zeros <<<'{bits: 32, kernel: {symbols: [f], kallsyms: zeros, vmlinux: false}, records: [sample: {stack: [f]}]}'
	[[ $(tail -n 1 zeros/proc/kallsyms) == '00000000 T f' && ! -e zeros/vmlinux ]]
	[[ $(<zeros/profile.folded) == ':1000;[unknown] 100000' ]]
	gen - --symfs image <<<'{kernel: {symbols: [f], kallsyms: false}, records: [sample: {tid: 0, stack: [f]}]}'
	[[ ! -e image/proc && $(<image/profile.folded) == 'swapper;f 100000' ]]
	gen --sample '{stack: [f]}' --sample 1 --symfs partial
	[[ $(ls partial) == perfsynth ]]
}

test_every_binary_is_valid_elf_and_dwarf() {
	for flags in --arch={x86_64,i386,aarch64,arm,s390x,ppc64,ppc64le,riscv64} '--endian=big --bits=32' \
		--arch={x86_64,aarch64}\ --layout={lld,ld-64k,lld-64k,two-segments}; do
		rm -rf fs
		# shellcheck disable=SC2086 # There may be two flags.
		every_kind_of_binary "$([[ $flags == *ppc* ]] || echo puts, exit)" | gen - $flags --symfs fs
		eu-elflint -q fs/{app,fixed,linked.so,by-id.so,jitted.so,vmlinux,lib/*/*/*/m.ko,.debug/.build-id/*/*/*} | sed "/^$/d; /:$/d"
		eu-elflint -q --debuginfo fs/{linked.so.debug,usr/lib/debug/.build-id/*/*} | sed "/^$/d; /:$/d"
		llvm-dwarfdump --verify --quiet fs/{app,linked.so.debug}
	done
}

test_the_machine_follows_the_architecture() {
	machine() {
		gen - "${@:2}" --symfs fs <<<"{binaries: [path: /a], $1}"
		eu-readelf -h fs/a | awk -F ': *' '/Class|Machine/ { printf "%s,", $2 }'
	}
	[[ $(machine '' --arch aarch64) == ELF64,AARCH64, ]]
	[[ $(machine 'features: {arch: aarch64}') == ELF64,AARCH64, ]]
	[[ $(machine 'features: {arch: {text: armv6l}}' --bits 32) == ELF32,ARM, ]]
	[[ $(machine 'features: {arch: aarch64}' --bits 32) == 'ELF32,Intel 80386,' ]]
	[[ $(machine '' --endian big --bits 32) == 'ELF32,IBM S/390,' ]]
}

test_binutils_read_the_names_and_lines() {
	every_kind_of_binary puts | gen - --symfs fs
	# work is at 0x1120, and b's slot is 0x60 into it.
	diff - <(addr2line -f -i -s -e fs/app 0x1190 0x11b0 0x11d0 0x1050 0x1220 | paste - -) <<-'EOF'
		b	a.h:702
		a	a.h:3
		work	w.c:700
		c	w.c:703
		work	w.c:700
		work	w.c:700
		main	app.c:10
		_ZN2ns1fE	app.c:30
	EOF
	[[ $(addr2line -f -s -e fs/linked.so 0x1000 | paste - -) == $'f\tlinked.so.c:5' ]]
	[[ $(nm -D fs/fixed) == '0000000000401000 T shown' ]]
	exits 0 nm fs/fixed
	said 'no symbols'
	exits 0 readelf -rW fs/app
	said '0000000100000007 R_X86_64_JUMP_SLOT +0+ puts'
	exits 0 nm fs/app
	said '1220 t _ZN2ns1fE'
}

test_functions_disassemble() {
	local -A words=(
		[x86_64]='addq callq rep' [i386]='addw calll rep' [aarch64]='add blr ret' [arm]='add blx bx'
		[s390x]='ahi bas b' [ppc64]='addi bctrl blr' [ppc64le]='addi bctrl blr' [riscv64]='addi jalr ret'
	)

	for arch in "${!words[@]}"; do
		read -r add call ret <<<"${words[$arch]}"
		gen - --arch "$arch" --symfs fs <<<'binaries: [{path: /a, symbols: [{name: f, size: 0x38}]}]'
		# A plain ARM file does not say which version's instructions it has.
		llvm-objdump -d --no-show-raw-insn "--triple=${arch/arm/armv7}" fs/a |
			awk '$1 ~ /^10..:/ { print $2 }' | uniq -c | xargs >said
		said_exactly <<<"3 $add 1 $call 7 $add 1 $call 1 $add 1 $ret"
	done
}

test_binutils_read_the_frame_rules() {
	rules() {
		gen --sample '{stack: [main, work]}' "$@" --symfs fs
		readelf -wF fs/perfsynth | awk 'length($1) == 16 && $2 ~ /\+/ { print $1, $2, $3 }' | sed 's/^0*//' | paste -sd ,
	}
	[[ $(rules) == ' rsp+8 c-8,1000 rsp+8 c-8,1004 rsp+16 u,1100 rsp+8 c-8,1104 rsp+32 c-8' ]]
	[[ $(rules --arch aarch64) == ' sp+0 ,1000 sp+0 u,1004 sp+16 u,1100 sp+0 u,1104 sp+32 c-8' ]]
}

# For each segment: its flags and alignment, whether it starts a page of the
# file, and how many pages its address is ahead of its offset.
segments() {
	local base='' flags offset address alignment pages

	readelf -lW "$1" | sed -E 's/R E/RX/' | awk '$1 == "LOAD" && $7 != last { print $2, $3, $7, $8; last = $7 }' |
		while read -r offset address flags alignment; do
			pages=$(((address - offset - ${base:=$address}) / alignment))
			echo "$flags $alignment $((offset % 4096 == 0)) $((pages > 9 ? 9 : pages))"
		done
}

test_layouts_are_those_of_real_linkers() {
	local -A options=(
		[ld]='-Wl,-z,separate-code'
		[lld]=-fuse-ld=lld
		[ld-64k]='-Wl,-z,noseparate-code,-z,max-page-size=65536'
		[lld-64k]='-fuse-ld=lld -Wl,-z,max-page-size=65536'
		[two-segments]='-Wl,-z,separate-code,--section-start=.hot=0x800000'
	)

	echo '__attribute__((section(".hot"))) int hot(void) { return 0; } int main(void) { return hot(); }' >real.c
	for layout in "${!options[@]}"; do
		for pie in true false; do
			read -ra flags <<<"${options[$layout]} $($pie && echo -pie || echo -no-pie)"
			cc real.c -Wl,-z,max-page-size=4096 "${flags[@]}" -o real
			gen - --layout "$layout" --symfs fs <<<"binaries: [{path: /ours, pie: $pie, symbols: [main, hot]}]"
			diff <(segments real) <(segments fs/ours)
			[[ $(eu-readelf -h real | grep Type:) == $(eu-readelf -h fs/ours | grep Type:) ]]
		done
	done
}

test_elf_maps_every_code_segment() {
	echo '__attribute__((section(".hot"))) int hot(void) { return 0; } int main(void) { return hot(); }' >real.c
	cc real.c -no-pie -Wl,--section-start=.hot=0x800000 -o real
	gen --elf --mmap2 "$PWD/real" --sample hot+1
	exits 0 verify
	[[ $(grep -c MMAP2 said) == 2 ]]
	said 'MMAP2.*\[0x800000\(0x1000\)'
	said 'ip:0x800001 '
}

test_symfs_replaces_only_its_own_binaries() {
	mkdir fs
	cp /bin/true fs/perfsynth
	exits 2 gen --sample '{stack: [main]}' --symfs fs
	said 'fs/perfsynth is no binary that gen wrote'
	cmp /bin/true fs/perfsynth
	[[ ! -e perf.data ]]
	printf '.note.gnu.build-id\0.text\0.symtab\0.strtab\0.shstrtab\0' >fs/perfsynth
	gen --sample '{stack: [main]}' --symfs fs
	gen --sample '{stack: [other]}' --symfs fs
	nm fs/perfsynth | grep -q other
}

test_a_recording_has_no_world() {
	gen --lost 1 -o a
	for flag in --arch=arm --call-graph=lbr --layout=lld --symfs=fs; do
		exits 2 gen --from a "$flag" -o b
		said 'go with a scenario or with --random'
	done
	exits 2 gen --random 9 --arch s390x --endian little
	said 's390x is big-endian'
	exits 2 gen --random 9 --layout two-segments
	exits 2 gen --random 9 --arch i386 --maps 287
	said 'expected at most the 286 that fit'
	exits 2 gen --random 99 --call-graph lbr --depth 99
	said '^gen: --depth: found [0-9]+ calls'
}
