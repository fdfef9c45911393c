/* A scenario's header features. */

#include "encode/tracing_data.h"
#include "scenario/key_lists.h"
#include "scenario/player.h"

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

	if (header_add_basic_features(header, survey->needs.nr_cpus,
				      player->diag) ||
	    world_describe(&player->world, header, player->diag) ||
	    add_group_feature(header, player->diag) ||
	    (player->tracing.nr_formats && add_tracing_data(player)))
		return FAILURE;
	/* perf complains of a description of no events, and writes none. */
	if (!header->nr_events && !header->encoding.pipe)
		header->features[FEATURE_EVENT_DESC] = (struct feature){ 0 };
	/* perf sends neither of the next two features through a pipe. */
	if (header->encoding.pipe)
		return 0;
	if (survey->uses[RECORD_STAT] &&
	    header_add_feature(header, FEATURE_STAT, player->diag))
		return FAILURE;
	/* With this feature, perf would take a call stack's calls for a profile
	 * of branches. */
	if (survey->stack_depth && player->world.call_graph == CALL_GRAPH_LBR)
		return 0;
	for (size_t i = 0; i < header->nr_events; i++) {
		if (header->events[i]->shape.sample_type & HAS_BRANCH_STACK)
			return header_add_feature(header, FEATURE_BRANCH_STACK,
						  player->diag);
	}
	return 0;
}

const char *stated_machine_name(const struct scenario *scenario)
{
	const struct node *machine = NULL;

	for (size_t layer = LAYERS; layer-- > 0 && !machine;)
		machine = node_get(
			node_get(scenario->layers[layer], "features"), "arch");
	if (node_get(machine, "text"))
		machine = node_get(machine, "text");
	return machine ? machine->text : NULL;
}

const struct arch *arch_for_registers(const struct scenario *scenario,
				      const struct encoding *encoding)
{
	const char *name = stated_machine_name(scenario);
	const struct arch *chosen = encoding_arch(encoding);

	if (name && *name)
		return arch_of_machine_name(name);
	return chosen ? chosen : arch_at(0);
}

static bool is_called(const struct feature_type *type, const char *name)
{
	return type && type->name && name_equal(type->name, name);
}

int read_feature_name(const char *name, const struct mark *mark,
		      uint64_t *number, struct diag *diag)
{
	struct nearest nearest = { .word = name };

	if (parse_unsigned(name, number) && *number < FEATURE_NUMBERS)
		return 0;
	for (*number = 1; *number < FEATURE_NUMBERS; ++*number) {
		if (is_called(feature_type_of(*number), name) ||
		    is_called(other_form_of_feature(*number), name))
			return 0;
	}
	for (uint64_t other = 1; other < FEATURE_NUMBERS; other++) {
		if (feature_type_of(other)->name)
			nearest_offer(&nearest, feature_type_of(other)->name);
	}
	return fail_unknown(diag, mark, "feature", &nearest);
}

static int fill_feature(struct player *player, const struct layout *layout,
			const struct node *node, struct feature *feature)
{
	struct filler filler = header_filler(player);
	struct scope scope = { .layout = layout,
			       .shape = &player->header.shape };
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
	return keys_finish(&keys, &scope, NULL, feature_keys, player->diag);
}

/* NULL for the usual one. By its number, another recorder's is only bytes. */
static const struct feature_type *form_called(const char *key, uint64_t number)
{
	if (is_called(other_form_of_feature(number), key))
		return other_form_of_feature(number);
	if (recorder_of_feature(number) != RECORDER_PERF &&
	    !is_called(feature_type_of(number), key))
		return feature_type_of(0);
	return NULL;
}

static int build_feature(struct player *player, uint64_t number,
			 const struct node *node)
{
	struct header *header = &player->header;
	const bool can_derive = number == FEATURE_EVENT_DESC ||
				number == FEATURE_AUXTRACE;
	const struct feature_type *form = form_called(node->key, number);
	const struct feature_type *type = form ? form : feature_type_of(number);
	struct scope scope;

	if (node->kind == NODE_NULL)
		header->features[number] = (struct feature){ 0 };
	else if (can_derive && name_equal(node->text, "auto"))
		header_derive_feature(header, number);
	else if (fill_feature(player, &type->layout, node,
			      &header->features[number]))
		return FAILURE;
	header->features[number].form = form;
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
			if (read_feature_name(node->key, &node->key_mark,
					      &number, player->diag))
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
	if (implied && add_hardware_features(player, stated))
		return FAILURE;
	if (!types)
		return 0;
	return fill_feature(player, &event_types_layout, types,
			    &player->header.event_types);
}
