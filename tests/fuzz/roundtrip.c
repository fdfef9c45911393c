/* A well-formed file, decoded and encoded, must come out as it went in. */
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
			  !memcmp(bytes.data, data, size);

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

	if (is_well_formed(source.recording.fd, NULL, &diag) > 0) {
		require(!pipeline_write(&pipeline, &to, &diag) &&
				holds(to.fd, data, size),
			"rewritten", &diag);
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
	recording_close(&source.recording);
	file_close(&to.fd);
	return 0;
}
