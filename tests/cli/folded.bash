# shellcheck shell=bash
# Which frames a sample has, and where the names come from that need no ELF file.

# folded_is LINES [OPTION...]: of the file f, with '|' between lines. Warnings go to "said".
folded_is() {
	verify f --format folded --symfs root "${@:2}" >lines 2>said || { cat said; false; }
	diff <(tr '|' '\n' <<<"$1") lines || { cat said; false; }
}

no_warning() {
	[[ ! -s said ]] || { cat said; false; }
}

# jit_records KEYS RECORDS: writes f. Functions a to e are at 0x1000 to 0x1040, and k at 0x9000.
jit_records() {
	mkdir -p root/tmp
	printf '%s\n' '1000 10 a' '1010 10 b' '0x1020 0x10 c' '1030 10 d' '1040 10 e' >root/tmp/perf-1000.map
	gen - -o f <<-EOF
		{$1 records: [comm: app, mmap2: {filename: //anon, start: 0x1000, len: 0x1000},
		  ksymbol: {addr: 0x9000, len: 16, name: k}, $2]}
	EOF
}

test_folded_sums_and_sorts() {
	jit_records 'defaults: {period: 1},' 'sample: {callchain: [0x1010, 0x1000], period: 5},
		sample: {callchain: [0x1020]}, sample: {callchain: [0x101f, 0x1001], period: 6},
		sample: {callchain: [kernel, 0x9000, user, 0x1050, 0x5000, 0x1000]},
		sample: {callchain: [], ip: 0x1030}, sample: {callchain: [0x1000, guest, 0x1000], ip: 0x1040},
		sample: {callchain: [0x1000], misc: [guest_user]}, sample: {callchain: [0x1000], misc: [guest_kernel]},
		comm: "x;y\nz", sample: {callchain: [0x1000], period: 0xffffffffffffffff},
		comm: "x:y\rz", sample: {callchain: [0x1000]}'
	folded_is 'app;a;[unknown];[unknown];k 1|app;a;b 11|app;c 1|app;d 1|app;e 1|x:y z;a 18446744073709551615'
	no_warning
	gen -o f --lost 1
	[[ -z $(verify f --format folded) ]]
}

test_folded_without_callchains() {
	jit_records '' 'sample: {ip: 0x1010, period: 2}, sample: {ip: 0x9000, misc: [kernel], period: 3}'
	folded_is 'app;b 2|app;k 3'
	jit_records 'events: [{sample_type: [tid, time, period]}],' 'sample: {period: 2}'
	folded_is 'app 2'
}

test_max_stack() {
	jit_records '' 'sample: {callchain: [kernel, 0x9000, user, 0x1020, 0x1010, 0x1000], period: 1}'
	folded_is 'app;b;c;k 1' --max-stack 3
	folded_is 'app;k 1' --max-stack 1
	folded_is 'app;a;b;c;k 1' --max-stack 65536
	for most in 0 65537 x; do
		exits 2 verify f --format folded --max-stack $most
		said "max-stack: found '$most', expected 1 to 65536 frames"
	done
	jit_records '' "sample: {callchain: [$(printf '0x1000, %.0s' {1..126}) 0x1010, 0x1020], period: 1}"
	folded_is "app;b$(printf ';a%.0s' {1..126}) 1"
}

test_folded_deferred_callchains() {
	jit_records 'events: [{defer_callchain: true}], defaults: {period: 1},' '
		sample: {callchain: [kernel, 0x9000, user_deferred, 0x1040]},
		sample: {callchain: [kernel, 0x9000, user_deferred, 7], period: 2},
		callchain_deferred: {cookie: 7, callchain: [0x1000]},
		sample: {callchain: [kernel, 0x9000, 0x9000, user_deferred, 0x1030]}'
	folded_is 'app;a;k 2|app;k 1|app;k;k 1'
	folded_is 'app;k 3|app;k;k 1' --no-merge-callchains
}

test_lbr_call_stacks() {
	local calls='branch_stack: [{from: 0x1018, to: 0x1030}, {from: 0x1008, to: 0x1010}]'

	jit_records 'events: [{branch_sample_type: [user, call_stack]}],' "
		sample: {ip: 0x1020, callchain: [user, 0x1040, 0x1040], $calls, period: 1},
		sample: {ip: 0x9000, misc: [kernel], callchain: [kernel, 0x9000, user, 0x1020], $calls, period: 2},
		sample: {ip: 0x9000, misc: [kernel], callchain: [kernel, 0x9000, user], $calls, period: 3},
		sample: {ip: 0x9000, misc: [kernel], callchain: [kernel, 0x9000], $calls, period: 4},
		sample: {ip: 0x9000, misc: [kernel], callchain: [kernel, 0x9000, user], period: 5},
		sample: {ip: 0x1040, callchain: [user], period: 6}"
	folded_is 'app;a;b;c 1|app;a;b;c;k 2|app;a;b;d;k 3|app;e 6|app;k 9'
	folded_is 'app;b;c 1|app;b;c;k 2|app;b;d;k 3|app;e 6|app;k 9' --max-stack 2
	jit_records 'events: [{branch_sample_type: [user, any]}],' \
		"sample: {ip: 0x1020, callchain: [user, 0x1020, 0x1040], $calls, period: 1}"
	folded_is 'app;e;c 1'
}

test_jit_maps() {
	jit_records 'defaults: {period: 1},' 'sample: 0x1000, sample: 0x1008, sample: 0x100c, sample: 0x1010'
	printf '%s\r\n' '1000 10 old' '' '1008 4 JS:*new a;b.js:3' >root/tmp/perf-1000.map
	printf '1010 ffffffffffffffff _Z1fv' >>root/tmp/perf-1000.map
	folded_is 'app;JS:*new a:b.js:3 1|app;_Z1fv 1|app;old 2'
	no_warning
	for line in '1000 10' '1000 10 ' '1000 x y' '-1000 10 y' '1000,10 y' '1000 11111111111111111 y'; do
		printf '%s\n' '1010 1 good' "$line" "$line" >root/tmp/perf-1000.map
		folded_is 'app;[unknown] 3|app;good 1'
		[[ $(<said) == "verify: warning: root/tmp/perf-1000.map:2: found '$line', expected an address, a size and a name; such lines are left out" ]]
	done
	truncate -s $((1024 * 1024 * 1024 + 1)) root/tmp/perf-1000.map
	folded_is 'app;[unknown] 4'
	said 'perf-1000.map: more than 1024 MiB, which is the limit'
	rm root/tmp/perf-1000.map
	folded_is 'app;[unknown] 4'
	no_warning
	mkfifo root/tmp/perf-1000.map
	folded_is 'app;[unknown] 4'
	said 'perf-1000.map: it is no regular file'
}

# With the exec bit, perf made the FORK up for a process that was already running.
test_a_made_up_fork_inherits_no_maps() {
	jit_records '' 'fork: {pid: 1, ppid: 1000}, sample: {pid: 1, ip: 0x1000, period: 1},
		fork: {pid: 2, ppid: 1000, misc: 0x2000}, sample: {pid: 2, ip: 0x1000, period: 2}'
	folded_is 'app;[unknown] 2|app;a 1'
}

# kernel_records KEYS ADDRESS...: the kernel is at 0x90000, and the module snd-hda at 0xa0000.
kernel_records() {
	gen - -o f <<-EOF
		{$1 records: [comm: app,
		  mmap: {pid: -1, filename: "[kernel.kallsyms]_text", start: 0x90000, len: 0x1000, pgoff: 0x90000},
		  mmap: {pid: -1, filename: /lib/snd-hda.ko, start: 0xa0000, len: 0x4000},
		  mmap: {pid: 0, filename: "[guest.kernel.kallsyms]_text", start: 0x90000, len: 0x1000, misc: [guest_kernel]},
		  $(printf 'sample: {misc: [kernel], period: 1, ip: %s},' "${@:2}")]}
	EOF
}

write_kallsyms() {
	mkdir -p "$(dirname "$1")"
	# shellcheck disable=SC2016 # an assembler's mark
	printf '%b\n' '80000 T _text' '80010 T schedule' '80014 t $x' '80015 t .L1' '80016 t L0a' '82000 T start_kernel' \
		'a0000 t snd_probe\t[snd_hda]' 'a0010 t snd_last\t[snd_hda]' 'a3000 t ext4_read\t[ext4]' >"$1"
}

test_names_from_kallsyms() {
	local expected='app;[unknown] 3|app;schedule 1|app;snd_last 1|app;snd_probe 1|app;start_kernel 1'

	kernel_records '' 0xa0001 0x90018 0x92001 0x93000 0xa1fff 0xa2000 0xa3000
	write_kallsyms kallsyms
	folded_is "$expected" --kallsyms kallsyms
	folded_is "$expected" --kallsyms <(cat kallsyms)
	write_kallsyms root/proc/kallsyms
	folded_is "$expected"
	no_warning
	[[ $(verify f --format script -F ip,dso --symfs root | head -n 4 | xargs) == \
		'a0001 ([snd_hda]) 90018 ([kernel.kallsyms]) 92001 ([kernel.kallsyms]) 93000 ([unknown])' ]]
	sed -i 's/^[0-9a-f]*/0000/' root/proc/kallsyms
	folded_is 'app;[unknown] 7'
	said '^verify: warning: root/proc/kallsyms: no symbol in it has an address'
	(($(wc -l <said) == 1))
	exits 2 verify f --format folded --kallsyms /dev/null
	exits 2 verify f --format folded --kallsyms absent
}

test_the_header_names_the_kernel_and_modules() {
	kernel_records 'features: {build_id: [{misc: 0x8004, filename: /guest/vmlinux},
		{misc: 0x8001, filename: /usr/lib/snd_hda.ko.xz, build_id: "0102"},
		{misc: 0x8001, filename: /boot/vmlinux, build_id: "abcd", build_id_size: 2}]},' 0x90018 0xa0001
	[[ $(verify f --format script -F ip,dso,srcline --symfs root | xargs) == \
		'90018 (/boot/vmlinux) vmlinux[90018] a0001 (/usr/lib/snd_hda.ko.xz) [snd_hda][1]' ]]
	write_kallsyms root/.debug/.build-id/ab/cd/kallsyms
	folded_is 'app;schedule 1|app;snd_probe 1'
	HOME=$PWD/root folded_is 'app;schedule 1|app;snd_probe 1' --symfs ''
	PERF_BUILDID_DIR=root/.debug folded_is 'app;schedule 1|app;snd_probe 1' --symfs ''
}

