/* Carrying out one test. */
#ifndef PERFSYNTH_CASES_TRIAL_H
#define PERFSYNTH_CASES_TRIAL_H

#include "base/process.h"
#include "cases/variants.h"
#include "result/known.h"

struct trial {
	struct subject subject;
	const struct known_failures *known;
	/* A shell pattern for the only runs of a reader to try, or NULL. */
	const char *only_runs;
	struct process_limits limits;
	bool update;
	/* Whether anybody will read @detail. */
	bool explain;
	bool explain_known;
	struct diag *diag;

	/* These are about the run that is noted next. */
	size_t check;
	const char *field;
	/* It stands for the field, whatever the verdict; or NULL. */
	const char *question;

	struct result result;
	struct sink detail;
	size_t nr_explained;
	/* The run that @detail is about just now, or NULL. */
	struct run *explaining;
	bool reader_missing;
};

/* Adds a run. Returns true if the caller is to say more about its failure. */
bool trial_note(struct trial *trial, const char *check,
		const struct encoding *encoding, enum verdict verdict);

/* Call when all has been said of the last run. */
void trial_end_note(struct trial *trial);

/* Each returns FAILURE if the test cannot be carried out. */
int try_ourselves(struct trial *trial);
int find_orphans(struct trial *trial, const struct catalog *catalog,
		 const char *directory);

/* Notes a directory's goldens as inputs, since a worker cannot tell us. */
int note_goldens(const char *directory, struct diag *diag);

/* Returns 1 if every decoded field is the scenario's; else says why in @why. */
int fields_match(const struct subject *subject, const struct encoding *encoding,
		 int fd, struct sink *why, struct diag *diag);

#endif
