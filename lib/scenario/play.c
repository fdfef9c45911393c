/* Going through a scenario's items, and handing its records on. */
#include "model/container.h"
#include "scenario/player.h"
#include "yaml/parse.h"

#define FIRST_TIME NSEC_PER_USEC
#define FIRST_MAP_START 0x400000

/* A streamed item is forgotten, and its defaults are needed later. */
static struct node *copy_node(struct arena *arena, const struct node *node)
{
	struct node *copy =
		node_new(arena, node->kind, arena_strdup(arena, node->text));

	for (const struct node *child = node->first; copy && child;
	     child = child->next) {
		const char *key = child->key ? arena_strdup(arena, child->key) :
					       NULL;

		if (!key != !child->key ||
		    !node_add(copy, key, copy_node(arena, child)))
			return NULL;
	}
	if (copy) {
		copy->mark = node->mark;
		copy->key_mark = node->key_mark;
	}
	return copy;
}

static int merge_defaults(struct player *player, const struct node *added)
{
	const struct node *const sources[] = { added, &player->defaults };
	struct node merged = { .kind = NODE_MAP };
	struct arena arena = { 0 };

	for (size_t i = 0; i < ARRAY_SIZE(sources); i++) {
		for (const struct node *node = sources[i]->first; node;
		     node = node->next) {
			const char *key = arena_strdup(&arena, node->key);

			if (!key || (!node_get(&merged, key) &&
				     !node_add(&merged, key,
					       copy_node(&arena, node)))) {
				arena_release(&arena);
				return fail_memory(player->diag);
			}
		}
	}
	arena_release(&player->defaults_arena);
	player->defaults_arena = arena;
	player->defaults = merged;
	return 0;
}

static int set_defaults(struct player *player, const struct node *defaults)
{
	uint64_t *const state[] = { [COMMON_PID] = &player->pid,
				    [COMMON_TID] = &player->tid,
				    [COMMON_TIME] = &player->clock,
				    [COMMON_CPU] = &player->cpu };
	struct filler filler = header_filler(player);

	for (size_t key = 0; key < ARRAY_SIZE(state); key++) {
		const struct node *node =
			node_get(defaults, common_fields[key].name);

		if (!node || !state[key])
			continue;
		if (fill_number(&filler, &common_fields[key], node, state[key]))
			return FAILURE;
		if (key == COMMON_PID)
			player->tid = player->pid;
	}
	return defaults ? merge_defaults(player, defaults) : 0;
}

/* An ATTR among the records defines an event for those that follow. */
static int add_late_event(struct player *player, const struct record *record)
{
	const struct scope body = record_scope(record);
	struct event *event = header_add_event(&player->header, player->diag);
	const uint64_t *taken;

	if (!event || header_load_event(&player->header, event,
					scope_find(&body, "attr")->items,
					scope_find(&body, "ids"), player->diag))
		return FAILURE;
	return header_index_event(&player->header, event, &taken, player->diag);
}

static int build_unframed(struct player *player, const struct item *item,
			  struct record *record)
{
	struct filler filler = { .arena = &player->arena,
				 .diag = player->diag };
	const char *text = "";

	record->form = item->kind == ITEM_FILE ? FORM_PART : FORM_JUNK;
	if (item->kind == ITEM_BYTES)
		return fill_hex(&filler, item->value, &record->tail);
	if (node_text(item->value, &text, player->diag))
		return FAILURE;
	if (item->kind == ITEM_FILE &&
	    (!has_prefix(text, PART_PREFIX) || strchr(text, '/')))
		return fail_expected(player->diag, item->value,
				     "a name such as data.0");
	record->tail = string_value(text);
	return 0;
}

int emit_record(struct player *player, struct record *record)
{
	int result;

	record->inner &= player->inner_left != 0;
	player->inner_left -= record->inner;
	result = player->consumer->take(player->consumer->context, record);
	if (result)
		return result;
	if (record_is(record, RECORD_TRACING_DATA))
		return payload_plans_load(&player->stated_plans,
					  record_payload(record), player->diag);
	if (record_is(record, RECORD_ATTR))
		return add_late_event(player, record);
	if (!player->world.nr_binaries)
		return 0;
	return world_follow(&player->world, record, player->diag);
}

