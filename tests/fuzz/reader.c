/* Any bytes through the reader, with every printer and the checker. */
#include "check/check.h"
#include "fuzz.h"
#include "print/print.h"

static void print_as(const struct source *source,
		     const struct print_options *options)
{
	struct diag diag = { 0 };
	struct sink out = { .terminal = options->header };

	print_source(source, options, &out, &diag);
	sink_release(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct print_options options = print_options_default();
	struct diag diag = { 0 };
	struct source source = { "input", memory_file(data, size, &diag) };
	struct reader reader;

	for (options.format = 0; options.format < FORMATS; options.format++)
		print_as(&source, &options);
	options.format = FORMAT_SCRIPT;
	options.dialect = (enum dialect)(size % DIALECTS);
	options.header = true;
	options.no_merge = size % 2;
	memset(options.shows, true, sizeof(options.shows));
	print_options_set(&options, "fields", "+misc,+pid,+brstack,+dsoff",
			  &diag);
	print_as(&source, &options);
	if (!source_read(&source, &reader, &diag))
		check_reader(&reader);
	reader_close(&reader);
	source_close(&source);
	return 0;
}
