# shellcheck shell=bash
# gen --list-fields and --schema. tests/docs/reference holds their contents against gen.

test_reference_lists_one_topic() {
	local words

	for words in '--list-fields lost' --list-fields=LOST '--list-fields lost -o ignored'; do
		# shellcheck disable=SC2086 # several words
		exits 0 gen $words
		tr -s ' ' <said >short && mv short said
		said_exactly 'lost: record 2, with sample_id' " id u64 (the event's)" ' lost u64 1 main'
	done
	[[ $(gen --list-fields build_id | grep -o '^[^ ]*:' | xargs) == 'build_id: features.build_id:' ]]
	[[ $(gen --list-fields features.build_id | grep -o '^[^ ]*:') == features.build_id: ]]
	exits 2 gen --list-fields hostnmae
	said_exactly "gen: unknown record or feature 'hostnmae'; the nearest is 'hostname'"
}

test_reference_lists_all_topics() {
	exits 0 gen --list-fields -o ignored
	said '^sample: record 9$'
	said '^features.hostname: feature 3$'
	said '^  feature_table.NAME.size '
	[[ ! -e ignored ]]
	gen --schema | jq -e '.definitions.records.items.properties.lost.properties.lost.description == "u64; default 1; main"'
}