int fail_at_item(struct player *player, const struct item *item, int result)
{
	/* A full disk is no fault of this line. */
	if (result != FAILURE || player->diag->cause)
		return result;
	return fail_marked(player->diag, item->mark);
}

static int play_record(struct player *player, const struct item *item)
{
	struct record record = { .inner = true };

	arena_reset(&player->arena);
	if (item->kind == ITEM_RECORD || item->kind == ITEM_NUMBERED)
		return play_typed(player, item);
	if (build_unframed(player, item, &record))
		return FAILURE;
	return fail_at_item(player, item, emit_record(player, &record));
}

static int play_list(struct player *player, const struct node *list);

static int play_item(void *context, const struct node *node)
{
	struct player *player = context;
	const uint64_t before = player->nr_played;
	struct item item;
	int result = item_parse(node, &item, player->diag);

	/* Repeating what holds no record would only burn time. */
	for (uint64_t i = 0;
	     !result && i < item.repeat && (!i || player->nr_played > before);
	     i++) {
		if (item.kind == ITEM_DEFAULTS) {
			result = set_defaults(player, item.value);
		} else if (item.kind == ITEM_REPEAT) {
			result = play_list(player,
					   node_get(item.value, "records"));
		} else {
			player->nr_played++;
			result = play_record(player, &item);
		}
	}
	return result;
}

static int play_list(struct player *player, const struct node *list)
{
	int result = 0;

	for (const struct node *node = node_first(list); node && !result;
	     node = node->next)
		result = play_item(player, node);
	return result;
}

static int play_layer(struct player *player, enum layer layer)
{
	const struct scenario *scenario = player->scenario;
	const struct item_stream stream = { .key = "records",
					    .take = play_item,
					    .context = player };
	struct arena anchors = { 0 };
	struct node *top;
	int result = set_defaults(player, node_get(scenario->layers[layer],
						   "defaults"));

	if (!result && layer == LAYER_FILE && scenario->fd >= 0)
		result = parse_yaml_file(scenario->fd, scenario->name, &stream,
					 &anchors, &top, player->diag);
	arena_release(&anchors);
	if (result)
		return result;
	return play_list(player, node_get(scenario->layers[layer], "records"));
}

static int load_stated_formats(struct player *player)
{
	const struct value *data =
		player->header.features[FEATURE_TRACING_DATA].values;

	return payload_plans_load(&player->stated_plans, data, player->diag);
}

static int play(struct player *player)
{
	const struct record_consumer *consumer = player->consumer;
	bool marked = true;
	int result = 0;

	if (node_bool(scenario_get(player->scenario, "marked"), &marked,
		      player->diag) ||
	    declare_world(player) || build_events(player) ||
	    build_groups(player) || build_features(player) ||
	    build_sections(player) || load_stated_formats(player))
		return FAILURE;
	header_share_counters(&player->header);
	player->header.unmarked = !marked;
	if (consumer->begin)
		result = consumer->begin(consumer->context, &player->header);
	if (!result)
		result = map_kernel(player);
	for (enum layer layer = 0; layer < LAYERS && !result; layer++)
		result = play_layer(player, layer);
	if (!result && consumer->take_world)
		result =
			consumer->take_world(consumer->context, &player->world);
	if (!consumer->end)
		return result;
	return consumer->end(consumer->context, result);
}

int scenario_play(const struct scenario *scenario,
		  const struct encoding *encoding,
		  const struct record_consumer *consumer, struct diag *diag)
{
	struct player player = {
		.scenario = scenario,
		.consumer = consumer,
		.diag = diag,
		.header.encoding = *encoding,
		.named_arch = arch_for_registers(scenario, encoding),
		.defaults.kind = NODE_MAP,
		.pid = scenario->first_pid,
		.tid = scenario->first_pid,
		.clock = FIRST_TIME,
		.map_start = FIRST_MAP_START,
	};
	const int result = play(&player);

	names_release(&player.event_names);
	arena_release(&player.arena);
	arena_release(&player.defaults_arena);
	table_release(&player.format_choices);
	payload_plans_release(&player.own_plans);
	payload_plans_release(&player.stated_plans);
	world_release(&player.world);
	header_release(&player.header);
	return result;
}
