# shellcheck shell=bash
# Names, lines and inlined calls from files that this machine's compiler makes.

# link_at_0x401000 OUTPUT ARGUMENT...: a program with no libc, and the build id ab120000.
link_at_0x401000() {
	mkdir -p "$(dirname "$1")"
	cc -nostdlib -static -no-pie -Wl,-e,0,--build-id=0xab120000,-Ttext=0x401000 \
		-Wl,-z,separate-code,-z,max-page-size=4096 -o "$@"
}

address_of() {
	nm "$1" | awk -v name="$2" '$3 == name { print "0x" $1 }'
}

# Makes app, in which $spot is in inner(), inlined in middle(), inlined in outer().
build_inlining_app() {
	cat >app.c <<-'EOF'
		#define INLINE extern inline __attribute__((always_inline, gnu_inline))
		INLINE void inner(void) __asm__("_ZN4shop5innerEv");
		INLINE void inner(void) { __asm__ volatile("nop\nspot: nop"); }
		INLINE void middle(void) {
			inner();
			__asm__ volatile("nop\nlater: nop");
		}
		void outer(void) {
			middle();
			__asm__ volatile("nop\nlast: nop");
		}
	EOF
	link_at_0x401000 labelled -O2 -g app.c "$@"
	spot=$(address_of labelled spot)
	objcopy -N spot -N later -N last labelled app
	mkdir -p root/bin
	cp app root/bin
	inlined='app;outer;middle;shop::inner() 1'
	sample_app "$spot"
}

# sample_app CALLCHAIN [KEYS OF THE MAPPING]
sample_app() {
	gen - -o f <<<"records: [comm: app, mmap2: {filename: /bin/app, start: 0x401000, pgoff: 0x1000, ${2:-}},
		sample: {period: 1, ip: ${1%%,*}, callchain: [$1]}]"
}

test_inlined_calls_and_lines() {
	local version

	for version in -gdwarf-4 '-gdwarf-5 -gz'; do
		# shellcheck disable=SC2086 # several options
		build_inlining_app $version
		folded_is "$inlined"
		no_warning
	done
	folded_is "$inlined" --max-stack 1
	folded_is 'app;outer 1' --no-inline
	folded_is 'app;outer;middle;_ZN4shop5innerEv 1' --no-demangle
	folded_is 'app;outer;middle;shop::inner 1' --dialect 6.1
	sample_app "$spot, $(address_of labelled later), $(address_of labelled last), 5"
	verify f --format script -F sym,dso,srcline --symfs root | sed 's/^\t *[0-9a-f]*//' >text
	diff - text <<-'EOF'

		 shop::inner()
		  app.c:3 (inlined)
		 middle
		  app.c:5 (inlined)
		 outer (/bin/app)
		  app.c:9
		 middle
		  app.c:6 (inlined)
		 outer (/bin/app)
		  app.c:9
		 outer (/bin/app)
		  app.c:10
		 [unknown] ([unknown])

	EOF
	[[ $(verify f --format script -F sym,srcline -G --symfs root | xargs) == *' outer app.c:3' ]]
	verify f --format json --resolve --symfs root >resolved
	[[ $(jq -r '.resolved.frames[:3][]? | "\(.file | sub(".*/"; "")):\(.line) \(.inlined)"' resolved | xargs) == \
		'app.c:3 true app.c:5 true app.c:9 false' ]]
	strip -g root/bin/app
	[[ $(verify f --format script -F srcline -G --symfs root | xargs) == *" app[$(printf %x "$spot")]" ]]
}

# ld leaves the DWARF of a function that it discards, at address 0.
test_discarded_code_is_inlined_nowhere() {
	cat >lib.c <<-'EOF'
		static inline __attribute__((always_inline)) void wide(void) { __asm__ volatile(".skip 0x20000"); }
		__attribute__((visibility("hidden"))) void unused(void) { __asm__ volatile("nop"); wide(); }
		void kept(void) { __asm__ volatile("nop"); }
	EOF
	mkdir root
	cc -O2 -g -shared -nostdlib -ffunction-sections -Wl,--gc-sections -o root/lib.so lib.c
	gen -o f --comm app --mmap2 '{filename: /lib.so, start: 0, len: 0x100000}' \
		--sample "{period: 1, callchain: [$(address_of root/lib.so kept)]}"
	folded_is 'app;kept 1'
}

test_debug_files() {
	local place

	build_inlining_app
	objcopy --only-keep-debug app app.dbg
	objcopy --strip-all --add-gnu-debuglink=app.dbg app root/bin/app
	folded_is 'app;[unknown] 1'
	no_warning
	for place in usr/lib/debug/{.build-id/ab/120000.debug,bin/app{,.debug,.dbg}} bin/{,.debug/}app.dbg \
		.debug/.build-id/ab/120000/debug; do
		install -D app.dbg "root/$place"
		folded_is "$inlined"
		no_warning
		rm "root/$place"
	done
	link_at_0x401000 root/bin/app.dbg -g app.c -Wl,--build-id=0xab130000
	folded_is 'app;[unknown] 1'
	said 'warning: root/bin/app.dbg: its build id is not the recorded one'
}

