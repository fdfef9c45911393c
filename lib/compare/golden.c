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

	/* It is read only if a sample needs it, and is an input even so.
	 */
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

int golden_check(const char *path, const struct print_options *options,
		 const char *golden, bool update, struct sink *out,
		 struct diag *diag)
{
	struct comparison comparison = { -1, golden, -1, path };
	int result;

	if (update)
		return update_golden(path, options, golden, diag);
	comparison.expected = file_open_seekable(golden, diag);
	if (comparison.expected < 0)
		return access(golden, F_OK) ?
			       fail(diag,
				    "%s: no such golden; --update writes it",
				    golden) :
			       FAILURE;
	comparison.found = scratch_file(diag);
	result = comparison.found < 0 ||
				 print_to_file(path, options, comparison.found,
					       "temporary file", diag) ?
			 FAILURE :
			 texts_match(&comparison, diag);
	if (!result)
		result = texts_diff(&comparison, out, diag) ? FAILURE : 0;
	file_close(&comparison.expected);
	file_close(&comparison.found);
	return result < 0 ? FAILURE : !result;
}
