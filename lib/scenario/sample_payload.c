/* Which format fills a sample's payload. */
#include "scenario/player.h"

static int find_plan(struct player *player, uint64_t id, bool has_fields,
		     struct payload_plan **plan)
{
	const struct format_choice *choice =
		table_find(&player->format_choices, id);

	*plan = NULL;
	if (has_fields && (!choice || choice->yields) &&
	    payload_plans_find(&player->stated_plans, id, plan, player->diag))
		return FAILURE;
	if (*plan || !choice)
		return 0;
	if (payload_plans_find(&player->own_plans, id, plan, player->diag))
		return FAILURE;
	(*plan)->presets = choice->presets;
	return 0;
}

static int refuse_fields(struct player *player, const struct node *fields,
			 const struct event *event,
			 const struct payload_plan *plan)
{
	if (plan && plan->format->problem)
		return fail_at(player->diag, &fields->key_mark,
			       "'fields' cannot fill this tracepoint: %s",
			       plan->format->problem);
	if (event->name && event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT &&
	    check_tracepoint_known(player, event->name, &fields->key_mark))
		return FAILURE;
	return fail_at(
		player->diag, &fields->key_mark,
		"'fields' needs a tracepoint event with a format and with raw in its sample_type, and no 'raw' key");
}

static int store_payload(struct filling *filling, const struct node *fields)
{
	struct value *value = &filling->sample->body[SAMPLE_RAW];
	const struct sink *raw = &filling->raw;

	if (payload_fill(filling, fields))
		return FAILURE;
	*value = (struct value){ .num = raw->len,
				 .bytes = arena_copy(filling->arena, raw->data,
						     raw->len) };
	return value->bytes ? 0 : fail_memory(filling->diag);
}

int build_payload(struct player *player, const struct node *fields,
		  const struct record *sample)
{
	const struct event *event = sample->event;
	struct filling filling = { .sample = sample,
				   .world = &player->world,
				   .arena = &player->arena,
				   .diag = player->diag };
	struct payload_plan *plan = NULL;
	int result;

	if (event_attr(event, ATTR_TYPE) == EVENT_TRACEPOINT &&
	    (event->shape.sample_type & HAS_RAW) &&
	    !sample->body[SAMPLE_RAW].set &&
	    find_plan(player, event_attr(event, ATTR_CONFIG), fields != NULL,
		      &plan))
		return FAILURE;
	if (!plan || !payload_fixed_size(plan->format))
		return fields ? refuse_fields(player, fields, event, plan) : 0;
	filling.plan = plan;
	result = store_payload(&filling, fields);
	sink_release(&filling.raw);
	return result;
}
