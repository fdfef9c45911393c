#include "machine/counters.h"

static uint64_t *last_value(struct counters *counters,
			    const struct record *sample, uint64_t id)
{
	/* An inherited counter is read for the one thread only. */
	const bool by_thread = event_flag(sample->event, ATTR_FLAG_INHERIT) &&
			       (sample->event->shape.sample_type & HAS_TID);
	const uint64_t key =
		mix64(id) + (by_thread ? sample->body[SAMPLE_TID].num + 1 : 0);

	return table_number(&counters->last, key, &counters->arena);
}

int counters_step(struct counters *counters, const struct header *header,
		  const struct record *sample, size_t *index,
		  struct counter_step *step, struct diag *diag)
{
	const struct scope body = record_scope(sample);
	const struct scope read = scope_enter(&body, SAMPLE_READ, 0);
	const bool is_group = sample->event->shape.read_format & READS_GROUP;

	while (*index < (is_group ? scope_count(&read, "values") : 1)) {
		const struct scope member =
			is_group ? scope_item(&read, "values", *index) : read;
		const uint64_t id = scope_num(&member, "id"),
			       value = scope_num(&member, "value");
		uint64_t *last;

		++*index;
		step->event = header_event_of(header, id);
		if (!step->event)
			continue;
		last = last_value(counters, sample, id);
		if (!last)
			return fail_memory(diag);
		step->period = value - *last;
		*last = value;
		if (step->period)
			return 1;
	}
	return 0;
}

void counters_release(struct counters *counters)
{
	table_release(&counters->last);
	arena_release(&counters->arena);
}
