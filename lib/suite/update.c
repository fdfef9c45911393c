/* Rewriting a list of known failures, with its comments and its reasons. */
#include "base/names.h"
#include "suite/state.h"

/* Tests that fail alike share a line, until their names take this much. */
#define MOST_NAME_BYTES 100

struct line {
	struct sink tests;
	/* From the runs on; or all of a line that stays as it is. */
	const char *rest;
};

struct update {
	struct suite *suite;
	size_t nr_entries;
	struct arena arena;
	struct line *lines;
	size_t count;
	/* From each rest to the last line that has it. */
	struct names rests;
	struct sink text;
	bool out_of_memory;
};

static struct line *add_line(struct update *update, const char *rest)
{
	struct line *lines = arena_grow(&update->arena, update->lines,
					update->count, sizeof(*lines));

	rest = arena_strdup(&update->arena, rest);
	update->out_of_memory |= !lines || !rest;
	if (update->out_of_memory)
		return NULL;
	update->lines = lines;
	lines[update->count] = (struct line){ .rest = rest };
	return &lines[update->count++];
}

/* Gives the names of a line that ends in update->text, ready for one more. */
static struct sink *names_for_text(struct update *update, const char *field,
				   const char *reason)
{
	struct line *line;
	size_t last;

	sink_printf(&update->text, "%s%s%s%s", *field ? " " : "", field,
		    *reason ? " " : "", reason);
	last = names_find(&update->rests, sink_string(&update->text));
	if (last != NO_POSITION &&
	    update->lines[last].tests.len < MOST_NAME_BYTES) {
		sink_char(&update->lines[last].tests, ',');
		return &update->lines[last].tests;
	}
	line = add_line(update, sink_string(&update->text));
	update->out_of_memory |=
		!line ||
		!names_replace(&update->rests, line->rest, update->count - 1);
	return line ? &line->tests : NULL;
}

static bool is_wanted(const struct entry *entry, const struct run *run,
		      const struct known_failure *old)
{
	return verdict_word(run->verdict) && !run->known &&
	       (!old || known_failure_matches(old, entry->test->name, run));
}

/* Lists the runs from @first on that fail like it, and marks them as known. */
static void list_alike(struct update *update, const struct entry *entry,
		       struct run *first, const struct known_failure *old)
{
	struct sink *text = &update->text, *names;
	struct sink field = { 0 };

	text->len = 0;
	for (struct run *run = first;
	     run < entry->result->runs + entry->result->nr_runs; run++) {
		if (!is_wanted(entry, run, old) ||
		    run->verdict != first->verdict ||
		    strcmp(run->field, first->field) != 0)
			continue;
		sink_char(text, run == first ? ' ' : ',');
		known_put_pattern(text, run->name);
		run->known = true;
	}
	sink_printf(text, " %s", verdict_word(first->verdict));
	known_put_pattern(&field, first->field);
	names = names_for_text(update, sink_string(&field),
			       old ? old->reason : "");
	if (names)
		known_put_pattern(names, entry->test->name);
	update->out_of_memory |= field.error != 0;
	sink_release(&field);
}

/*
 * With @old, only the failures that it names. With @is_kept, that line stays,
 * so those which it expects need no other.
 */
static void list_failures(struct update *update,
			  const struct known_failure *old, bool is_kept)
{
	for (const struct entry *entry = update->suite->all_entries;
	     entry < update->suite->all_entries + update->nr_entries; entry++) {
		for (struct run *run = entry->result->runs;
		     run < entry->result->runs + entry->result->nr_runs;
		     run++) {
			if (!is_wanted(entry, run, old))
				continue;
			if (is_kept)
				run->known = known_failure_expects(old, run);
			else
				list_alike(update, entry, run, old);
		}
	}
}

static bool was_run(const struct selection *selection, const struct test *test)
{
	for (size_t i = 0;
	     i < selection->count && !selection->skipped[test->number]; i++) {
		if (selection->tests[i] == test)
			return true;
	}
	return false;
}

/* This run has nothing to say against an entry that is about other tests too. */
static bool stays(const struct suite *suite, const struct known_failure *old)
{
	const struct selection *selection = &suite->selection;
	const struct catalog *catalog = &selection->catalog;

	if (known_failure_is_pattern(old) && old->verdict && old->failed &&
	    !old->passed)
		return true;
	if (selection->is_whole && !suite->options->skip)
		return false;
	for (size_t i = 0; i < catalog->count; i++) {
		const struct test *test = &catalog->tests[i];

		if (known_failure_names(old, test->name) &&
		    !was_run(selection, test))
			return true;
	}
	return false;
}

static void update_entry(struct update *update, const struct known_failure *old)
{
	const bool is_kept = stays(update->suite, old);
	struct sink *names;

	list_failures(update, old, is_kept);
	if (!is_kept)
		return;
	update->text.len = 0;
	sink_printf(&update->text, " %s%s%s", old->runs,
		    old->verdict ? " " : "",
		    old->verdict ? verdict_word(old->verdict) : "");
	names = names_for_text(update, old->field, old->reason);
	if (names)
		sink_text(names, old->test);
}

int update_known_failures(struct suite *suite, size_t nr_entries,
			  struct sink *out)
{
	struct known_failures *old = &suite->outdated;
	struct update update = { .suite = suite, .nr_entries = nr_entries };
	size_t next = 0;

	for (size_t i = 0; i < nr_entries; i++)
		known_failures_settle(old, suite->all_entries[i].test->name,
				      suite->all_entries[i].result);
	for (size_t line = 1; line <= old->nr_lines; line++) {
		if (next == old->count || old->list[next].line != line)
			add_line(&update, old->lines[line - 1]);
		for (; next < old->count && old->list[next].line == line;
		     next++)
			update_entry(&update, &old->list[next]);
	}
	list_failures(&update, NULL, false);
	for (struct line *line = update.lines;
	     line < update.lines + update.count; line++) {
		sink_printf(out, "%s%s\n", sink_string(&line->tests),
			    line->rest);
		update.out_of_memory |= line->tests.error != 0;
		sink_release(&line->tests);
	}
	update.out_of_memory |= update.text.error != 0;
	sink_release(&update.text);
	names_release(&update.rests);
	arena_release(&update.arena);
	return update.out_of_memory ? fail_memory(suite->diag) : 0;
}
