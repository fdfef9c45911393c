/*
 * Any file must come back from YAML as it went in, and a well-formed one from
 * being decoded and encoded too.
 */
#include <stdio.h>
#include <stdlib.h>

#include "describe/dump.h"
#include "fuzz.h"
#include "pipeline/pipeline.h"

static void require(bool condition, const char *what, const struct diag *diag)
{
	if (condition)
		return;
	fprintf(stderr, "%s: %s %s\n", what, diag->error, diag->first_fault);
	abort();
}

static bool holds(int fd, const uint8_t *data, size_t size)
{
	struct diag diag = { 0 };
	struct sink bytes = { 0 };
	const bool same = !file_copy(fd, &bytes, &diag) && bytes.len == size &&
			  (!size || !memcmp(bytes.data, data, size));

	sink_release(&bytes);
	return same;
}

static void through_yaml(const struct recording *recording,
			 const struct destination *to, struct diag *diag)
{
	const struct encoding unchosen = encoding_unchosen();
	struct scenario scenario;
	struct encoding encoding;
	struct sink yaml = { 0 };

	scenario_init(&scenario);
	require(!dump_scenario(recording, &yaml, diag) &&
			!scenario_load_text(&scenario, yaml.data, yaml.len,
					    "dump", diag) &&
			!scenario_encoding(&scenario, &unchosen, &encoding,
					   diag) &&
			!file_clear(to->fd, diag) &&
			!scenario_write(&scenario, &encoding, to, diag),
		"to YAML and back", diag);
	scenario_release(&scenario);
	sink_release(&yaml);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct diag diag = { 0 };
	struct source source = { .kind = SOURCE_RECORDING,
				 .recording = { .name = "input",
						.fd = memory_file(data, size,
								  &diag) } };
	struct pipeline pipeline = { .source = &source,
				     .choice = encoding_unchosen(),
				     .force = true };
	struct destination to = { .fd = memory_file("", 0, &diag),
				  .name = "output" };

	const int well_formed =
		is_well_formed(source.recording.fd, NULL, &diag);

	if (well_formed > 0) {
		require(!pipeline_write(&pipeline, &to, &diag) &&
				holds(to.fd, data, size),
			"rewritten", &diag);
	}
	/* A file past a limit is refused. */
	if (well_formed != FAILURE) {
		through_yaml(&source.recording, &to, &diag);
		require(holds(to.fd, data, size), "the bytes from YAML", &diag);
	}
	/* Each chain of edits may refuse any file, but must not crash. */
	for (unsigned int edits = 0; edits < 4; edits++) {
		pipeline.repair = edits & 1;
		pipeline.scrub = edits & 2;
		pipeline.choice.endian = size % 3 == 2 ? UNCHOSEN : size % 3;
		file_clear(to.fd, &diag);
		pipeline_write(&pipeline, &to, &diag);
	}
	pipeline.scrub = false;
	pipeline.for_perf = release_for("6.1", &diag);
	if (size % 2)
		conditions_add(&pipeline.keep, "time=0,", &diag);
	file_clear(to.fd, &diag);
	pipeline_write(&pipeline, &to, &diag);
	conditions_release(&pipeline.keep);
	recording_close(&source.recording);
	file_close(&to.fd);
	return 0;
}
