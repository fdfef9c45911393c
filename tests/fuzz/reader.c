/* Any bytes through the reader, with every printer and the checker. */
#include "check/check.h"
#include "fuzz.h"
#include "print/print.h"

static void print_as(const struct recording *recording,
		     const struct print_options *options)
{
	struct diag diag = { 0 };
	struct sink out = { .terminal = options->header };

	print_recording(recording, options, &out, &diag);
	sink_release(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct print_options options = print_options_default();
	struct diag diag = { 0 };
	struct recording recording = { "input",
				       memory_file(data, size, &diag) };
	struct reader reader;

	for (options.format = 0; options.format < FORMATS; options.format++)
		print_as(&recording, &options);
	options.format = FORMAT_SCRIPT;
	options.dialect = (enum dialect)(size % DIALECTS);
	options.header = true;
	options.no_merge = size % 2;
	options.relative_times = size % 3;
	memset(options.shows, true, sizeof(options.shows));
	print_options_set(&options, "fields", "+misc,+pid,+brstack,+dsoff",
			  &diag);
	print_as(&recording, &options);
	print_options_set(&options, "fields", "+iregs,+uregs,+cgroup", &diag);
	print_as(&recording, &options);
	if (!recording_read(&recording, &reader, &diag))
		check_reader(&reader);
	reader_close(&reader);
	recording_close(&recording);
	return 0;
}
