#include "scrub/recorders.h"

#include "base/text.h"
#include "scrub/trace.h"

/* A user can add any key, so only what a reader needs is kept. */
static bool is_public_info(const struct scope *entry)
{
	static const char *const keys[] = { "clockid", "trace_offcpu",
					    "system_wide_collection" };
	static const char *const values[] = { "true",	      "false",
					      "perf",	      "monotonic",
					      "realtime",     "boottime",
					      "monotonic_raw" };

	return text_is_among(scope_text(entry, "key"), keys,
			     ARRAY_SIZE(keys)) &&
	       text_is_among(scope_text(entry, "value"), values,
			     ARRAY_SIZE(values));
}

static void keep_public_info(const struct scope *info)
{
	struct value *list = scope_find(info, "entries");
	size_t kept = 0;

	for (size_t i = 0; i < list->num; i++) {
		const struct scope entry = scope_item(info, "entries", i);

		if (is_public_info(&entry))
			memmove(scope_item(info, "entries", kept++).values,
				entry.values,
				entry.layout->count * sizeof(*entry.values));
	}
	list->num = kept;
}

/* Even without names, the sizes of symbols would tell which binary it is. */
bool scrub_recorders_feature(struct header *header, uint64_t number)
{
	const struct scope scope = header_feature(header, number);

	if (number == SIMPLEPERF_META_INFO)
		keep_public_info(&scope);
	else if (simpleperf_feature(number))
		header->features[number].values = NULL;
	else if (number == HIPERF_FILES_SYMBOL)
		scope_set(&scope, "files", 0);
	else if (number == HIPERF_STACK_TABLE)
		scope_set(&scope, "processes", 0);
	else
		return false;
	return true;
}

bool record_holds_symbols(const struct record *record)
{
	return record->type == SIMPLEPERF_KERNEL_SYMBOL ||
	       record->type == SIMPLEPERF_DSO ||
	       record->type == SIMPLEPERF_SYMBOL;
}

int scrub_held_tracing_data(struct scrubber *scrubber,
			    const struct record *record)
{
	const struct scope body = record_scope(record);
	struct value *padding = scope_find(&body, "padding");

	if (scrub_tracing_data(scrubber, scope_find(&body, "data")))
		return FAILURE;
	padding->num = layout_find(body.layout, "padding")->length(&body);
	padding->ints =
		arena_alloc(scrubber->arena, padding->num, sizeof(uint64_t));
	return padding->ints ? 0 : fail_memory(scrubber->diag);
}