test_a_debuglink_without_a_build_id_goes_by_its_checksum() {
	build_inlining_app -Wl,--build-id=none
	mkdir root/bin/.debug
	objcopy --only-keep-debug app root/bin/.debug/app
	objcopy --strip-all --add-gnu-debuglink=root/bin/.debug/app app root/bin/app
	folded_is "$inlined"
	echo >>root/bin/.debug/app
	folded_is 'app;[unknown] 1'
	said "warning: root/bin/.debug/app: its checksum is not the binary's"
}

test_dwarf_that_is_partly_in_a_shared_file() {
	local name

	build_inlining_app
	for name in /shared ../shared; do
		printf '%s\0\xcd\x34\x56\x78' $name >altlink
		objcopy --add-section .gnu_debugaltlink=altlink app root/bin/app
		mkfifo root/shared
		folded_is 'app;outer 1'
		said "warning: root/bin/app: part of its DWARF is in $name, which cannot be read"
		rm root/shared
		link_at_0x401000 root/shared -g app.c -Wl,--build-id=0xcd345678
		folded_is "$inlined"
		no_warning
		rm root/shared
	done
}

test_build_ids_and_the_cache() {
	build_inlining_app
	sample_app "$spot" 'build_id: "ab120000"'
	folded_is "$inlined"
	link_at_0x401000 root/bin/app -O2 app.c -Wl,--build-id=0xab130000
	folded_is 'app;[unknown] 1'
	[[ $(<said) == 'verify: warning: root/bin/app: its build id is not the recorded one; no symbols are taken from it' ]]
	gen - -o f <<<"{features: {build_id: [{filename: /bin/app, build_id: ab120000, build_id_size: 4}]}, records: [comm: app,
		mmap: {filename: /bin/app, start: 0x401000, pgoff: 0x1000}, sample: {period: 1, callchain: [$spot]}]}"
	folded_is 'app;[unknown] 1'
	said 'its build id is not the recorded one'
	install -D app root/.debug/.build-id/ab/120000/elf
	folded_is "$inlined"
	no_warning
	rm -r root/bin/app root/.debug/.build-id/ab/120000/elf
	folded_is 'app;[unknown] 1'
	no_warning
	rmdir root/.debug/.build-id/ab/120000
	cp app root/.debug/.build-id/ab/120000
	folded_is "$inlined"
}

test_the_vdso_comes_from_the_cache() {
	build_inlining_app
	install -D app root/.debug/.build-id/ab/120000/vdso
	gen -o f --comm app --mmap2 '{filename: "[vdso]", start: 0x400000, len: 0x2000, build_id: ab120000}' \
		--sample "{period: 1, callchain: [$spot]}"
	folded_is "$inlined"
	HOME=$PWD folded_is 'app;[unknown] 1' --symfs ''
}

test_this_machines_vdso_is_only_for_its_own_recordings() {
	local release

	grep -qF '[vdso]' /proc/self/maps || skip "no vdso"
	for release in "$(uname -r)" 0.0; do
		gen - -o f <<<"{features: {osrelease: '$release'}, records: [mmap2: {filename: '[vdso]', start: 0, len: 0x4000},
			$(seq -f 'sample: %.0f,' 0 4 16380)]}"
		verify f --format folded | grep -c clock_gettime >>counts || true
	done
	[[ $(xargs <counts) == [1-9]' 0' ]]
}

test_vmlinux() {
	local place features='features: {osrelease: "9.9"},'

	build_inlining_app -Wl,--defsym=_text=outer
	objcopy -N _text --add-symbol _text=.text:0,global app vmlinux
	kernel_records "$features" "$((spot - 0x401000 + 0x90000))"
	write_kallsyms root/proc/kallsyms
	folded_is 'app;_text 1'
	folded_is 'app;outer 1' --vmlinux vmlinux
	for place in vmlinux boot/vmlinux{,-9.9} usr/lib/debug/boot/vmlinux-9.9{,.debug} \
		lib/modules/9.9/build/vmlinux usr/lib/debug/lib/modules/9.9/vmlinux; do
		install -D vmlinux "root/$place"
		folded_is 'app;outer 1'
		folded_is 'app;_text 1' --kallsyms root/proc/kallsyms
		strip "root/$place"
		folded_is 'app;_text 1'
		rm "root/$place"
	done
	HOME=$PWD folded_is 'app;[unknown] 1' --symfs ''
	kernel_records 'features: {build_id: [{misc: 0x8001, filename: /k, build_id: ab120000, build_id_size: 4}]},' \
		"$((spot - 0x401000 + 0x90000))"
	for place in k .debug/.build-id/ab/120000/elf usr/lib/debug/.build-id/ab/120000.debug; do
		install -D vmlinux "root/$place"
		[[ $(verify f --format script -F sym,srcline --symfs root | xargs) == *' outer app.c:3' ]]
		rm "root/$place"
	done
	HOME=$PWD folded_is 'app;outer 1' --symfs ''
	exits 2 verify f --format folded --vmlinux absent
	said 'absent: No such file'
}

