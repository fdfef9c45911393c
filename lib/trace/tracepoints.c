#include "trace/tracepoints.h"

#include <errno.h>
#include <stdlib.h>

#include "base/table.h"
#include "trace/renderer.h"

/* What perf puts before the plain fields. */
#define PLAIN_PREFIX "[FAILED TO PARSE]"

struct tracepoint {
	const char *name;
	struct event_format format;
	/* These wait for the first sample. Then one has a renderer or a
	 * problem. */
	struct guard guard;
	struct tep_handle *renderer;
	bool has_warned;
};

struct tracepoint_set {
	struct diag *diag;
	struct arena arena;
	struct table by_id;
	struct addresses symbols;
	struct addresses strings;
	/* The caller's, while a sample is being printed. */
	const struct tracepoints *owner;
	uint8_t frame[FRAME_BYTES];
};

/* Of several formats with one id, the first counts. */
static bool add_tracepoint(struct tracepoint_set *set,
			   const struct tracing_data *tracing,
			   const struct tracepoint_format *given)
{
	struct tracepoint *tracepoint;

	if (table_find(&set->by_id, given->id))
		return true;
	tracepoint = arena_alloc(&set->arena, 1, sizeof(*tracepoint));
	if (!tracepoint)
		return false;
	tracepoint->name = arena_strdup(&set->arena, given->name);
	tracepoint->format = (struct event_format){
		.text = arena_strdup(&set->arena, given->text),
		.big = tracing->big,
		.long_size = tracing->long_size == 4 ? 4 : 8,
	};
	return tracepoint->name && tracepoint->format.text &&
	       format_parse(&tracepoint->format, &set->arena) != FAILURE &&
	       table_put(&set->by_id, given->id, tracepoint);
}

static bool fill_set(struct tracepoint_set *set,
		     const struct tracing_data *tracing)
{
	for (size_t i = 0; i < tracing->nr_formats; i++) {
		if (!add_tracepoint(set, tracing, &tracing->formats[i]))
			return false;
	}
	return addresses_parse_kallsyms(&set->symbols, tracing->kallsyms.bytes,
					tracing->kallsyms.len, &set->arena) &&
	       addresses_parse_printk(&set->strings, tracing->printk.bytes,
				      tracing->printk.len, &set->arena);
}

int tracepoints_load(struct tracepoints *tracepoints,
		     const struct tracing_data *tracing, struct diag *diag)
{
	tracepoints_release(tracepoints);
	tracepoints->set = calloc(1, sizeof(*tracepoints->set));
	if (!tracepoints->set || !fill_set(tracepoints->set, tracing)) {
		tracepoints_release(tracepoints);
		return fail_memory(diag);
	}
	tracepoints->set->diag = diag;
	return 0;
}

void tracepoints_release(struct tracepoints *tracepoints)
{
	struct tracepoint_set *set = tracepoints->set;

	if (!set)
		return;
	for (size_t i = 0; i < set->by_id.capacity; i++) {
		const struct tracepoint *tracepoint = set->by_id.slots[i].value;

		if (tracepoint)
			renderer_close(tracepoint->renderer);
	}
	table_release(&set->by_id);
	arena_release(&set->arena);
	free(set);
	tracepoints->set = NULL;
}

static struct tracepoint *find(const struct tracepoints *tracepoints,
			       uint64_t id)
{
	if (!tracepoints->set)
		return NULL;
	return table_find(&tracepoints->set->by_id, id);
}

const struct event_format *
tracepoint_format_of(const struct tracepoints *tracepoints, uint64_t id)
{
	const struct tracepoint *tracepoint = find(tracepoints, id);

	return tracepoint ? &tracepoint->format : NULL;
}

bool tracepoint_field(const struct tracepoints *tracepoints, uint64_t id,
		      size_t index, struct trace_field *field)
{
	const struct event_format *format =
		tracepoint_format_of(tracepoints, id);

	if (!format || index >= format->nr_fields)
		return false;
	*field = format->fields[index];
	return true;
}

uint64_t tracepoint_number(const struct tracepoints *tracepoints,
			   const struct payload *payload, const char *name)
{
	const struct event_format *format =
		tracepoint_format_of(tracepoints, payload->id);
	const struct trace_field *field;
	uint64_t value;

	if (!format)
		return 0;
	field = format_find(format, name, strlen(name));
	if (!field || !format_number(format, field, payload, &value))
		return 0;
	return value;
}

/* A symbol reaches to the next, so the last one has no size. */
static const char *name_from_file(const struct addresses *symbols,
				  uint64_t *address)
{
	const struct address *symbol = addresses_below(symbols, *address);

	if (!symbol || (symbol == &symbols->entries[symbols->count - 1] &&
			symbol->address != *address))
		return NULL;
	*address = symbol->address;
	return symbol->text;
}

static char *resolve(void *context, unsigned long long *address, char **module)
{
	const struct tracepoint_set *set = context;
	const struct tracepoints *owner = set->owner;
	uint64_t start = *address;
	/* The library's type has no const, though it only reads the name. */
	union {
		const char *ours;
		char *theirs;
	} name = { .ours = NULL };

	if (owner->name_address)
		name.ours = owner->name_address(owner->context, &start);
	if (!name.ours)
		name.ours = name_from_file(&set->symbols, &start);
	*address = start;
	*module = NULL;
	return name.theirs;
}

/* False when memory runs out. */
static bool prepare(struct tracepoint_set *set, struct tracepoint *tracepoint)
{
	struct guard *guard = &tracepoint->guard;
	int result;

	if (tracepoint->renderer || guard->problem)
		return true;
	result = guard_format(guard, &tracepoint->format, &set->arena);
	if (result)
		return result != FAILURE;
	result = renderer_open(&tracepoint->renderer, guard, resolve, set);
	if (result == MALFORMED)
		guard->problem = "libtraceevent refuses its print format";
	return result != FAILURE;
}

static void warn_once(const struct tracepoint_set *set,
		      struct tracepoint *tracepoint, const char *problem,
		      const char *outcome)
{
	if (!tracepoint->has_warned)
		diag_remark(set->diag, "warning: tracepoint %.200s: %s; %s",
			    tracepoint->name, problem, outcome);
	tracepoint->has_warned = true;
}

static void print_plain(const struct event_format *format,
			const struct payload *payload, struct sink *out)
{
	struct sink text = { 0 };

	sink_text(&text, PLAIN_PREFIX);
	format_print_plain(format, payload, &text);
	sink_name(out, sink_string(&text), 0);
	sink_release_into(&text, out);
}

bool tracepoint_print(const struct tracepoints *tracepoints,
		      const struct payload *payload, struct sink *out)
{
	struct tracepoint *tracepoint = find(tracepoints, payload->id);
	struct tracepoint_set *set = tracepoints->set;
	const char *problem;

	if (!tracepoint)
		return false;
	if (tracepoint->format.problem) {
		warn_once(set, tracepoint, tracepoint->format.problem,
			  "its payloads are not decoded");
		return false;
	}
	if (!prepare(set, tracepoint)) {
		out->error = ENOMEM;
		return true;
	}
	problem = tracepoint->guard.problem;
	if (!problem)
		problem = guard_payload(&tracepoint->guard, payload,
					&set->strings, set->frame);
	if (problem) {
		warn_once(set, tracepoint, problem,
			  "printing the plain fields");
		print_plain(&tracepoint->format, payload, out);
		return true;
	}
	set->owner = tracepoints;
	renderer_print(tracepoint->renderer, set->frame, out);
	return true;
}
