/* Any text as a scenario, written to a file. */
#include "scenario/scenario.h"
#include "fuzz.h"

/* Large outputs are allowed, but only slow a fuzzer down. */
#define MOST_RECORDS 500

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	const struct encoding unchosen = encoding_unchosen();
	struct diag diag = { 0 };
	struct destination to = { memory_file("", 0, &diag), "output" };
	struct scenario scenario;
	struct encoding encoding;

	scenario_init(&scenario);
	/* With "elf" or "format_from", a scenario reads the host's files. */
	if (!memmem(data, size, "elf", 3) && !memmem(data, size, "from", 4) &&
	    !scenario_load_text(&scenario, data, size, "input", &diag) &&
	    scenario.survey.nr_records <= MOST_RECORDS &&
	    !scenario_encoding(&scenario, &unchosen, &encoding, &diag))
		scenario_write(&scenario, &encoding, &to, &diag);
	scenario_release(&scenario);
	file_close(&to.fd);
	return 0;
}
