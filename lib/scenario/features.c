/* A scenario's header features, and the order of its sections. */
#include "scenario/features.h"

#include "scenario/player.h"

#define USUAL_CPUS 8

const char *const section_keys[SECTION_KINDS] = {
	[SECTION_IDS] = "ids",
	[SECTION_ATTRS] = "attrs",
	[SECTION_EVENT_TYPES] = "event_types",
	[SECTION_DATA] = "data",
	[SECTION_FEATURES] = "features",
	[SECTION_END_MARK] = "end_mark",
	[SECTION_GAP] = "gap",
	[SECTION_NAMES] = "names",
};

int add_usual_features(struct header *header, uint64_t nr_cpus,
		       struct diag *diag)
{
	static const char *const texts[] = {
		[FEATURE_HOSTNAME] = "perfsynth",
		[FEATURE_OSRELEASE] = "6.1.0",
		[FEATURE_VERSION] = "6.1.0",
		[FEATURE_ARCH] = "x86_64",
	};
	struct scope scope;

	for (uint64_t number = FEATURE_HOSTNAME; number <= FEATURE_NRCPUS;
	     number++) {
		if (header_add_feature(header, number, diag))
			return FAILURE;
		scope = header_feature(header, number);
		if (number < ARRAY_SIZE(texts))
			scope_set_text(&scope, "text", texts[number]);
	}
	header->shape.nr_cpus = max_u64(nr_cpus, USUAL_CPUS);
	scope_set(&scope, "available", header->shape.nr_cpus);
	scope_set(&scope, "online", header->shape.nr_cpus);
	header_derive_feature(header, FEATURE_EVENT_DESC);
	return 0;
}

static int add_tracing_data(struct player *player)
{
	struct header *header = &player->header;
	struct value *data;
	size_t len;

	if (header_add_feature(header, FEATURE_TRACING_DATA, player->diag))
		return FAILURE;
	data = header->features[FEATURE_TRACING_DATA].values;
	data->bytes =
		tracing_data_encode(&player->tracing, &header->arena, &len);
	data->num = len;
	return data->bytes ? 0 : fail_memory(player->diag);
}

static int add_implied_features(struct player *player)
{
	struct header *header = &player->header;
	const struct survey *survey = &player->scenario->survey;

	if (add_usual_features(header, survey->needs.nr_cpus, player->diag) ||
	    (player->tracing.nr_formats && add_tracing_data(player)))
		return FAILURE;
	if (survey->uses[RECORD_STAT] &&
	    header_add_feature(header, FEATURE_STAT, player->diag))
		return FAILURE;
	for (size_t i = 0; i < header->nr_events; i++) {
		if (header->events[i]->shape.sample_type & HAS_BRANCH_STACK)
			return header_add_feature(header, FEATURE_BRANCH_STACK,
						  player->diag);
	}
	return 0;
}

static int feature_number(const char *name, const struct mark *mark,
			  uint64_t *number, struct diag *diag)
{
	struct nearest nearest = { name };

	if (parse_unsigned(name, number) && *number < FEATURE_NUMBERS)
		return 0;
	for (*number = 1; feature_type_of(*number)->name; ++*number) {
		if (name_equal(feature_type_of(*number)->name, name))
			return 0;
	}
	for (uint64_t other = 1; feature_type_of(other)->name; other++)
		nearest_offer(&nearest, feature_type_of(other)->name);
	return fail_unknown(diag, mark, "feature", &nearest);
}

static int fill_feature(struct player *player, const struct layout *layout,
			const struct node *node, struct feature *feature)
{
	static const char *const others[] = { "tail", "empty", NULL };
	struct filler filler = header_filler(player);
	struct scope scope = { layout, .shape = &player->header.shape };
	bool empty = false;
	struct keys keys;

	keys_init(&keys, node);
	*feature = (struct feature){ .present = true };
	if (node_bool(keys_take(&keys, "empty"), &empty, player->diag) ||
	    fill_hex(&filler, keys_take(&keys, "tail"), &feature->tail))
		return FAILURE;
	scope.values =
		arena_alloc(filler.arena, layout->count, sizeof(struct value));
	if (!scope.values)
		return fail_memory(player->diag);
	feature->values = empty ? NULL : scope.values;
	if (!empty && fill_scope(&filler, &scope, &keys))
		return FAILURE;
	return keys_finish(&keys, &scope, NULL, others, player->diag);
}

static int build_feature(struct player *player, uint64_t number,
			 const struct node *node)
{
	struct header *header = &player->header;
	const bool can_derive = number == FEATURE_EVENT_DESC ||
				number == FEATURE_AUXTRACE;
	struct scope scope;

	if (node->kind == NODE_NULL)
		header->features[number] = (struct feature){ 0 };
	else if (can_derive && name_equal(node->text, "auto"))
		header_derive_feature(header, number);
	else if (fill_feature(player, &feature_type_of(number)->layout, node,
			      &header->features[number]))
		return FAILURE;
	scope = header_feature(header, number);
	if (number == FEATURE_NRCPUS)
		header->shape.nr_cpus = scope_num(&scope, "available");
	return 0;
}

