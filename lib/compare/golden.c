#include "compare/golden.h"

#include <unistd.h>

#include "base/inputs.h"
#include "base/outfile.h"
#include "compare/texts.h"

static int print_to_file(const char *path, const struct print_options *options,
			 int fd, const char *name, struct diag *diag)
{
	struct sink text = sink_to_fd(fd, name);

	return sink_close(&text, print_path(path, options, &text, diag), diag);
}

static int update_golden(const char *path, const struct print_options *options,
			 const char *golden, struct diag *diag)
{
	struct outfile out;
	int result;

	/* It is read only if a sample needs it, and is an input even so. */
	if (options->kallsyms)
		inputs_note_path(diag, options->kallsyms);
	if (options->vmlinux)
		inputs_note_path(diag, options->vmlinux);
	if (outfile_open(&out, golden, diag))
		return FAILURE;
	result = print_to_file(path, options, out.fd, golden, diag);
	if (!result && diag->faults) {
		diag_remark(diag, "%s is left as it was", golden);
		result = MALFORMED;
	}
	return outfile_close(&out, result, diag);
}

/* Returns 1 if the file prints otherwise than the golden says. */
static int compare_to_golden(const struct comparison *comparison,
			     const struct print_options *options,
			     struct sink *out, struct diag *diag)
{
	int same;

	if (print_to_file(comparison->found_name, options, comparison->found,
			  "temporary file", diag))
		return FAILURE;
	same = texts_match(comparison, diag);
	if (same < 0 || (!same && texts_diff(comparison, out, diag)))
		return FAILURE;
	return !same;
}

int golden_check(const char *path, const struct print_options *options,
		 const char *golden, bool update, struct sink *out,
		 struct diag *diag)
{
	struct comparison comparison = { .expected_name = golden,
					 .found_name = path };
	int result = FAILURE;

	if (update)
		return update_golden(path, options, golden, diag);
	comparison.expected = file_open_seekable(golden, diag);
	if (comparison.expected < 0 && access(golden, F_OK))
		return fail(diag, "%s: no such golden; --update writes it",
			    golden);
	if (comparison.expected < 0)
		return FAILURE;
	comparison.found = scratch_file(diag);
	if (comparison.found >= 0)
		result = compare_to_golden(&comparison, options, out, diag);
	file_close(&comparison.expected);
	file_close(&comparison.found);
	return result;
}
