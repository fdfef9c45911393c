/* The formats from which payloads are filled. */
#include "decode/tracing_data.h"
#include "scenario/payload.h"

int payload_plans_load(struct payload_plans *plans, const struct value *data,
		       struct diag *diag)
{
	struct tracing_data tracing;
	struct arena arena = { 0 };
	int result;

	payload_plans_release(plans);
	if (!data)
		return 0;
	result = tracing_data_parse(&tracing, data->bytes, data->num, &arena);
	if (result == FAILURE)
		result = fail_memory(diag);
	else if (!result)
		result = tracepoints_load(&plans->tracepoints, &tracing, diag);
	arena_release(&arena);
	return result == FAILURE ? FAILURE : 0;
}

int payload_plans_find(struct payload_plans *plans, uint64_t id,
		       struct payload_plan **plan, struct diag *diag)
{
	const struct event_format *format =
		tracepoint_format_of(&plans->tracepoints, id);

	*plan = table_find(&plans->by_id, id);
	if (*plan || !format)
		return 0;
	*plan = arena_alloc(&plans->arena, 1, sizeof(**plan));
	if (!*plan ||
	    !value_names_collect(&(*plan)->names, format, &plans->arena) ||
	    !table_put(&plans->by_id, id, *plan))
		return fail_memory(diag);
	(*plan)->format = format;
	return 0;
}

void payload_plans_release(struct payload_plans *plans)
{
	tracepoints_release(&plans->tracepoints);
	table_release(&plans->by_id);
	arena_release(&plans->arena);
	*plans = (struct payload_plans){ 0 };
}
