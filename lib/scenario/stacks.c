/* A sample's "stack": from names to frames, and to a line of the profile. */
#include <inttypes.h>

#include "scenario/builder.h"
#include "scenario/functions.h"

#define UNKNOWN_FRAME "[unknown]"

struct walk {
	struct builder *builder;
	struct call_stack stack;
	/* The line of the profile so far. */
	struct sink line;
	/* The inlined call that the last frame is in, or NULL. */
	const struct function *inlined;
	/* The last frame's place was stated, so no inlined call can follow. */
	bool is_pinned;
};

static struct call_frame *last_frame(const struct walk *walk)
{
	return walk->stack.count ? &walk->stack.frames[walk->stack.count - 1] :
				   NULL;
}

/* Returns true if the last frame has such a call inlined into it. */
static bool enter_inlined(struct walk *walk, const char *name)
{
	struct call_frame *frame = last_frame(walk);
	const struct function *caller, *end;
	const struct binary *binary;

	if (!frame || !frame->symbol || !frame->symbol->nr_inlines ||
	    walk->is_pinned)
		return false;
	binary = frame->load->binary;
	caller = walk->inlined ? walk->inlined : frame->symbol;
	end = frame->symbol->inlines + frame->symbol->nr_inlines;
	for (const struct function *call = walk->inlined ? caller + 1 :
							   caller->inlines;
	     call < end && call->depth > caller->depth; call++) {
		if (call->depth != caller->depth + 1 ||
		    strcmp(call->name, name) != 0)
			continue;
		*frame = frame_in(frame->load, frame->symbol, call);
		walk->inlined = call;
		if (world_has_debug_info(&walk->builder->player->world, binary))
			profile_add_frame(&walk->line, name);
		return true;
	}
	return false;
}

/* Maps the first one's binary, unless the process has one of them. */
static int choose_definition(struct builder *builder, const struct node *node,
			     const struct definition **definition,
			     const struct load **load)
{
	const uint32_t pid =
		(uint32_t)builder->filler.presets.common[COMMON_PID];
	struct player *player = builder->player;
	const struct binary *binary = (*definition)->binary;
	struct node map = { .kind = NODE_MAP };
	int result;

	for (const struct definition *at = *definition; at; at = at->next) {
		*load = world_find_load(&player->world, at->binary, pid, false);
		if (*load) {
			*definition = at;
			return 0;
		}
	}
	if (binary_in_kernel(binary))
		return fail_at(player->diag, &node->mark,
			       "no record before this one maps %s",
			       binary->path);
	if (imply_key(player, &map, "filename", "%s", binary->path))
		return FAILURE;
	result = play_beside(builder, RECORD_MMAP2, &map);
	*load = binary->last_load;
	return result;
}

static int frame_by_name(struct walk *walk, const struct node *node,
			 struct call_frame *frame)
{
	struct builder *builder = walk->builder;
	const struct world *world = &builder->player->world;
	struct function_ref ref;
	const struct definition *definition = find_function(
		world, node, builder->filler.arena, &ref, builder->filler.diag);
	const struct function *symbol;
	const struct load *load;
	int result;

	if (!definition)
		return FAILURE;
	result = choose_definition(builder, node, &definition, &load);
	if (result)
		return result;
	if (load->binary->kind == BINARY_GUEST)
		return fail_expected(
			builder->filler.diag, node,
			"a function of the host; a guest's goes in 'ip'");
	symbol = definition->function;
	if (ref.offset >= symbol->size)
		return fail_expected(builder->filler.diag, node,
				     "a place within the function's %" PRIu64
				     " bytes",
				     symbol->size);
	*frame = frame_in(load, symbol, NULL);
	if (ref.has_offset)
		frame->address = frame_function_start(frame) + ref.offset;
	walk->is_pinned = ref.has_offset;
	profile_add_frame(&walk->line,
			  world_names_function(world, load->binary, symbol) ?
				  symbol->name :
				  UNKNOWN_FRAME);
	return 0;
}

static int add_frame(struct walk *walk, const struct node *node)
{
	const struct call_frame *caller = last_frame(walk);
	struct diag *diag = walk->builder->filler.diag;
	struct call_frame frame = { .in_kernel = caller && caller->in_kernel };
	int result = 0;

	if (!node_is_scalar(node))
		return fail_expected(diag, node,
				     "a function's name, or an address");
	if (enter_inlined(walk, node->text))
		return 0;
	if (parse_unsigned(node->text, &frame.address)) {
		frame.in_kernel |= world_is_kernel_address(
			&walk->builder->player->world, frame.address);
		profile_add_frame(&walk->line, UNKNOWN_FRAME);
	} else {
		result = frame_by_name(walk, node, &frame);
	}
	if (result)
		return result;
	if (caller && caller->in_kernel && !frame.in_kernel)
		return fail_expected(
			diag, node,
			"one of the kernel's functions, since its caller is");
	walk->stack.frames[walk->stack.count++] = frame;
	walk->inlined = NULL;
	return 0;
}

