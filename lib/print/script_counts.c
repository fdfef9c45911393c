#include "print/script_counts.h"

#include <inttypes.h>

#include "layout/limits.h"

/* A CPU map stores each number in 16 bits, and this one for any CPU. */
#define ANY_CPU UINT16_MAX
#define TERM_SCALE 2

_Static_assert(LIMIT_EVENTS <= BIT(16), "counter_key() has 16 bits for it");

struct reading {
	uint64_t value;
	uint64_t enabled;
	uint64_t running;
};

struct counter {
	struct reading latest;
	/* As it was at the round before. */
	struct reading shown;
};

static void list_add(struct sink *list, int32_t number)
{
	sink_bytes(list, &number, sizeof(number));
}

static size_t list_length(const struct sink *list)
{
	return list->len / sizeof(int32_t);
}

static int32_t list_at(const struct sink *list, size_t index)
{
	int32_t number;

	memcpy(&number, list->data + index * sizeof(number), sizeof(number));
	return number;
}

static void add_cpu(struct sink *list, uint64_t cpu)
{
	list_add(list, cpu == ANY_CPU ? -1 : (int32_t)cpu);
}

static void add_masked_cpus(struct sink *list, const struct value *mask,
			    uint64_t word_bits)
{
	for (uint64_t cpu = 0; cpu < min_u64(mask->num * word_bits, ANY_CPU);
	     cpu++) {
		if (mask->ints[cpu / word_bits] & BIT(cpu % word_bits))
			add_cpu(list, cpu);
	}
}

static int read_cpus(struct sink *list, const struct scope *stored,
		     struct diag *diag)
{
	struct scope map = *stored;
	const struct value *cpus, *mask;

	/* The record around the map has a field called "cpus" too. */
	map.parent = NULL;
	cpus = scope_find(&map, "cpus");
	mask = scope_find(&map, "mask");
	list->len = 0;
	for (size_t i = 0; cpus && i < cpus->num; i++)
		add_cpu(list, cpus->ints[i]);
	if (mask)
		add_masked_cpus(list, mask,
				scope_num(&map, "long_size") == 8 ? 64 : 32);
	if (scope_num(&map, "any_cpu"))
		add_cpu(list, ANY_CPU);
	if (scope_find(&map, "start_cpu")) {
		const uint64_t last = scope_num(&map, "end_cpu");

		for (uint64_t cpu = scope_num(&map, "start_cpu"); cpu <= last;
		     cpu++)
			add_cpu(list, cpu);
	}
	return list->error ? fail_memory(diag) : 0;
}

static int read_threads(struct sink *list, const struct scope *map,
			struct diag *diag)
{
	list->len = 0;
	for (size_t i = 0; i < scope_count(map, "threads"); i++) {
		const struct scope thread = scope_item(map, "threads", i);

		list_add(list, (int32_t)scope_num(&thread, "pid"));
	}
	return list->error ? fail_memory(diag) : 0;
}

static int take_update(struct script_counts *counts, const struct event *event,
		       const struct scope *update, struct diag *diag)
{
	struct scope map;
	struct sink *list;

	if (!event || !scope_count(update, "cpus"))
		return 0;
	list = table_find(&counts->own_cpus, event->index);
	if (!list) {
		list = arena_alloc(&counts->arena, 1, sizeof(*list));
		if (!list || !table_put(&counts->own_cpus, event->index, list))
			return fail_memory(diag);
	}
	map = scope_item(update, "cpus", 0);
	return read_cpus(list, &map, diag);
}

static void take_config(struct script_counts *counts,
			const struct scope *config)
{
	for (size_t i = 0; i < scope_count(config, "terms"); i++) {
		const struct scope term = scope_item(config, "terms", i);

		if (scope_num(&term, "tag") == TERM_SCALE)
			counts->unscaled = !scope_num(&term, "value");
	}
}

static bool is_any_cpu(const struct sink *cpus)
{
	return list_length(cpus) == 1 && list_at(cpus, 0) == -1;
}

/* A task is counted on any CPU, whichever of them the event's PMU has. */
static const struct sink *cpus_of(const struct script_counts *counts,
				  const struct event *event)
{
	const struct sink *own = table_find(&counts->own_cpus, event->index);

	return own && !is_any_cpu(&counts->cpus) ? own : &counts->cpus;
}

static uint64_t counter_key(const struct event *event, uint64_t thread,
			    uint64_t cpu)
{
	return thread << 32 | (uint64_t)event->index << 16 | (uint16_t)cpu;
}

