/* The goldens in a directory, and those among them that no case uses. */
#include "base/inputs.h"
#include "base/text.h"
#include "cases/trial.h"
#include "cases/views.h"

static int claim_goldens(const struct subject *subject, struct table *claimed,
			 struct diag *diag)
{
	struct encoding encodings[MOST_ENCODINGS];
	const size_t nr_encodings =
		subject_encodings(subject, false, encodings);
	struct view views[MOST_VIEWS];
	size_t nr_views;

	if (list_views(subject, views, &nr_views, diag))
		return FAILURE;
	for (size_t i = 0; i < nr_views * nr_encodings; i++) {
		char path[PATH_MAX];

		if (!view_applies(&views[i % nr_views], subject,
				  &encodings[i / nr_views]))
			continue;
		if (golden_path(subject, &views[i % nr_views],
				golden_class(subject, &encodings[i / nr_views]),
				path, diag))
			return FAILURE;
		if (!table_put(claimed, hash_text(basename(path)), claimed))
			return fail_memory(diag);
	}
	return 0;
}

static bool is_golden(const char *name)
{
	const char *dot = strrchr(name, '.');

	return dot && name_equal(dot, ".txt");
}

int note_goldens(const char *directory, struct diag *diag)
{
	struct arena arena = { 0 };
	const char **names;
	size_t count;
	int result = list_directory(directory, is_golden, &arena, &names,
				    &count, diag);

	for (size_t i = 0; !result && i < count; i++) {
		char path[PATH_MAX];

		result = path_format(path, diag, "%s/%s", directory, names[i]);
		inputs_note_path(diag, path);
	}
	arena_release(&arena);
	return result;
}

int find_orphans(struct trial *trial, const struct catalog *catalog,
		 const char *directory)
{
	struct table claimed = { 0 };
	struct arena arena = { 0 };
	const char **names;
	size_t count, orphans = 0;
	int result = list_directory(directory, is_golden, &arena, &names,
				    &count, trial->diag);

	for (size_t i = 0; !result && i < catalog->count; i++) {
		struct subject subject;

		if (catalog->tests[i].kind != TEST_CASE)
			continue;
		result = subject_load(&subject, &catalog->tests[i],
				      trial->diag) ?
				 FAILURE :
				 claim_goldens(&subject, &claimed, trial->diag);
		subject_release(&subject);
	}
	for (size_t i = 0; !result && i < count; i++) {
		if (table_find(&claimed, hash_text(names[i])))
			continue;
		orphans++;
		sink_printf(&trial->detail,
			    "%s/%s: no case uses this golden; remove it\n",
			    directory, names[i]);
	}
	result_add(&trial->result, "orphans", "",
		   orphans ? VERDICT_WRONG : VERDICT_PASSED);
	table_release(&claimed);
	arena_release(&arena);
	return result;
}
