/* A test that is loaded, and can be written in any encoding that suits it. */
#ifndef PERFSYNTH_CASES_SUBJECT_H
#define PERFSYNTH_CASES_SUBJECT_H

#include "cases/catalog.h"
#include "pipeline/source.h"

#define MOST_ENCODINGS 48

struct subject {
	const struct test *test;
	struct source source;
	struct encoding stated;
	/* What --check must say of it; NULL if it is well-formed. */
	const char *finding;
	/* Of all its events together. */
	uint32_t attr_size_needed;
	uint64_t sample_type;
	bool uses_bp_type;
	bool has_feature[FEATURE_NUMBERS];
	/* For files that need a name; "" until one does. */
	char directory[PATH_MAX];
};

/* Call subject_release() whatever this returns. */
int subject_load(struct subject *subject, const struct test *test,
		 struct diag *diag);
void subject_release(struct subject *subject);

/*
 * Those in which it runs, each ABI's plainest first. For other readers there
 * are fewer: only ABIs that Linux has had, and one change at a time.
 */
size_t subject_encodings(const struct subject *subject, bool for_others,
			 struct encoding list[MOST_ENCODINGS]);
/* Writes one file, even if it would be a directory, to an empty @fd. */
int subject_write(const struct subject *subject,
		  const struct encoding *encoding, int fd, struct diag *diag);
/* Writes "perf.data" in the subject's directory. */
int subject_write_named(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag);
/* Writes its binaries, if it has any, into "symfs" in the subject's directory. */
int subject_write_symfs(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag);
/* Whether a reader has to be told that the file is all-timed. */
bool subject_hides_abi(const struct subject *subject,
		       const struct encoding *encoding);
/* The gen command that makes the same file. */
void subject_command(const struct subject *subject,
		     const struct encoding *encoding, struct sink *out);

#endif