test_this_machines_kallsyms_is_only_for_its_own_recordings() {
	local address name

	read -r address _ name < <(grep -m 1 ' T schedule$' /proc/kallsyms) || true
	[[ ${address:-0} == *[1-9a-f]* ]] || skip "kallsyms hides its addresses"
	for release in "$(uname -r)|$name" '0.0|[unknown]'; do
		gen - -o f <<<"{features: {osrelease: '${release%|*}'}, records: [comm: app,
			mmap: {pid: -1, filename: '[kernel.kallsyms]', start: 0x$address, len: 16},
			sample: {misc: [kernel], ip: 0x$address, period: 1}]}"
		folded_is "app;${release#*|} 1" --symfs ''
		folded_is 'app;[unknown] 1'
	done
}

test_json_with_frames() {
	jit_records '' 'sample: {callchain: [0x1012, 5], period: 5}, sample: {callchain: [], misc: [guest_user]}, exit: {}'
	verify f --format json --symfs root --resolve >resolved
	diff <(jq -c 'del(.resolved)' resolved) <(verify f --format json | jq -c .)
	diff - <(jq -c '.resolved // empty' resolved) <<-'EOF'
		{"comm":"app","event":"cycles","weight":"5","frames":[{"address":"0x1012","binary":"/tmp/perf-1000.map","function":"b","offset":"0x2","inlined":false},{"address":"0x5","inlined":false}]}
	EOF
	exits 2 verify f --resolve
	said 'resolve adds to --format json, not to fprintf'
}
