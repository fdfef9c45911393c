/* Printing what a check expects of the reader. */
#include "cases/answers.h"
#include "print/print.h"
#include "readers/judge.h"
#include "world/world.h"

static int take_profile(void *context, struct world *world)
{
	struct profile *profile = context;

	*profile = world->profile;
	world->profile = (struct profile){ 0 };
	return 0;
}

static int print_stated_profile(struct judge *judge, struct sink *text)
{
	const struct subject *subject = &judge->trial->subject;
	struct diag *diag = judge->trial->diag;

	profile_release(&judge->profile);
	judge->profile = (struct profile){ 0 };
	if (subject_play_world(subject, &subject->side_files, take_profile,
			       &judge->profile, diag))
		return FAILURE;
	if (judge->check->counts_samples)
		profile_weigh_by_samples(&judge->profile);
	profile_print(&judge->profile, text);
	return 0;
}

static int expect_profile(struct judge *judge)
{
	struct diag *diag = judge->trial->diag;
	struct sink text = sink_to_fd(judge->raw, "temporary file");
	int result = file_clear(judge->raw, diag);

	if (!result)
		result = print_stated_profile(judge, &text);
	if (sink_close(&text, result, diag) ||
	    judge_pass_on(judge, judge->check->expect_filter, &judge->expected))
		return FAILURE;
	return 1;
}

int judge_expect_printed(struct judge *judge, bool with_updates)
{
	struct diag *diag = judge->trial->diag, quiet = diag_quiet(diag);
	struct sink text = sink_to_fd(judge->raw, "temporary file");
	struct print_options options = judge->check->expect;
	bool possible = false;
	int result = file_clear(judge->raw, &quiet);

	options.name_updates |= with_updates;
	options.symfs = judge->check->has_symfs ? judge->symfs : NULL;
	if (!result)
		result = print_path_if_possible(judge->path, &options, &text,
						&possible, &quiet);
	result = sink_close(&text, result, &quiet);
	if (!result && !possible)
		return 0;
	if (diag_adopt(diag, &quiet, result) ||
	    judge_pass_on(judge, judge->check->expect_filter, &judge->expected))
		return FAILURE;
	return 1;
}

static int expect_answer(struct judge *judge)
{
	struct diag *diag = judge->trial->diag;
	struct sink text = sink_to_fd(judge->expected, "temporary file");

	if (file_clear(judge->expected, diag))
		return FAILURE;
	answer_put(&text, judge->answer);
	return sink_close(&text, 0, diag) ? FAILURE : 1;
}

int judge_expect(struct judge *judge)
{
	if (judge->answer)
		return expect_answer(judge);
	if (!check_expects(judge->check, FORMAT_FOLDED))
		return judge_expect_printed(judge, false);
	return judge->trial->subject.has_profile ? expect_profile(judge) : 0;
}
