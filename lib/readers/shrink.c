/* Making a random workload on which a reader fails as small as it can be. */
#include "describe/dump.h"
#include "readers/judge.h"
#include "reduce/reduce.h"
#include "rewrite/rewrite.h"

struct shrinking {
	struct judge *judge;
	enum verdict verdict;
};

/*
 * Runs the reader on the same records in the plainest encoding. Returns 1 if it
 * could.
 */
static int expect_plainest(struct judge *judge, int fd)
{
	struct diag *diag = judge->trial->diag, quiet = diag_quiet(diag);
	const struct recording recording = { .name = "shrunk file", .fd = fd };
	struct rewrite rewrite = { .recording = &recording,
				   .choice = encoding_default(),
				   .force = true };
	struct destination to = { .name = judge->path };
	struct outfile out;
	int verdict;

	rewrite.choice.abi = UNCHOSEN;
	if (outfile_open(&out, judge->path, diag))
		return FAILURE;
	to.fd = out.fd;
	if (outfile_close(&out, rewrite_to(&rewrite, &to, &quiet), &quiet))
		return diag_check_interrupt(diag);
	verdict = judge_run(judge);
	judge_keep_as_expected(judge);
	return verdict < 0 ? FAILURE : !verdict;
}

/* Puts the file in place, with what is expected of it. Returns 1 if it could. */
static int prepare_run(const struct shrinking *shrinking, int fd)
{
	struct judge *judge = shrinking->judge;
	const bool has_expectation = judge->check->has_expectation;

	/* Any reader may refuse a file that has been cut down to nothing. */
	if (!has_expectation && shrinking->verdict <= VERDICT_WRONG) {
		const int result = expect_plainest(judge, fd);

		if (result <= 0)
			return result;
	}
	if (outfile_copy(judge->path, fd, judge->trial->diag))
		return FAILURE;
	return has_expectation ? judge_expect(judge) : 1;
}

static int fails_the_same(void *context, int fd)
{
	const struct shrinking *shrinking = context;
	struct judge *judge = shrinking->judge;
	int result = prepare_run(shrinking, fd);

	if (result <= 0)
		return result;
	result = judge_run(judge);
	if (!result && shrinking->verdict == VERDICT_WRONG)
		result = judge_compare(judge, NULL);
	return result < 0 ? FAILURE : result == (int)shrinking->verdict;
}

int judge_shrink(struct judge *judge, enum verdict verdict)
{
	struct trial *trial = judge->trial;
	struct shrinking shrinking = { .judge = judge, .verdict = verdict };
	struct reduction reduction = { .holds = fails_the_same,
				       .context = &shrinking };
	struct recording recording = { 0 };
	struct diag quiet = diag_quiet(trial->diag);
	int best, result;

	if (recording_open(&recording, judge->path, trial->diag))
		return FAILURE;
	best = reduce(&reduction, &recording, trial->diag);
	recording_close(&recording);
	if (best < 0)
		return FAILURE;
	recording.fd = best;
	sink_text(&trial->detail, "It shrinks to this scenario:\n");
	result = dump_scenario(&recording, &trial->detail, &quiet);
	recording_close(&recording);
	return diag_adopt(trial->diag, &quiet, result);
}
