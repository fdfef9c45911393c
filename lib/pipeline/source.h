/* Whatever records come from: a scenario, a random workload or a recording. */
#ifndef PERFSYNTH_PIPELINE_SOURCE_H
#define PERFSYNTH_PIPELINE_SOURCE_H

#include "decode/recording.h"
#include "random/workload.h"
#include "scenario/scenario.h"

enum source_kind {
	SOURCE_SCENARIO,
	SOURCE_WORKLOAD,
	SOURCE_RECORDING,
};

/* The caller fills the member that @kind names. */
struct source {
	enum source_kind kind;
	struct scenario scenario;
	struct workload workload;
	struct recording recording;
};

/* The file that a source becomes. */
struct file_form {
	struct encoding encoding;
	bool is_directory;
};

/* Makes an empty scenario. The source must not move until it is released. */
void source_init(struct source *source);
void source_release(struct source *source);

/* Gives the source's own form, with every member that @choice has chosen. */
int source_form(const struct source *source, const struct encoding *choice,
		struct file_form *form, struct diag *diag);
/* @to must be empty. A recording gives MALFORMED if it is. */
int source_write(const struct source *source, const struct encoding *choice,
		 const struct destination *to, struct diag *diag);
/* Whether source_write() can take a @to that cannot seek, for a pipe. */
bool source_can_stream(const struct source *source);
/* Writes the files that a reader needs beside the recording, below @root. */
int source_write_side_files(const struct source *source,
			    const struct encoding *choice, const char *root,
			    struct diag *diag);

#endif
