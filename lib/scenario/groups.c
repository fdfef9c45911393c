/* Groups of events: which there are, and the feature that tells a reader. */
#include "scenario/player.h"

static bool all_read_a_group(const struct header *header)
{
	for (size_t i = 0; i < header->nr_events; i++) {
		if (!(header->events[i]->shape.read_format & READS_GROUP))
			return false;
	}
	return true;
}

/* perf records a group's events in a row, and can describe no other kind. */
static int join_group(struct player *player, struct event *event,
		      const struct node *key, struct names *leaders)
{
	struct event **events = player->header.events;
	const char *name = "";
	size_t leader;

	if (node_text(key, &name, player->diag))
		return FAILURE;
	leader = names_find(leaders, name);
	event->group.name = name;
	if (leader == NO_POSITION && !names_add(leaders, name, event->index))
		return fail_memory(player->diag);
	if (leader == NO_POSITION)
		return 0;
	if (events[event->index - 1]->group.leader != leader)
		return fail_at(
			player->diag, &key->mark,
			"group: found another event after the last of '%.60s', expected a group's events in a row",
			name);
	event->group.leader = leader;
	events[leader]->group.members++;
	return 0;
}

static int join_stated_groups(struct player *player, const struct node *list)
{
	const struct node *node = node_first(list);
	struct names leaders = { 0 };
	int result = 0;

	for (size_t i = 0; i < player->header.nr_events && !result; i++) {
		struct event *event = player->header.events[i];
		const struct node *key = node_get(node, "group");

		event->group =
			(struct event_group){ .leader = i, .members = 1 };
		if (key)
			result = join_group(player, event, key, &leaders);
		node = node ? node->next : NULL;
	}
	names_release(&leaders);
	return result;
}

int build_groups(struct player *player)
{
	const struct node *list =
		node_get(player->scenario->layers[LAYER_FILE], "events");

	for (const struct node *node = node_first(list); node;
	     node = node->next) {
		if (node_get(node, "group"))
			return join_stated_groups(player, list);
	}
	return 0;
}

/* Without a "group" key, a read has the value of every event. */
static struct event_group group_led_by(const struct header *header,
				       size_t index)
{
	if (index || header->events[0]->group.members ||
	    !all_read_a_group(header))
		return header->events[index]->group;
	return (struct event_group){ .members = header->nr_events };
}

/* As in perf, one event alone is no group. */
static bool leads_a_group(const struct header *header, size_t index)
{
	return group_led_by(header, index).members > 1;
}

static void describe_group(const struct scope *item,
			   const struct event_group *group)
{
	const char *name = group->name;
	uint64_t number;

	if (!name || parse_unsigned(name, &number))
		name = layout_find(item->layout, "name")->preset;
	scope_set_text(item, "name", name);
	scope_set(item, "leader", group->leader);
	scope_set(item, "members", group->members);
}

int add_group_feature(struct header *header, struct diag *diag)
{
	struct scope feature;
	size_t count = 0;

	for (size_t i = 0; i < header->nr_events; i++)
		count += leads_a_group(header, i);
	if (!count)
		return 0;
	if (header_add_feature(header, FEATURE_GROUP_DESC, diag))
		return FAILURE;
	feature = header_feature(header, FEATURE_GROUP_DESC);
	if (!scope_make_items(&feature, "groups", count, &header->arena))
		return fail_memory(diag);
	count = 0;
	for (size_t i = 0; i < header->nr_events; i++) {
		const struct event_group group = group_led_by(header, i);
		struct scope item;

		if (!leads_a_group(header, i))
			continue;
		item = scope_item(&feature, "groups", count++);
		describe_group(&item, &group);
	}
	return 0;
}
