/* Records that a scenario implies, played as if it had written them. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "scenario/builder.h"

int imply_key(struct player *player, struct node *parent, const char *key,
	      const char *format, ...)
{
	struct node *node = NULL;
	va_list arguments;
	char *text;

	va_start(arguments, format);
	if (vasprintf(&text, format, arguments) >= 0) {
		node = node_new(&player->arena, NODE_WORD,
				arena_strdup(&player->arena, text));
		free(text);
	}
	va_end(arguments);
	if (!node || !node_add(parent, key, node))
		return fail_memory(player->diag);
	node->mark.source = "an implied record";
	node->key_mark = node->mark;
	return 0;
}

int play_implied(struct player *player, uint32_t type, const struct node *keys,
		 const struct mark *mark)
{
	const struct item item = { .kind = ITEM_RECORD,
				   .type = type,
				   .value = keys,
				   .mark = mark,
				   .repeat = 1 };

	return play_typed(player, &item);
}

int play_beside(const struct builder *builder, uint32_t type, struct node *keys)
{
	const struct presets *presets = &builder->filler.presets;
	struct player *player = builder->player;

	if (imply_key(player, keys, "pid", "%" PRIu64,
		      presets->common[COMMON_PID]) ||
	    imply_key(player, keys, "tid", "%" PRIu64,
		      presets->common[COMMON_TID]) ||
	    imply_key(player, keys, "cpu", "%" PRIu64,
		      presets->common[COMMON_CPU]) ||
	    imply_key(player, keys, "time", "%" PRIu64 "ns",
		      presets->common[COMMON_TIME]) ||
	    imply_key(player, keys, "event", "%zu", presets->event->index))
		return FAILURE;
	return play_implied(player, type, keys, builder->mark);
}
