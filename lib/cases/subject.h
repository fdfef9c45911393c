/* A test that is loaded, and can be written in any encoding that suits it. */
#ifndef PERFSYNTH_CASES_SUBJECT_H
#define PERFSYNTH_CASES_SUBJECT_H

#include "cases/catalog.h"
#include "pipeline/source.h"
#include "result/result.h"

struct subject {
	const struct test *test;
	struct source source;
	struct encoding stated;
	/* As the case states it; subject_written_by() has the last word. */
	enum written_by written_by;
	/* What --check must say of it; NULL if it is well-formed. */
	const char *finding;
	/* Of all its events together. */
	uint32_t attr_size_needed;
	uint64_t sample_type;
	uint64_t read_format;
	bool uses_bp_type;
	/* Every sample states its stack, and the side files have the profile. */
	bool has_profile;
	/* The first of those that it states, or NULL. */
	const struct node *answers;
	bool has_feature[FEATURE_NUMBERS];
	/* In every encoding. */
	struct capabilities needs;
	/* For files that need a name; "" until one does. */
	char directory[PATH_MAX];
	/* The side files there are this encoding's, if there are any. */
	bool has_side_files;
	struct encoding side_files;
};

/* Call subject_release() whatever this returns. */
int subject_load(struct subject *subject, const struct test *test,
		 struct diag *diag);
void subject_release(struct subject *subject);

/* What a reader must be capable of, to be judged on this file. */
struct capabilities capabilities_needed(const struct subject *subject,
					const struct encoding *encoding);
/* Plays it for its world alone. @take_world may be NULL. */
int subject_play_world(const struct subject *subject,
		       const struct encoding *encoding,
		       int (*take_world)(void *context, struct world *world),
		       void *context, struct diag *diag);
/* Whether the encoding's call graph, architecture and layout can carry it. */
bool subject_can_be(const struct subject *subject,
		    const struct encoding *encoding);
/* Writes one file, even if it would be a directory, to an empty @fd. */
int subject_write(const struct subject *subject,
		  const struct encoding *encoding, int fd, struct diag *diag);
/* Writes "perf.data" in the subject's directory. */
int subject_write_named(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag);
/* Writes its side files into "symfs" in the subject's directory. */
int subject_write_symfs(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag);
/* Opens the profile among the side files that were written last. */
int subject_open_profile(const struct subject *subject, struct diag *diag);
/* Whether a reader has to be told that the file is all-timed. */
bool subject_hides_abi(const struct subject *subject,
		       const struct encoding *encoding);
/* The gen command that makes the same file. */
void subject_command(const struct subject *subject,
		     const struct encoding *encoding, struct sink *out);

#endif
