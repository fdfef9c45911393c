# shellcheck shell=bash
# What gen writes for other projects: the corpus, the dictionary and mutants.
: "${root:?}"

test_manifest_describes_the_corpus() {
	gen --corpus c
	jq -r '.cases[].files[] | .path, .expected // empty' c/manifest.json | sort -u |
diff - <(cd c && find valid invalid expected -type f | sort)
	jq -c '.version, (.cases[] | select(.name | test("^(defect-lost-short|damaged-comm-no-name)$")) |
		[.name, .verdict, .finding, [.files[] | .path, .expected]]),
		(.cases[] | select(.name == "defect-lost-short") | .title, .features, .files[1]),
		(.cases[] | select(.name == "comm-exec") | .verdict, .finding, .files[0, 1, 2].path, .files[0].expected)' \
		c/manifest.json >said
	said_exactly <<-'EOF'
		1
		["damaged-comm-no-name","invalid","comm-short",["invalid/damaged-comm-no-name.little-legacy.data",null,"invalid/damaged-comm-no-name.big-legacy.data",null]]
		["defect-lost-short","invalid","lost-short",["invalid/lost-short.little.data",null,"invalid/lost-short.big.data",null]]
		"a LOST has no body"
		["record:mmap","record:comm","record:sample","record:finished_round","sample_type:ip","sample_type:tid","sample_type:time","sample_type:cpu","sample_type:period","header:hostname","header:osrelease","header:version","header:arch","header:nrcpus","header:event_desc"]
		{"path":"invalid/lost-short.big.data","endian":"big","abi":"sample-id","bits":"64","pipe":"false","compress":"none","attr_size":"128","magic":"PERFILE2","header_size":"104","written_by":"nobody"}
		"valid"
		null
		"valid/comm-exec.little.data"
		"valid/comm-exec.big.data"
		"valid/comm-exec.little.data"
		"expected/comm-exec.little.jsonl"
	EOF
	gen "$root/corpus/comm-exec.yaml" --endian big --pipe -o - | cmp - c/valid/comm-exec.big-pipe.data
	verify c/valid/comm-exec.little.data --format json | cmp - c/expected/comm-exec.little.jsonl
	verify c/valid/lost-extremes.little-all-timed.data --format json | cmp - c/expected/lost-extremes.little-all-timed.jsonl
	gen --corpus flat --flat
	[[ $(find flat -mindepth 1 | wc -l) == $(find c -name '*.data' | wc -l) ]]
	cmp flat/defect-lost-short.big.data c/invalid/lost-short.big.data
}

test_manifest_says_who_writes_each_file() {
	gen --corpus c
	jq -r '.cases[] | select(.name | test("^(comm-padding|userdata-drop|unknown-record)$")) |
		"\(.name) \(.written_by)",
		(.files[] | select(.path | test("padding.(big-all-timed|big-attr160|big-legacy).data")) | .written_by)' \
		c/manifest.json | uniq >said
	said_exactly <<-'EOF'
		comm-padding recorder
		nobody
		recorder
		proposal
		unknown-record nobody
		userdata-drop proposal
	EOF
}

test_manifest_has_capabilities_and_answers() {
	gen --corpus c
	[[ $(jq -c '.cases[] | select(.name == "lost-samples-total").answers' c/manifest.json) == '{"report-lost":"lost=3897\n"}' ]]
	jq -r '.cases[].files[] | select(.path == "valid/comm-padding.big-pipe.data" and .bits == "64") | .capabilities[]' \
		c/manifest.json | grep -v '^sample\.' >said
	said_exactly <<-'EOF'
		sample
		comm
		big
		pipe
	EOF
}

