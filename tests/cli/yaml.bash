# shellcheck shell=bash
# Files go to YAML and back: damaged ones, and through another YAML program.

# comes_back STATUS FILE: leaves the text in file.yaml.
comes_back() {
	local status=0

	verify "$2" --format yaml >file.yaml 2>said || status=$?
	((status == $1))
	gen file.yaml -o again
	diff -r "$2" again
	rm -r again
}

comes_back_reloaded() {
	local style

	comes_back "$@"
	for style in block flow; do
		reload_yaml $style <file.yaml >reloaded.yaml
		gen reloaded.yaml -o again
		cmp "$2" again
	done
}

test_yaml_of_a_killed_recording_is_a_case() {
	gen - -o killed <<<'{records: [comm: app, lost: 7], overrides: {header.data.size: 0, file.size: =data.end}}'
	comes_back_reloaded 1 killed
	[[ $(grep -c 'error: ' said) == 1 ]]
	said '^verify: killed: error: data-size-zero: '
	head -n 5 file.yaml >said
	said_exactly overrides: '  header.data.size: 0' "  file.size: $(stat -c %s killed)" \
		'finding: data-size-zero' 'endian: little'
	grep -q '^- lost: .*lost: 7}$' file.yaml
	mkdir cases
	cp file.yaml cases/report.yaml
	exits 0 verify test --corpus cases report
}

test_yaml_keeps_a_feature_that_cannot_be_decoded() {
	gen - -o short <<<'{features: {nrcpus: {empty: true, tail: "01"}}, records: [lost]}'
	comes_back 1 short
	grep -Fx '  nrcpus: {empty: true, tail: "01"}' file.yaml
	exits 1 grep overrides file.yaml
}

test_yaml_of_a_large_killed_recording() {
	gen --random 25000 -z -o whole
	gen --random 25000 -o plain
	for file in whole plain; do
		head -c $(($(stat -c %s $file) * 9 / 10)) $file >short
		comes_back 1 short
		(($(grep -c '^- sample: ' file.yaml) > 15000))
	done
}

test_yaml_of_a_killed_directory() {
	gen - -o rec <<<'{records: [comm, file: data.0, lost: 7, bytes: "02"], overrides: {header.data.size: 0, file.size: =data.end}}'
	comes_back 1 rec
	grep -q '^- lost: .*lost: 7}$' file.yaml
	echo 'no header' >rec/data
	comes_back 1 rec
	grep -qx 'header: false' file.yaml
}

test_yaml_of_what_is_no_recording() {
	: >empty
	comes_back_reloaded 1 empty
	echo 'Permission denied' >words
	comes_back_reloaded 1 words
	cp file.yaml said
	said_exactly 'finding: header-magic' 'header: false' records: \
		'- bytes: "5065726d697373696f6e2064656e6965640a"'
}

test_overrides_by_offset() {
	gen - -o f <<<'{header: false, records: [text: abcdef], overrides: {"file[1]": 5859, "file[0x7]": 21}}'
	printf 'aXYdef\0!' | cmp - f
	exits 2 gen - <<<'overrides: {"file[-1]": 00}'
	said "found 'file\[-1\]', expected an offset"
	exits 2 gen - <<<'overrides: {"file[1]": xyz}'
	said 'expected bytes as pairs of hex digits'
}

test_only_a_scenario_with_a_finding_may_share_ids() {
	local events='events: [{name: cycles, ids: [1]}, {name: instructions, ids: [1]}]'

	exits 2 gen - <<<"$events"
	gen - <<<"{$events, finding: ids-duplicate}"
	exits 1 verify --check
	said ids-duplicate
}

test_times_survive_pyyaml() {
	local time

	for time in 0 1ns 1us 99999ns 0.0001 468011.402396001 8388607.999999999 8388608.000000001 \
		1700000000.123456789 18446744073.709551615; do
		echo "- sample: {time: $time}"
	done | sed '1i records:' | gen - -o f
	comes_back_reloaded 0 f
	# A time stays a number wherever a double can hold it.
	grep -q 'time: 8388607.999999999,' file.yaml
	grep -q 'time: "8388608.000000001",' file.yaml
}

test_names_and_bytes_survive_pyyaml() {
	local text

	{
		echo 'records:'
		for text in 0755 0o17 08 0x1f 0b1 1_000 190:20:30 1:2.5 1e3 1.0 .5 .inf .NaN -0 +1 y N yes On \
			OFF true null nuLL '~' '' = '<<' 2001-12-14 '2001-12-14 21:59:43' '&a' '*a' '!t' 'a: b' \
			'a #b' '- a' '? a' 'a ' ' a' "it's" '---' 'a\tb' 'a\nb' 'a\Lb' 'a\Nb' '\ufeffa' '\U0001F600'; do
			echo "- comm: \"$text\""
		done
		for text in 00 0755 1234 12e3 1e10 0b01 0b; do
			echo "- comm: {comm: a, comm.padding: '$text'}"
			echo "- auxtrace: '$text'"
		done
		for text in 0x7ff8000000000001 0x7ff0000000000000 -0 1e300 1e-7 0.1 3; do
			echo "- event_update: {kind: scale, scale: '$text'}"
		done
	} | gen - -o f
	comes_back_reloaded 0 f
	exits 1 grep -E '^(overrides:|header: false)' file.yaml
}

test_field_names_survive_pyyaml() {
	gen - -o f <<-'END'
		events:
		- name: "demo:words"
		  format: |
		    name: words
		    ID: 900
		    format:
		      field:unsigned short common_type; offset:0; size:2; signed:0;

		      field:int on; offset:4; size:4; signed:1;
		      field:int null; offset:8; size:4; signed:1;

		    print fmt: "%d", REC->on
		records: [sample: {fields: {"on": 1, "null": 2}}]
	END
	comes_back_reloaded 0 f
	grep -qF 'fields: {"on": 1, "null": 2}' file.yaml
}

# A program that builds a scenario shares its objects, which become anchors.
test_anchors_in_sorted_keys() {
	reload_yaml >shared.yaml <<<'{records: [&s {sample: {callchain: &c [1, 2]}}, *s, sample: {callchain: *c}], sections: [attrs, ids]}'
	grep -q '[*]id00' shared.yaml
	gen shared.yaml -o f
	gen - -o g <<<'{sections: [attrs, ids], records: [sample: {callchain: [1, 2], repeat: 3}]}'
	cmp f g
}
