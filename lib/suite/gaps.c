/* Saying what a reader was not judged on. */
#include "cases/capabilities.h"
#include "suite/state.h"

static bool is_new_reason(const struct entry *entries, size_t index)
{
	for (size_t i = 0; i < index; i++) {
		if (!strcmp(entries[i].result->why_unasked,
			    entries[index].result->why_unasked))
			return false;
	}
	return true;
}

static void report_unasked(const struct suite *suite, const char *prefix)
{
	const char *before = " (";
	size_t count = 0;

	for (size_t i = 0; i < suite->selection.count; i++)
		count += suite->entries[i].result->nr_unasked;
	if (!count)
		return;
	sink_printf(suite->out, "%sNot asked: %zu question%s", prefix, count,
		    count == 1 ? "" : "s");
	for (size_t i = 0; i < suite->selection.count; i++) {
		const struct result *result = suite->entries[i].result;

		if (!result->nr_unasked || !is_new_reason(suite->entries, i))
			continue;
		sink_printf(suite->out, "%s%s", before, result->why_unasked);
		before = "; ";
	}
	sink_text(suite->out, ")\n");
}

void report_gaps(const struct suite *suite, const char *prefix)
{
	struct capabilities lacked = { 0 };
	struct sink *out = suite->out;
	size_t count = 0;

	for (size_t i = 0; i < suite->selection.count; i++) {
		count += suite->entries[i].result->nr_not_judged;
		capabilities_join(&lacked, &suite->entries[i].result->lacked);
	}
	if (count) {
		sink_printf(out, "%sNot judged: %zu %s ", prefix, count,
			    count == 1 ? "run, which needs" :
					 "runs, which need");
		capabilities_spell(&lacked, ", ", out);
		sink_char(out, '\n');
	}
	report_unasked(suite, prefix);
	if (capabilities_count(&suite->reader->working_gaps)) {
		sink_printf(out, "%sDeclared as a gap, but works: ", prefix);
		capabilities_spell(&suite->reader->working_gaps, ", ", out);
		sink_char(out, '\n');
	}
}
