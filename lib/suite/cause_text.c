/* Causes as text. */
#include "cases/capabilities.h"
#include "suite/causes.h"

#define MOST_DIFF_LINES 14
#define INDENT "     "

const char *cause_class_heading(enum cause_class class)
{
	static const char *const headings[CLASSES] = {
		[CLASS_RECORDER] = "In files that a recorder writes",
		[CLASS_MALFORMED] = "In malformed files",
		[CLASS_NOBODY] = "In legal files that no known recorder writes",
		[CLASS_PROPOSAL] = "In files that were only proposed",
	};

	return headings[class];
}

void cause_describe(const struct cause *cause, struct sink *out)
{
	sink_text(out, verdict_name(cause->symptom.verdict));
	if (*cause->symptom.field)
		sink_printf(out, " in %s", cause->symptom.field);
	if (capabilities_count(&cause->symptom.axes))
		sink_text(out, cause->symptom.is_probe ? " for any file with " :
							 " with ");
	capabilities_spell(&cause->symptom.axes, " + ", out);
	if (cause->symptom.is_probe)
		return;
	sink_text(out, " (");
	for (size_t i = 0; i < min_u64(cause->nr_tests, NAMED_TESTS); i++) {
		sink_text(out, i ? ", " : "");
		sink_escaped(out, cause->tests[i]->name);
	}
	if (cause->nr_tests > NAMED_TESTS)
		sink_printf(out, " and %zu more",
			    cause->nr_tests - NAMED_TESTS);
	sink_char(out, ')');
}

static void put_example(struct sink *out, const char *prefix,
			const struct cause *cause)
{
	const char *start = cause->entry->detail + cause->run->detail_start,
		   *end = start;
	const char *last = cause->entry->detail + cause->run->detail_end;
	struct sink text = { 0 }, indent = { 0 };

	for (size_t lines = 0; end < last && lines < MOST_DIFF_LINES; end++)
		lines += *end == '\n';
	sink_bytes(&text, start, (size_t)(end - start));
	if (end < last)
		sink_text(&text, "[-v shows the rest]\n");
	sink_printf(&indent, "%s" INDENT, prefix);
	report_text(out, sink_string(&indent), sink_string(&text));
	sink_release_into(&text, out);
	sink_release_into(&indent, out);
}

static void put_causes(struct sink *out, const char *prefix,
		       const struct causes *causes, bool with_examples)
{
	for (size_t i = 0; i < causes->count; i++) {
		const struct cause *cause = &causes->list[i];

		if (!i || cause->class != cause[-1].class)
			sink_printf(out, "%s%s:\n", prefix,
				    cause_class_heading(cause->class));
		sink_printf(out, "%s%3zu. ", prefix, i + 1);
		cause_describe(cause, out);
		sink_char(out, '\n');
		if (with_examples && cause->run)
			put_example(out, prefix, cause);
	}
}

int report_causes(struct sink *out, const char *prefix,
		  const struct entry *entries, size_t nr_entries,
		  struct diag *diag)
{
	const char *blank = *prefix ? "#" : "";
	struct causes causes = { 0 };
	const int result =
		causes_find(&causes, entries, nr_entries, false, diag);

	if (!result && causes.count) {
		sink_printf(out, "%s\n%s%zu %s\n", blank, prefix, causes.count,
			    causes.count == 1 ? "cause" :
						"causes, the worst first");
		put_causes(out, prefix, &causes, true);
	}
	/* The diffs have pushed the first ones off the screen. */
	if (!result && causes.count > 2) {
		sink_printf(out, "%s\n%sThe same, without the diffs\n", blank,
			    prefix);
		put_causes(out, prefix, &causes, false);
	}
	arena_release(&causes.arena);
	return result;
}
