/* A scenario's events, and the defaults that its records call for. */
#include <inttypes.h>

#include "scenario/key_lists.h"
#include "scenario/player.h"

#define USUAL_SAMPLE_TYPE (HAS_IP | HAS_TID | HAS_TIME | HAS_CPU | HAS_PERIOD)
#define USUAL_READ_FORMAT (READS_ENABLED | READS_RUNNING | READS_ID)
#define USUAL_PERIOD 100000
/* Three registers that every architecture has. */
#define USUAL_REGS 7

struct filler header_filler(struct player *player)
{
	return (struct filler){
		.arena = &player->header.arena,
		.diag = player->diag,
		.presets = { .header = &player->header,
			     .bits = player->header.encoding.bits },
		.arch = player->named_arch
	};
}

static void preset_attr(const struct survey *survey, struct event *event,
			bool is_one_of_several)
{
	const bool is_tracepoint = event_attr(event, ATTR_TYPE) ==
				   EVENT_TRACEPOINT;
	struct value *attr = event->attr;

	attr[ATTR_SAMPLE_PERIOD].num =
		is_tracepoint || event_is_page_fault(event) ? 1 : USUAL_PERIOD;
	attr[ATTR_SAMPLE_TYPE].num =
		USUAL_SAMPLE_TYPE | survey->needs.sample_type |
		(is_one_of_several ? HAS_IDENTIFIER : 0) |
		(is_tracepoint ? HAS_RAW : 0) |
		(event_is_page_fault(event) ? HAS_ADDR : 0);
	attr[ATTR_READ_FORMAT].num = USUAL_READ_FORMAT |
				     survey->needs.read_format;
	attr[ATTR_FLAGS].num |= ATTR_FLAG_MMAP | ATTR_FLAG_COMM |
				ATTR_FLAG_TASK;
	if (survey->uses[RECORD_MMAP2])
		attr[ATTR_FLAGS].num |= ATTR_FLAG_MMAP2;
	if (survey->uses[RECORD_SWITCH] || survey->uses[RECORD_SWITCH_CPU_WIDE])
		attr[ATTR_FLAGS].num |= ATTR_FLAG_CONTEXT_SWITCH;
	if (survey->uses[RECORD_CALLCHAIN_DEFERRED])
		attr[ATTR_FLAGS].num |= ATTR_FLAG_DEFER_CALLCHAIN |
					ATTR_FLAG_DEFER_OUTPUT;
	if (survey->uses[RECORD_USER_DATA])
		attr[ATTR_FLAGS].num |= ATTR_FLAG_USER_DATA;
}

/* These depend on sample_type, which the scenario may have just changed. */
static void preset_details(const struct survey *survey, struct value *attr)
{
	const uint64_t sample_type = attr[ATTR_SAMPLE_TYPE].num;
	const struct shape *needs = &survey->needs;

	if (sample_type & HAS_BRANCH_STACK)
		attr[ATTR_BRANCH_SAMPLE_TYPE].num = BRANCH_ANY |
						    needs->branch_type;
	if (sample_type & HAS_REGS_USER)
		attr[ATTR_SAMPLE_REGS_USER].num =
			needs->regs_user ? needs->regs_user : USUAL_REGS;
	if (sample_type & HAS_REGS_INTR)
		attr[ATTR_SAMPLE_REGS_INTR].num =
			needs->regs_intr ? needs->regs_intr : USUAL_REGS;
	if (sample_type & HAS_STACK_USER)
		attr[ATTR_SAMPLE_STACK_USER].num =
			min_u64(survey->stack_bytes, RECORD_MAX_BYTES);
}

static int fill_attr(struct player *player, struct event *event,
		     struct keys *keys)
{
	const struct node *sample_id_all = node_get(keys->map, "sample_id_all");
	const struct scope scope = event_scope(event);
	struct filler filler = header_filler(player);
	uint64_t *flags = &event->attr[ATTR_FLAGS].num;

