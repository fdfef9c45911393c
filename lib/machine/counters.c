#include "machine/counters.h"

static uint64_t key_of(const struct event *event, const struct record *sample,
		       uint64_t id)
{
	if (!event_counts_by_thread(event))
		return mix64(id);
	return mix64(id) + sample->body[SAMPLE_TID].num + 1;
}

static size_t count_members(const struct scope *read)
{
	if (read->shape->read_format & READS_GROUP)
		return scope_count(read, "values");
	return 1;
}

static struct scope member_of(const struct scope *read, size_t index)
{
	if (read->shape->read_format & READS_GROUP)
		return scope_item(read, "values", index);
	return *read;
}

int counters_step(struct counters *counters, const struct header *header,
		  const struct record *sample, size_t *index,
		  struct counter_step *step, struct diag *diag)
{
	const struct scope body = record_scope(sample);
	const struct scope read = scope_enter(&body, SAMPLE_READ, 0);

	while (*index < count_members(&read)) {
		const struct scope member = member_of(&read, *index);
		const uint64_t id = scope_num(&member, "id"),
			       value = scope_num(&member, "value");
		uint64_t *last;

		++*index;
		step->event = header_event_of(header, id);
		if (!step->event)
			continue;
		last = table_number(&counters->last,
				    key_of(sample->event, sample, id),
				    &counters->arena);
		if (!last)
			return fail_memory(diag);
		step->period = value - *last;
		*last = value;
		if (step->period)
			return 1;
	}
	return 0;
}

int counters_restate(struct counters *counters, const struct header *header,
		     const struct record *sample, const struct event *stored,
		     const bool *stays, struct diag *diag)
{
	const struct scope body = record_scope(sample);
	const struct scope read = scope_enter(&body, SAMPLE_READ, 0);

	for (size_t i = 0; i < count_members(&read); i++) {
		const struct scope member = member_of(&read, i);
		const uint64_t id = scope_num(&member, "id"),
			       value = scope_num(&member, "value");
		const struct event *event = header_event_of(header, id);
		uint64_t *last, *total;

		if (!event)
			continue;
		last = table_number(&counters->last, key_of(stored, sample, id),
				    &counters->arena);
		total = table_number(&counters->restated,
				     key_of(sample->event, sample, id),
				     &counters->arena);
		if (!last || !total)
			return fail_memory(diag);
		if (!stays || !stays[event->index])
			*total += value - *last;
		*last = value;
		scope_set(&member, "value", *total);
	}
	return 0;
}

void counters_release(struct counters *counters)
{
	table_release(&counters->restated);
	table_release(&counters->last);
	arena_release(&counters->arena);
}