test_corpus_carries_side_files_and_profiles() {
	local path symfs profile

	gen --corpus c
	cd c || return
	jq -r '.cases[].files[].symfs // empty' manifest.json | sort -u | diff - <(printf '%s\n' symfs/* | sort)
	jq -r '.cases[].files[] | select(.profile) | [.path, .symfs, .profile] | @tsv' manifest.json >../profiles
	(($(wc -l <../profiles) > 100))
	while read -r path symfs profile; do
		verify "$path" --symfs "$symfs" --format folded | cmp - "$profile"
	done <../profiles
	jq -r '.cases[] | select(.name == "stack-library") | .files | length, (.[0, 1, 2] | "\(.path) \(.symfs)")' \
		manifest.json >said
	said_exactly <<-'EOF'
		4
		valid/stack-library.little.data symfs/stack-library.little.d
		valid/stack-library.little-dwarf.data symfs/stack-library.little.d
		valid/stack-library.little-lbr.data symfs/stack-library.little.d
	EOF
}

test_dictionary_has_each_token_in_both_byte_orders() {
	gen --dictionary d
	exits 1 grep -vE '^[a-z0-9_]+="[^"]+"$' d
	grep -E '^(magic|header|record_(mmap|attr)|sample_(ip|time)|context_user)_(old|current_..|file_le|short_le|pipe_be|..)=' d >said
	said_exactly <<-'EOF'
		magic_old="PERFFILE"
		magic_current_le="\x50\x45\x52\x46\x49\x4c\x45\x32"
		magic_current_be="\x32\x45\x4c\x49\x46\x52\x45\x50"
		header_file_le="\x68\x00\x00\x00\x00\x00\x00\x00"
		header_short_le="\x48\x00\x00\x00\x00\x00\x00\x00"
		header_pipe_be="\x00\x00\x00\x00\x00\x00\x00\x10"
		record_mmap_le="\x01\x00\x00\x00"
		record_mmap_be="\x00\x00\x00\x01"
		record_attr_le="\x40\x00\x00\x00"
		record_attr_be="\x00\x00\x00\x40"
		sample_ip_le="\x01\x00\x00\x00\x00\x00\x00\x00"
		sample_ip_be="\x00\x00\x00\x00\x00\x00\x00\x01"
		sample_time_le="\x04\x00\x00\x00\x00\x00\x00\x00"
		sample_time_be="\x00\x00\x00\x00\x00\x00\x00\x04"
		context_user_le="\x00\xfe\xff\xff\xff\xff\xff\xff"
		context_user_be="\xff\xff\xff\xff\xff\xff\xfe\x00"
	EOF
}

test_each_mutant_differs_from_its_original() {
	gen --lost 1
	gen --lost 1 --mutate 200
	[[ -f mutants/mutant-000000.data && -f mutants/mutant-000199.data ]]
	cksum mutants/* | cut -d ' ' -f 1 | sort -u >sums
	exits 1 grep -x "$(cksum perf.data | cut -d ' ' -f 1)" sums
	(($(wc -l <sums) > 190))
	exits 2 gen - --mutate 1 <<<'overrides: {file.size: 0x4000001}'
	said_exactly 'gen: --mutate takes a file of at most 64 MiB, which is the limit'
	exits 2 gen --lost 1 --mutate 1 -o perf.data/below
	said_exactly 'gen: perf.data/below: Not a directory'
}

test_a_case_without_a_file_is_made_by_name() {
	gen --case derived-mmap2 --endian big
	verify perf.data --check
	gen --case huge-no-rounds-2
	verify perf.data --format stats | awk '/events/ { print $1, $3 }' | head -3 >said
	said_exactly <<-'EOF'
		TOTAL 60
		COMM 48
		SAMPLE 12
	EOF
	exits 2 gen --case derived-mmap3
	said "unknown case 'derived-mmap3'; the nearest is 'derived-mmap"
	exits 2 gen --case derived-mmap --case derived-mmap2
	said 'give one case or one scenario'
	verify test --large --memory-limit 1 huge-no-rounds >said
	said 'A file of 3 MiB with no round *: Ok'
	exits 2 verify test huge-
}

test_a_pipe_implies_no_feature_that_perf_keeps_for_files() {
	gen --sample '{branch_stack: []}'
	verify perf.data --format yaml >said
	said '^ +branch_stack:'
	gen --sample '{branch_stack: []}' --pipe
	verify perf.data --format yaml | exits 1 grep -E '^ +branch_stack:'
}