	for (size_t row = 0; row < ATTR_ROWS; row++) {
		if (fill_field(&filler, &scope, row, keys) < 0)
			return FAILURE;
		if (row == ATTR_SAMPLE_TYPE)
			preset_details(&player->scenario->survey, event->attr);
	}
	if (fill_flag_keys(attr_fields[ATTR_FLAGS].flags, keys, flags,
			   player->diag))
		return FAILURE;
	if (sample_id_all && !(*flags & ATTR_FLAG_SAMPLE_ID_ALL) &&
	    player->header.encoding.abi != ABI_LEGACY)
		return fail_at(
			player->diag, &sample_id_all->key_mark,
			"the ABI decides sample_id_all; write 'abi: legacy' to clear it");
	*flags &= ~ATTR_FLAG_SAMPLE_ID_ALL;
	return 0;
}

/* This comes last, so that one sample_type serves every call graph. */
static void prepare_for_world(const struct player *player, struct value *attr)
{
	const struct survey *survey = &player->scenario->survey;
	const struct world *world = &player->world;

	if (world->jitdump_directory) {
		attr[ATTR_FLAGS].num |= ATTR_FLAG_USE_CLOCKID;
		attr[ATTR_CLOCKID].num = CLOCK_ID_MONOTONIC;
	}
	if (!survey->stack_depth)
		return;
	attr[ATTR_FLAGS].num |= ATTR_FLAG_MMAP2;
	if (survey->has_deferred_stacks && world->call_graph == CALL_GRAPH_FP)
		attr[ATTR_FLAGS].num |= ATTR_FLAG_DEFER_CALLCHAIN |
					ATTR_FLAG_DEFER_OUTPUT;
	stack_prepare_attr(world, survey->stack_depth, attr);
}

static int fill_ids(struct player *player, struct event *event,
		    struct keys *keys)
{
	const struct scope scope = { .layout = &ids_layout,
				     .values = &event->ids,
				     .shape = &event->shape };
	struct filler filler = header_filler(player);
	const int given = fill_field(&filler, &scope, 0, keys);
	uint64_t id = event->index + 1;

	if (given)
		return given < 0 ? FAILURE : 0;
	while (header_event_of(&player->header, id))
		id++;
	event->ids = (struct value){
		.num = 1, .ints = arena_copy(filler.arena, &id, sizeof(id))
	};
	return event->ids.ints ? 0 : fail_memory(player->diag);
}

/* Such a scenario may have events that no reader can tell apart. */
static bool is_meant_to_be_malformed(const struct player *player)
{
	return scenario_get(player->scenario, "finding");
}

static int build_event(struct player *player, const struct node *node,
		       size_t total)
{
	static const struct field name_field = { "name", F_TEXT, NAME,
						 .main = true };
	static const struct layout name_layout = { .fields = &name_field,
						   .count = 1 };
	struct event *event = header_add_event(&player->header, player->diag);
	struct value name = { 0 };
	uint64_t misc = 0;
	struct filler filler = header_filler(player);
	const uint64_t *taken;
	struct scope scope = { .layout = &name_layout,
			       .values = &name,
			       .shape = &player->header.shape };
	struct keys keys;

	if (!event)
		return fail_marked(player->diag, &node->mark);
	keys_init(&keys, node);
	keys_take(&keys, "group");
	if (fill_field(&filler, &scope, 0, &keys) < 0)
		return FAILURE;
	event->name = (const char *)name.bytes;
	if (event->name)
		event_attr_from_name(event, event->name);
	if (choose_format(player, event, &keys, node))
		return FAILURE;
	preset_attr(&player->scenario->survey, event, total > 1);
	scope = event_scope(event);
	if (fill_attr(player, event, &keys) || fill_ids(player, event, &keys) ||
	    node_unsigned(keys_take(&keys, "misc"), UINT16_MAX, &misc,
			  player->diag) ||
	    keys_finish(&keys, &scope, NULL, event_keys, player->diag))
		return FAILURE;
	event->misc = (uint16_t)misc;
	prepare_for_world(player, event->attr);
	/* A defect's own event must be told from the scenario's. */
	if (node_get(player->scenario->layers[LAYER_DEFECT], "events"))
		event->attr[ATTR_SAMPLE_TYPE].num |= HAS_IDENTIFIER;
	if (header_index_event(&player->header, event, &taken, player->diag))
		return fail_marked(player->diag, &node->mark);
	if (taken && !is_meant_to_be_malformed(player))
		return fail_at(player->diag, &node->mark,
			       "id %" PRIu64 " belongs to an earlier event too",
			       *taken);
	return 0;
}

