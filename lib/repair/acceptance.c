#include "repair/acceptance.h"

#include <stdio.h>

#include "decode/recording.h"

/* perf steps over an unknown record of its own, but not one of the kernel's. */
static bool stops_perf(const struct record *record)
{
	return record->form == FORM_RECORD && record->type < RECORD_ATTR &&
	       (!record_type_known(record->type) ||
		record->type == RECORD_USER_DATA);
}

/* Leaves in *@obstacle, if there is one, what is valid and still refused. */
static int read_as_perf(struct reader *reader, const char **obstacle)
{
	const struct encoding *encoding = &reader->header.encoding;
	bool is_empty = true;
	struct record record;
	int result;

	if (reader_apply_perfs_rules(reader))
		return FAILURE;
	while ((result = reader_next(reader, &record)) > 0) {
		is_empty &= record.form == FORM_PART;
		if (stops_perf(&record))
			*obstacle =
				"it has a record that perf 7.2 does not know; see --for-perf";
	}
	if (encoding->pipe)
		return result;
	if (encoding->attr_size > ATTR_KNOWN_BYTES)
		*obstacle =
			"its attrs are larger than those of perf 7.2; see --for-perf";
	if (is_empty)
		*obstacle = "it has no record";
	return result;
}

int perf_would_read(const struct destination *to, char why[MESSAGE_BYTES],
		    struct diag *diag)
{
	struct recording written = { .name = "the result", .fd = to->fd };
	/* It is read, but is no input that the output must not replace. */
	struct diag quiet = { .interrupt = diag->interrupt };
	const char *obstacle = NULL;
	struct reader reader;
	int result;

	if (to->directory)
		written = (struct recording){ .name = to->directory->temporary,
					      .fd = -1 };
	result = recording_read(&written, &reader, &quiet);
	if (!result && reader.header.recorder == RECORDER_PERF)
		result = read_as_perf(&reader, &obstacle);
	reader_close(&reader);
	if (result == FAILURE)
		return diag_adopt(diag, &quiet, result);
	snprintf(why, MESSAGE_BYTES, "%s",
		 obstacle ? obstacle : quiet.first_fault);
	return !obstacle && !quiet.faults;
}