/* Notes what a reader that knows less would leave out of the line's end. */
static int mark_frame(struct walk *walk)
{
	struct profile *profile = &walk->builder->player->world.profile;
	struct diag *diag = walk->builder->filler.diag;

	if (walk->inlined &&
	    profile_mark_frame(profile, &profile->inlined, &walk->line, diag))
		return FAILURE;
	if (!last_frame(walk)->in_kernel)
		return 0;
	return profile_mark_frame(profile, &profile->kernel, &walk->line, diag);
}

static int check_keys(const struct builder *builder)
{
	static const enum sample_row derived[] = { SAMPLE_IP, SAMPLE_CALLCHAIN,
						   SAMPLE_BRANCH_STACK,
						   SAMPLE_REGS_USER,
						   SAMPLE_STACK };
	struct diag *diag = builder->filler.diag;

	for (size_t i = 0; i < ARRAY_SIZE(derived); i++) {
		const struct node *node = node_get(
			builder->keys.map, sample_fields[derived[i]].name);

		if (node)
			return fail_at(
				diag, &node->key_mark,
				"'%s' follows from 'stack'; give only one of them",
				node->key);
	}
	return 0;
}

/* Only a callchain of frame pointers can be deferred. */
static int defer_user_frames(struct walk *walk)
{
	struct builder *builder = walk->builder;
	struct player *player = builder->player;
	size_t count = stack_user_frames(&walk->stack);
	bool deferred = false;
	struct node *chain;

	if (node_bool(keys_take(&builder->keys, "deferred"), &deferred,
		      player->diag))
		return FAILURE;
	if (!deferred || !count || player->world.call_graph != CALL_GRAPH_FP)
		return 0;
	walk->stack.cookie = ++player->nr_cookies;
	builder->follower_type = RECORD_CALLCHAIN_DEFERRED;
	chain = node_add(&builder->follower, "callchain",
			 node_new(&player->arena, NODE_LIST, ""));
	if (!chain)
		return fail_memory(player->diag);
	while (count--) {
		if (imply_key(player, chain, NULL, "%" PRIu64,
			      walk->stack.frames[count].address))
			return FAILURE;
	}
	return imply_key(player, &builder->follower, "cookie", "%" PRIu64,
			 walk->stack.cookie);
}

static int fill_from_walk(struct walk *walk, const struct node *list)
{
	struct builder *builder = walk->builder;
	struct world *world = &builder->player->world;
	struct record *sample = builder->record;
	struct diag *diag = builder->filler.diag;
	uint64_t weight = event_attr(sample->event, ATTR_SAMPLE_PERIOD);

	world_thread_name(world,
			  (uint32_t)builder->filler.presets.common[COMMON_TID],
			  &walk->line);
	for (const struct node *node = list->first; node; node = node->next) {
		const size_t len = walk->line.len;
		const int result = add_frame(walk, node);

		if (result)
			return result;
		if (walk->line.len > len && mark_frame(walk))
			return FAILURE;
	}
	if (defer_user_frames(walk) || fill_body(builder))
		return FAILURE;
	if (stack_fill_sample(world, &walk->stack, sample,
			      builder->filler.arena, diag))
		return fail_marked(diag, &list->mark);
	if (sample->event->shape.sample_type & HAS_PERIOD)
		weight = sample->body[SAMPLE_PERIOD].num;
	return profile_add(&world->profile, &walk->line, weight, diag);
}

int fill_sample(struct builder *builder)
{
	const struct node *list = keys_take(&builder->keys, "stack");
	struct world *world = &builder->player->world;
	struct walk walk = { .builder = builder };
	int result;

	if (!list) {
		world->profile.is_partial = true;
		return fill_body(builder);
	}
	if (check_keys(builder))
		return FAILURE;
	walk.stack.frames = arena_alloc(builder->filler.arena, list->count,
					sizeof(*walk.stack.frames));
	if (!walk.stack.frames)
		return fail_memory(builder->filler.diag);
	result = fill_from_walk(&walk, list);
	sink_release(&walk.line);
	return result;
}