static int check_ids(struct player *player, const struct node *node)
{
	const struct header *header = &player->header;
	const uint64_t first = header->events[0]->shape.sample_type;
	const uint64_t last =
		header->events[header->nr_events - 1]->shape.sample_type;

	if (header->nr_events == 1 || !(first | last) ||
	    is_meant_to_be_malformed(player))
		return 0;
	if (sample_id_position(first) < 0 ||
	    sample_id_position(first) != sample_id_position(last) ||
	    trailer_id_position(first) != trailer_id_position(last))
		return fail_at(
			player->diag, &node->mark,
			"this event's records could not be told from the first event's: put identifier in each sample_type, or id in the same place");
	return 0;
}

/* Without an "events" list: the default event and those that records name. */
static int list_implied_events(struct player *player, struct node *list)
{
	const struct survey *survey = &player->scenario->survey;
	const struct node *defect_events =
		node_get(player->scenario->layers[LAYER_DEFECT], "events");
	struct arena *arena = &player->header.arena;
	const struct node *own = node_get(node_first(defect_events), "name");
	const bool has_cycles = survey->uses_default_event &&
				!survey->has_default_event;

	if (has_cycles &&
	    !node_add(list, NULL, node_new(arena, NODE_STRING, "cycles")))
		return fail_memory(player->diag);
	for (size_t i = 0; i < survey->nr_event_names; i++) {
		const char *name = survey->event_names[i];

		if ((has_cycles && !strcmp(name, "cycles")) ||
		    (own && !strcmp(name, own->text)))
			continue;
		if (!node_add(list, NULL, node_new(arena, NODE_STRING, name)))
			return fail_memory(player->diag);
		list->last->mark = survey->event_marks[i];
	}
	if (!list->count &&
	    !node_add(list, NULL, node_new(arena, NODE_STRING, "cycles")))
		return fail_memory(player->diag);
	return 0;
}

int build_events(struct player *player)
{
	const struct node *lists[] = {
		node_get(player->scenario->layers[LAYER_FILE], "events"),
		node_get(player->scenario->layers[LAYER_DEFECT], "events")
	};
	struct node implied = { .kind = NODE_LIST };
	size_t total;

	if (node_expect_list(lists[0], player->diag) ||
	    (!lists[0] && list_implied_events(player, &implied)))
		return FAILURE;
	lists[0] = lists[0] ? lists[0] : &implied;
	total = lists[0]->count + (lists[1] ? lists[1]->count : 0);
	player->tracing.big = player->header.encoding.endian;
	player->tracing.long_size = 8;
	if (player->world.has_arch)
		player->tracing.long_size =
			(uint8_t)arch_word_bytes(&player->world.arch);
	for (size_t i = 0; i < ARRAY_SIZE(lists); i++) {
		for (const struct node *node = node_first(lists[i]); node;
		     node = node->next) {
			if (build_event(player, node, total) ||
			    check_ids(player, node))
				return FAILURE;
		}
	}
	if (!player->tracing.nr_formats)
		return 0;
	return tracepoints_load(&player->own_plans.tracepoints,
				&player->tracing, player->diag);
}
