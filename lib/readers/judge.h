/*
 * Running another reader on one file, and judging what it does. Private to
 * readers/.
 */
#ifndef PERFSYNTH_READERS_JUDGE_H
#define PERFSYNTH_READERS_JUDGE_H

#include "cases/trial.h"
#include "compare/field.h"
#include "readers/adapter.h"
#include "readers/perf_maps.h"
#include "world/profile.h"

/* The descriptors are scratch files. */
struct judge {
	struct trial *trial;
	const struct adapter *adapter;
	const struct check *check;
	/* What the case states, if the check is a question's; else NULL. */
	const struct node *answer;
	/* The last "lacks" command, which a case's questions often share. */
	const char *lacks;
	char lacking[PATH_MAX];
	char path[PATH_MAX];
	char symfs[PATH_MAX];
	/* What the reader printed, before and after the filter, and on stderr. */
	int raw, found, errors;
	int expected;
	/* The same with a pipe's name updates, when a comparison needs it. */
	int with_updates;
	struct outcome outcome;
	/* After VERDICT_WRONG: the first field that differs. */
	char field[FIELD_BYTES];
	/* After VERDICT_WRONG: the reader printed nothing at all. */
	bool is_empty;
	/* The stated profile, while a check expects it. */
	struct profile profile;
	struct perf_maps perf_maps;
};

static inline void exchange_files(int *a, int *b)
{
	const int kept = *a;

	*a = *b;
	*b = kept;
}

/*
 * This may move the subject to other pids, so it comes before any of its files
 * is written. Call judge_close() whatever it returns.
 */
int judge_open(struct judge *judge, struct trial *trial,
	       const struct adapter *adapter);
void judge_close(struct judge *judge);
/* Runs the reader on judge->path. Returns a verdict that ignores the output. */
int judge_run(struct judge *judge);
/* Prints what the check expects. Returns 0 if the file cannot show that. */
int judge_expect(struct judge *judge);
/* The same for a text of verify's, with or without a pipe's name updates. */
int judge_expect_printed(struct judge *judge, bool with_updates);
/* Moves judge->raw to *@to, through @filter if there is one. */
int judge_pass_on(struct judge *judge, const char *filter, int *to);
/* Makes the output of the last run what the next ones must print. */
void judge_keep_as_expected(struct judge *judge);
/* Returns a verdict on the last run's output. @why may be NULL. */
int judge_compare(struct judge *judge, struct sink *why);
/* For a verdict of judge_run(). */
int judge_explain(struct judge *judge, enum verdict verdict, struct sink *why);
/* Adds to the trial's detail the smallest scenario that gets the same verdict. */
int judge_shrink(struct judge *judge, enum verdict verdict);
/* A hash of the last run's output, without the path that it was given. */
int judge_fingerprint(struct judge *judge, uint64_t *hash);

#endif