test_modules() {
	mkdir -p root/lib
	cc -c -x assembler -o root/lib/snd-hda.ko - <<-'EOF'
		.macro function name, size
		.type \name, %function
		.size \name, \size
		\name: .skip \size
		.endm
		.text
		.skip 8
		function _Z5firstv, 12
		.data
		function data, 0x100
		.section .init.text, "ax"
		function init, 0x100
		.section .text.unlikely, "ax"
		.balign 32
		function second, 4
	EOF
	kernel_records '' 0xa0007 0xa0008 0xa0013 0xa0014 0xa0020
	write_kallsyms root/proc/kallsyms
	folded_is 'app;[unknown] 2|app;_Z5firstv 2|app;second 1'
	no_warning
	echo damaged >root/lib/snd-hda.ko
	folded_is 'app;snd_last 3|app;snd_probe 2'
	said 'snd-hda.ko: it is no ELF file'
}

# The disassembler names each stub by where it jumps.
test_plt_entries() {
	local flags address name

	[[ $(uname -m) == x86_64 ]] || skip "needs an x86-64 compiler"
	cat >lib.c <<-'EOF'
		void one(void) __asm__("_Z3onev"), two(void), taken(void);
		static void *choose(void) { return 0; }
		static void chosen(void) __attribute__((ifunc("choose")));
		void *all(void) { two(); chosen(); one(); taken(); return taken; }
	EOF
	mkdir root
	for flags in -fcf-protection=none '-fcf-protection -Wl,-z,ibtplt'; do
		# shellcheck disable=SC2086 # several options
		cc -fPIC -shared -nostdlib $flags -o root/lib.so lib.c
		objdump -dC root/lib.so | sed -nE 's/^0*([0-9a-f]+) <(.*@plt|\.plt)(-0x10)?>:$/\1 \2\3/p' |
			sed 's/\*ABS\*.*@/choose@/; s/ .*-0x10$/ .plt/' >stubs
		(($(wc -l <stubs) == 5))
		while read -r address name; do
			gen -o f --comm app --mmap2 '{filename: /lib.so, start: 0, len: 0x10000}' \
				--sample "{period: 1, ip: 0x$address}" --sample "{period: 1, ip: $((0x$address + 7))}"
			folded_is "app;$name 2"
		done <stubs
	done
}

test_what_is_no_binary_gives_a_warning() {
	local make

	mkdir -p root/bin
	sample_app 0x401000
	for make in mkfifo mkdir touch 'ln -s /dev/zero'; do
		$make root/bin/app
		folded_is 'app;[unknown] 1'
		[[ $(<said) == 'verify: warning: root/bin/app: it is no ELF file that can be read; no symbols are taken from it' ]]
		rm -r root/bin/app
	done
	touch root/bin/app
	sample_app 0x401000 'prot: [read]'
	folded_is 'app;[unknown] 1'
	no_warning
}

# spoil_section NAME: fills that section of root/bin/app with 0xee.
spoil_section() {
	local offset size

	read -r offset size < <(readelf -SW app | sed 's/.*] //' | awk -v name="$1" '$1 == name { print $4, $5 }')
	cp app root/bin/app
	head -c $((0x$size)) /dev/zero | tr '\0' '\356' |
		dd of=root/bin/app bs=1 seek=$((0x$offset)) conv=notrunc status=none
}

test_damage_gives_one_warning() {
	build_inlining_app
	head -c -1 app >root/bin/app
	folded_is 'app;[unknown] 1'
	[[ $(<said) == 'verify: warning: root/bin/app: damage in its section headers; some frames may be unknown' ]]
	spoil_section .symtab
	folded_is 'app;[unknown] 1'
	[[ $(<said) == *'damage in its symbols; some frames may be unknown' && $(wc -l <said) == 1 ]]
	for section in .debug_info .debug_abbrev; do
		spoil_section $section
		folded_is 'app;outer 1'
		said 'damage in its DWARF'
	done
	spoil_section .debug_line
	exits 0 verify f --format script -F sym,srcline --symfs root
	said 'damage in its DWARF'
}