int build_features(struct player *player)
{
	const struct scenario *scenario = player->scenario;
	const struct node *stated[FEATURE_NUMBERS] = { 0 },
			  *types = scenario_get(scenario, "event_types");
	bool implied = true;

	if (node_bool(scenario_get(scenario, "default_features"), &implied,
		      player->diag) ||
	    (implied && add_implied_features(player)))
		return FAILURE;
	for (size_t layer = 0; layer < LAYERS; layer++) {
		const struct node *map =
			node_get(scenario->layers[layer], "features");
		uint64_t number;

		if (node_expect_map(map, NULL, player->diag))
			return FAILURE;
		for (const struct node *node = node_first(map); node;
		     node = node->next) {
			if (feature_number(node->key, &node->key_mark, &number,
					   player->diag))
				return FAILURE;
			stated[number] = node;
		}
	}
	/* By number, since the CPU topology needs the number of CPUs. */
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (stated[number] &&
		    build_feature(player, number, stated[number]))
			return FAILURE;
	}
	return types ? fill_feature(player, &event_types_layout, types,
				    &player->header.event_types) :
		       0;
}

static bool needs_value(enum section_kind kind)
{
	return kind == SECTION_END_MARK || kind == SECTION_GAP;
}

static int fill_section_value(struct player *player, const struct node *value,
			      struct section *section)
{
	struct filler filler = header_filler(player);
	const size_t nr_events = player->header.nr_events;

	if (name_equal(value->text, "all") && !needs_value(section->kind))
		return 0;
	if (section->kind == SECTION_FEATURES)
		return feature_number(value->text, &value->mark,
				      &section->number, player->diag);
	if (section->kind == SECTION_END_MARK)
		return node_unsigned(value, UINT64_MAX - 1, &section->number,
				     player->diag);
	if (section->kind == SECTION_GAP && node_get(value, "hex"))
		return fill_hex(&filler, node_get(value, "hex"), &section->gap);
	if (section->kind == SECTION_GAP)
		return node_unsigned(value, LIMIT_HEADER_BYTES,
				     &section->gap.num, player->diag);
	if ((section->kind != SECTION_NAMES &&
	     section->kind != (player->header.encoding.pipe ? SECTION_ATTRS :
							      SECTION_IDS)) ||
	    !nr_events)
		return fail_expected(player->diag, value, "all");
	return node_unsigned(value, nr_events - 1, &section->number,
			     player->diag);
}

/* "data", "{features: hostname}", "{ids: 0, offset: 0}", "{gap: 16}" */
static int build_section(struct player *player, const struct node *node,
			 struct section *section)
{
	const struct node *value = node->kind == NODE_MAP ? node->first : NULL;
	const struct node *offset = node_get(node, "offset");

	if (value && value == offset)
		value = value->next;
	*section = (struct section){ .number = SECTION_ALL,
				     .offset.set = offset != NULL };
	while (section->kind < SECTION_KINDS &&
	       !name_equal(section_keys[section->kind],
			   value ? value->key : node->text))
		section->kind++;
	if (section->kind == SECTION_KINDS ||
	    node->count > 1U + (offset != NULL) ||
	    (!value && needs_value(section->kind)))
		return fail_expected(
			player->diag, node,
			"one of ids, attrs, event_types, data, features, names, end_mark: N and gap: N");
	if (node_unsigned(offset, UINT64_MAX, &section->offset.num,
			  player->diag))
		return FAILURE;
	return value ? fill_section_value(player, value, section) : 0;
}

/* What the list does not place goes last, so that nothing is lost. */
static int complete_sections(struct player *player)
{
	struct header *header = &player->header;

	for (enum section_kind kind = SECTION_IDS; kind <= SECTION_FEATURES;
	     kind++) {
		if (!header_lists(header, kind, SECTION_ALL) &&
		    header_add_section(header,
				       (struct section){ kind, SECTION_ALL },
				       player->diag))
			return FAILURE;
	}
	return 0;
}

int build_sections(struct player *player)
{
	const struct node *list = scenario_get(player->scenario, "sections");
	const struct encoding unchosen = encoding_unchosen();
	struct header *header = &player->header;
	struct encoding stated;

	if (node_expect_list(list, player->diag) ||
	    scenario_encoding(player->scenario, &unchosen, &stated,
			      player->diag))
		return FAILURE;
	/* A file's order says nothing about a pipe, nor the reverse. */
	if (!list || stated.pipe != header->encoding.pipe)
		return 0;
	for (const struct node *node = list->first; node; node = node->next) {
		struct section section;

		if (build_section(player, node, &section))
			return FAILURE;
		if (section.kind < SECTION_END_MARK &&
		    header_lists(header, section.kind, section.number))
			return fail_at(player->diag, &node->mark,
				       "this section is listed twice");
		if (header_add_section(header, section, player->diag))
			return FAILURE;
	}
	return complete_sections(player);
}
