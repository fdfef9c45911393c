/* The files that a run of the suite writes. */
#include "base/inputs.h"
#include "base/outfile.h"
#include "base/text.h"
#include "suite/matrix.h"
#include "suite/state.h"

static bool is_same_output(const char *a, const char *b)
{
	return a && b && !outfile_is_stream(a) &&
	       (!strcmp(a, b) || same_file(a, b));
}

int check_outputs(struct suite *suite)
{
	const struct suite_options *options = suite->options;
	const char *const paths[] = {
		options->junit, options->report, options->page,
		rewrites_list(options) ? options->known_failures : NULL
	};
	const bool updates_goldens = options->update && !options->nr_readers;

	if (!options->random && !updates_goldens &&
	    note_goldens(suite->selection.corpus, suite->diag))
		return FAILURE;
	/* From here on we read only goldens, and files that we have made. */
	if (suite->diag->inputs)
		suite->diag->inputs->sealed = true;
	for (size_t i = 0; i < ARRAY_SIZE(paths); i++) {
		if (paths[i] && outfile_check(paths[i], suite->diag))
			return FAILURE;
		for (size_t j = i + 1; j < ARRAY_SIZE(paths); j++) {
			if (is_same_output(paths[i], paths[j]))
				return fail(suite->diag,
					    "%s cannot hold both outputs",
					    paths[i]);
		}
	}
	return 0;
}

/* Saves @text unless @result is a failure, and empties it. */
static int save(struct suite *suite, const char *path, struct sink *text,
		int result)
{
	if (!result)
		result = outfile_save(path, text, suite->diag);
	sink_release(text);
	*text = (struct sink){ 0 };
	return result;
}

void suite_add_report(struct suite_options *options, const char *path)
{
	const char *extension = strrchr(path, '.');

	if (extension &&
	    (name_equal(extension, ".html") || name_equal(extension, ".htm")))
		options->page = path;
	else
		options->report = path;
}

static int save_reports(struct suite *suite)
{
	const struct suite_options *options = suite->options;
	struct matrix matrix = { 0 };
	struct sink text = { 0 };
	int result = matrix_fill(&matrix, options, suite->all_entries,
				 suite->selection.count, suite->diag);

	if (!result && options->report) {
		report_markdown(&text, &matrix);
		result = save(suite, options->report, &text, 0);
	}
	if (!result && options->page) {
		report_html(&text, &matrix);
		result = save(suite, options->page, &text, 0);
	}
	matrix_release(&matrix);
	return result;
}

int save_outputs(struct suite *suite, size_t nr_readers)
{
	const struct suite_options *options = suite->options;
	const size_t nr_tests = suite->selection.count;
	struct sink text = { 0 };

	if (options->junit) {
		report_junit(&text, suite->all_entries, nr_tests, nr_readers);
		if (save(suite, options->junit, &text, 0))
			return FAILURE;
	}
	if ((options->report || options->page) && save_reports(suite))
		return FAILURE;
	if (!rewrites_list(options))
		return 0;
	return save(suite, options->known_failures, &text,
		    update_known_failures(suite, nr_tests * nr_readers, &text));
}