static int take_reading(struct script_counts *counts, const struct event *event,
			const struct scope *stat, struct diag *diag)
{
	/* An older perf stores the place in the map, which is then 0. */
	const uint64_t cpu = is_any_cpu(&counts->cpus) ? ANY_CPU :
							 scope_num(stat, "cpu");
	struct counter *counter;
	uint64_t key;

	if (!event)
		return 0;
	key = counter_key(event, scope_num(stat, "thread"), cpu);
	counter = table_find(&counts->counters, key);
	if (!counter) {
		counter = arena_alloc(&counts->arena, 1, sizeof(*counter));
		if (!counter || !table_put(&counts->counters, key, counter))
			return fail_memory(diag);
	}
	counter->latest =
		(struct reading){ .value = scope_num(stat, "value"),
				  .enabled = scope_num(stat, "enabled"),
				  .running = scope_num(stat, "running") };
	return 0;
}

static uint64_t scaled_value(const struct reading *reading)
{
	double value;

	if (!reading->running)
		return 0;
	if (reading->running >= reading->enabled)
		return reading->value;
	value = (double)reading->value * (double)reading->enabled /
		(double)reading->running;
	return value < (double)UINT64_MAX ? (uint64_t)value : UINT64_MAX;
}

/* Returns what was counted since the call before. */
static struct reading take_interval(struct counter *counter, bool unscaled)
{
	struct reading interval = {
		.value = counter->latest.value - counter->shown.value,
		.enabled = counter->latest.enabled - counter->shown.enabled,
		.running = counter->latest.running - counter->shown.running,
	};

	counter->shown = counter->latest;
	if (!unscaled)
		interval.value = scaled_value(&interval);
	return interval;
}

static void print_thread(const struct script_counts *counts,
			 const struct printer *printer,
			 const struct event *event, size_t thread,
			 uint64_t time)
{
	const struct sink *cpus = cpus_of(counts, event);
	struct sink *out = printer->out;

	for (size_t i = 0; i < list_length(cpus); i++) {
		const int32_t cpu = list_at(cpus, i);
		struct counter *counter =
			table_find(&counts->counters,
				   counter_key(event, thread, (uint32_t)cpu));
		struct reading reading = { 0 };

		if (counter && printer->dialect->raw_counts)
			reading = counter->latest;
		else if (counter)
			reading = take_interval(counter, counts->unscaled);
		sink_printf(out,
			    "%3" PRId32 " %8" PRId32 " %15" PRIu64 " %15" PRIu64
			    " %15" PRIu64 " %15" PRIu64 " ",
			    cpu, list_at(&counts->threads, thread),
			    reading.value, reading.enabled, reading.running,
			    time);
		sink_name(out, event->name, 0);
		sink_char(out, '\n');
	}
}

static int print_round(struct script_counts *counts, struct printer *printer,
		       uint64_t time)
{
	const struct header *header = &printer->reader->header;

	if (!counts->has_heading)
		sink_printf(printer->out, "%3s %8s %15s %15s %15s %15s %s\n",
			    "CPU", "THREAD", "VAL", "ENA", "RUN", "TIME",
			    "EVENT");
	counts->has_heading = true;
	for (size_t i = 0; i < header->nr_events; i++) {
		for (size_t thread = 0; thread < list_length(&counts->threads);
		     thread++) {
			print_thread(counts, printer, header->events[i], thread,
				     time);
			if (printer_status(printer) ||
			    diag_check_interrupt(printer->diag))
				return FAILURE;
		}
	}
	return 0;
}

int script_counts_take(struct script_counts *counts, struct printer *printer,
		       const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct event *event = header_event_of(&printer->reader->header,
						    scope_num(&body, "id"));

	switch (record->type) {
	case RECORD_THREAD_MAP:
		return read_threads(&counts->threads, &body, printer->diag);
	case RECORD_CPU_MAP:
		return read_cpus(&counts->cpus, &body, printer->diag);
	case RECORD_EVENT_UPDATE:
		return take_update(counts, event, &body, printer->diag);
	case RECORD_STAT_CONFIG:
		take_config(counts, &body);
		return 0;
	case RECORD_STAT:
		return take_reading(counts, event, &body, printer->diag);
	case RECORD_STAT_ROUND:
		return print_round(counts, printer, scope_num(&body, "time"));
	default:
		return 0;
	}
}

void script_counts_release(struct script_counts *counts)
{
	for (size_t i = 0; i < counts->own_cpus.capacity; i++) {
		if (counts->own_cpus.slots[i].value)
			sink_release(counts->own_cpus.slots[i].value);
	}
	table_release(&counts->own_cpus);
	table_release(&counts->counters);
	sink_release(&counts->threads);
	sink_release(&counts->cpus);
	arena_release(&counts->arena);
}
