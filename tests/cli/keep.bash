# shellcheck shell=bash
# --keep.
: "${root:?}"

# sh (10) forks a subshell (11), which forks 12; that runs sh's code, and then
# execs cc. 20 has nothing to do with them, and a second thread.
write_family() {
	gen - "$@" <<-'EOF'
		events: [{name: 'cycles:u', sample_type: [identifier, ip, tid, time, cpu, period]},
		         {name: 'cpu/event=1,umask=2/', sample_type: [identifier, ip, tid, time, cpu, period]}]
		features: {build_id: [/bin/sh, /bin/cc, /bin/other], sample_time: {first: 2.0, last: 9.0}}
		records:
		  - mmap: {time: 1.0, pid: -1, misc: kernel, start: 0xffffffff81000000, filename: "[kernel.kallsyms]_text"}
		  - comm: {time: 1.1, pid: 10, comm: sh}
		  - mmap2: {time: 1.2, pid: 10, start: 0x100000, len: 0x1000, filename: /bin/sh}
		  - mmap2: {time: 1.3, pid: 10, start: 0x200000, len: 0x1000, filename: /lib/unused}
		  - comm: {time: 1.4, pid: 20, comm: other}
		  - mmap2: {time: 1.5, pid: 20, start: 0x100000, len: 0x1000, filename: /bin/other}
		  - fork: {time: 1.6, pid: 20, ppid: 20, tid: 21, ptid: 20}
		  - sample: {time: 2.0, pid: 10, ip: 0x100010}
		  - fork: {time: 3.0, pid: 11, ppid: 10}
		  - comm: {time: 3.1, pid: 10, comm: renamed}
		  - mmap2: {time: 3.2, pid: 10, start: 0x100000, len: 0x1000, filename: /bin/later}
		  - fork: {time: 3.3, pid: 12, ppid: 11}
		  - sample: {time: 4.0, pid: 12, ip: 0x100020, cpu: 1}
		  - comm: {time: 5.0, pid: 12, comm: cc, misc: exec}
		  - mmap2: {time: 5.1, pid: 12, start: 0x300000, len: 0x1000, filename: /bin/cc}
		  - sample: {time: 6.0, pid: 12, ip: 0x300030, cpu: 2}
		  - lost: {time: 6.5, pid: 20, lost: 7, cpu: 3}
		  - sample: {time: 7.0, pid: 12, ip: 0xffffffff81000040, misc: kernel, cpu: 2}
		  - exit: {time: 8.0, pid: 12, ppid: 11}
		  - sample: {time: 9.0, pid: 20, tid: 21, ip: 0x100050, cpu: 3, event: 'cpu/event=1,umask=2/'}
	EOF
}

# kept_story FILE OPTION...: leaves each kept record's type, tid and name in "said".
kept_story() {
	gen --from "$1" "${@:2}" -o kept
	verify kept --check >/dev/null
	verify kept --format json |
		jq -r '[(.type | ascii_upcase), .tid, .comm // .filename // empty | tostring] | join(" ")' >said
}

kept_script() {
	gen --from "$1" "${@:2}" -o kept
	verify kept --format script --symfs . -F comm,tid,time,dso,ip | awk '{ $1 = $1 } 1' >said
}

test_keep_takes_what_a_child_inherits() {
	for encoding in --no-pipe '--endian big --pipe -z'; do
		# shellcheck disable=SC2086 # An encoding has several words.
		write_family $encoding -o all
		kept_script all --keep pid=12
		said_exactly 'sh 12 4.000000: 100020 (/bin/sh)' 'cc 12 6.000000: 300030 (/bin/cc)' \
			'cc 12 7.000000: ffffffff81000040 ([kernel.kallsyms])'
		gen --from kept --no-compress -o plain
		exits 1 grep -aE 'other|unused|later|renamed' plain
	done
}

test_keep_takes_nothing_from_before_an_exec() {
	write_family -o all
	kept_story all --keep comm=cc
	said_exactly 'MMAP -1 [kernel.kallsyms]_text' 'FORK 12' 'COMM 12 cc' 'MMAP2 12 /bin/cc' \
		'SAMPLE 12' 'SAMPLE 12' 'EXIT 12'
	exits 1 grep -a /bin/sh kept
	exits 0 verify kept --format yaml
	said 'sample_time: \{first: 6\.0+, last: 7\.0+\}'
}

test_keep_by_time_ends_with_the_last_sample() {
	write_family -o all
	kept_story all --keep time=1.25,2
	said_exactly 'MMAP -1 [kernel.kallsyms]_text' 'COMM 10 sh' 'MMAP2 10 /bin/sh' \
		'MMAP2 10 /lib/unused' 'SAMPLE 10'
	kept_script all --keep time=7,
	said_exactly 'cc 12 7.000000: ffffffff81000040 ([kernel.kallsyms])' \
		'other 21 9.000000: 100050 (/bin/other)'
}

test_keep_by_each_key() {
	write_family -o all
	for condition in tid=21 cpu=3-9 event=cpu/event=1,umask=2/ comm=nobody,other pid=5,20; do
		kept_script all --keep "$condition"
		said_exactly 'other 21 9.000000: 100050 (/bin/other)'
	done
	kept_script all --keep event=cycles --keep cpu=1,2 --keep time=,6
	said_exactly 'sh 12 4.000000: 100020 (/bin/sh)' 'cc 12 6.000000: 300030 (/bin/cc)'
	kept_story all --keep type=lost,exit
	[[ $(cut -d ' ' -f 1 said) == $'LOST\nEXIT' ]]
	exits 0 gen --from all --keep pid=10 --keep pid=12 -o none
	said 'no record meets every --keep'
}

test_keep_goes_by_time_not_by_place() {
	gen - -o all <<-'EOF'
		records:
		  - sample: {time: 3.0, ip: 0x30}
		  - sample: {time: 1.5, ip: 0x15}
		  - finished_round
		  - comm: {time: 2.0, comm: after}
		  - comm: {time: 1.0, comm: before}
		  - finished_round
	EOF
	kept_script all --keep comm=after
	said_exactly 'after 1000 3.000000: 30 ([unknown])'
}

test_keep_tells_two_owners_of_a_tid_apart() {
	gen - -o all <<-'EOF'
		records:
		  - comm: {pid: 7, comm: first}
		  - mmap2: {pid: 7, start: 0x1000, filename: /first}
		  - exit: 7
		  - comm: {pid: 1, comm: init}
		  - fork: {pid: 7, ppid: 1}
		  - sample: {pid: 7, time: 1.0, ip: 0x1010}
	EOF
	kept_story all --keep type=sample
	said_exactly 'COMM 1 init' 'FORK 7' 'SAMPLE 7'
}

test_keep_takes_the_maps_that_unwinding_needs() {
	gen - --call-graph dwarf --symfs root -o all <<-'EOF'
		binaries: [{path: /app, symbols: [main]}, {path: /lib.so, symbols: [leaf]}]
		records:
		  - comm: app
		  - sample: {stack: [main, leaf]}
		  - fork: {pid: 7, ppid: 1000}
		  - sample: {pid: 7, stack: [main, leaf], period: 5}
	EOF
	gen --from all --keep pid=7 -o kept
	exits 0 verify kept --symfs root --format folded
	said_exactly 'app;main;leaf 5'
}

test_keep_takes_a_deferred_chain_along() {
	gen "$root/corpus/deferred-merge.yaml" -o all
	kept_story all --keep pid=1 --keep type=sample
	[[ $(cut -d ' ' -f 1 said) == $'SAMPLE\nSAMPLE\nCALLCHAIN_DEFERRED' ]]
	kept_story all --keep pid=2
	said_exactly 'SAMPLE 2'
}

test_keep_leaves_the_periods_of_counters() {
	gen - -o all <<-'EOF'
		events: [{name: cycles, sample_type: [ip, tid, time, id, read], read_format: [id, group]},
		         {name: instructions, sample_type: [ip, tid, time, id, read], read_format: [id, group]}]
		records:
		  - sample: {pid: 1, read: [10, 100]}
		  - sample: {pid: 2, read: [30, 300]}
		  - sample: {pid: 1, read: [35, 700]}
	EOF
	gen --from all --keep pid=1 -o kept
	[[ $(verify kept --format script -F period | xargs) == '10 100 5 400' ]]
	gen --from all --keep event=instructions -o kept
	[[ $(verify kept --format script -F period | xargs) == '100 200 400' ]]
}

test_keep_goes_by_the_thread_in_off_cpu_data() {
	gen "$root/corpus/off-cpu-raw.yaml" --keep tid=702 --symfs root -o kept
	exits 0 verify kept --symfs root --format folded
	said_exactly 'janitor;main;sleep 5650000'
}

test_keep_says_that_a_hardware_trace_is_lost() {
	gen - -o all <<<'records: [comm: {pid: 7}, sample, auxtrace: {cpu: 1, data: "0102030405060708"}]'
	exits 0 gen --from all --keep pid=1000 -o kept
	said 'the hardware trace is left out'
	kept_story all --keep cpu=1
	[[ $(cut -d ' ' -f 1 said | sort) == $'AUXTRACE\nCOMM' ]]
}

test_keep_resolves_random_samples_as_before() {
	gen --random 20000 --depth 4 --mix sample=900,fork=50,mmap=50 -o all
	verify all --format script -F comm,pid,tid,cpu,time,ip,dso >whole
	gen --from all --keep cpu=3 -o kept
	verify kept --format script -F comm,pid,tid,cpu,time,ip,dso >part
	[[ -s part ]]
	awk -v 'RS=' -v 'ORS=\n\n' '/\[003\]/' whole | diff - part
}

test_keep_in_verify() {
	mkdir temporary
	export TMPDIR=$PWD/temporary
	write_family --pipe -o all
	exits 0 verify - --keep tid=21 --format script --symfs . -F comm,tid <all
	[[ $(xargs <said) == 'other 21' ]]
	verify all --keep pid=12 --golden text --update
	gen --from all --keep pid=12 -o kept
	verify kept | diff text -
	exits 0 verify all --diff kept --keep pid=12
	exits 1 verify all --diff kept --keep pid=20
	said '^--- all$'
	said '^\+\+\+ kept$'
	exits 2 verify all --keep pid=12 --check
	said 'judge the whole file'
	exits 2 verify - --diff - --keep pid=12 <all
	head -c -5 all >short
	exits 1 verify short --keep comm=cc
	said '^PERF_RECORD_COMM exec: cc'
	said 'short: error: record-size-past-end'
	rmdir temporary
}

test_keep_refuses_what_it_cannot_mean() {
	gen - -o all <<<'{events: [{name: cycles, sample_type: [ip, tid]}], records: [sample]}'
	for condition in pid pid= pid=x pid=9-7 pid=4294967296 'cpu=1,' time=1 time=2,1 'time=,' type=lots comm=; do
		exits 2 gen --from all --keep "$condition" -o kept
		said "^gen: --keep.*: found '.*', expected "
	done
	exits 2 gen --from all --keep pdi=1 -o kept
	said "unknown key 'pdi'; the nearest is '[pt]id'"
	exits 2 gen --from all --keep event=cycles,cylces -o kept
	said "has no 'cylces'; the nearest is 'cycles'"
	exits 2 gen --from all --keep cpu=0 -o kept
	said 'samples have no cpu'
	[[ ! -e kept ]]
}
