/* Holding the reader's output against what is expected. */
#include "compare/folded.h"
#include "compare/json_match.h"
#include "compare/line_field.h"
#include "compare/texts.h"
#include "readers/judge.h"

/* Both outputs as strings, which a comparison may cut up. */
struct outputs {
	struct sink expected, found;
};

static int load_output(int fd, struct sink *text, struct diag *diag)
{
	if (file_copy(fd, text, diag))
		return FAILURE;
	sink_char(text, '\0');
	return sink_flush(text, diag);
}

static int compare_json(struct judge *judge, struct outputs *outputs,
			struct sink *why)
{
	const struct json_match match = {
		.expected = (char *)outputs->expected.data,
		.found = (char *)outputs->found.data,
		.field = judge->field,
		.why = why,
		.diag = judge->trial->diag,
		.required = judge->check->required,
		.types = judge->check->types,
		.keys = &judge->adapter->keys,
		.coverage = &judge->trial->result.keys,
	};

	return json_lines_match(&match);
}

static int compare_profiles(struct judge *judge, struct outputs *outputs,
			    struct sink *why)
{
	struct folded_match match = {
		.expected = (char *)outputs->expected.data,
		.found = (char *)outputs->found.data,
		.kernel = &judge->profile.kernel,
		.inlined = &judge->profile.inlined,
		.field = judge->field,
		.why = why,
		.diag = judge->trial->diag,
	};

	memcpy(match.ignores, judge->check->ignores, sizeof(match.ignores));
	return folded_profiles_match(&match);
}

/* @why may be NULL, which saves running diff. */
static int compare_lines(struct judge *judge, struct outputs *outputs,
			 struct sink *why)
{
	const struct comparison comparison = {
		.expected = judge->expected,
		.expected_name = judge->check->has_expectation ?
					 "expected" :
					 "the plainest encoding",
		.found = judge->found,
		.found_name = "the reader",
	};
	const int same = texts_match(&comparison, judge->trial->diag);

	if (same)
		return same;
	name_line_difference((char *)outputs->expected.data,
			     (char *)outputs->found.data,
			     check_expects(judge->check, FORMAT_SCRIPT),
			     judge->field);
	return why ? texts_diff(&comparison, why, judge->trial->diag) : 0;
}

static bool is_blank(const struct sink *text)
{
	return strspn((const char *)text->data, " \t\r\n") + 1 == text->len;
}

/* Returns 1 if the outputs agree. */
static int compare_outputs(struct judge *judge, struct outputs *outputs,
			   struct sink *why)
{
	const char *expected = (const char *)outputs->expected.data;
	struct sink unwanted = { 0 };
	int same;

	judge->is_empty = is_blank(&outputs->found) &&
			  !is_blank(&outputs->expected);
	/* A filter may have turned our JSON or our profile into a count. */
	if (check_expects(judge->check, FORMAT_JSON) &&
	    (!*expected || *expected == '{'))
		same = compare_json(judge, outputs, why ? why : &unwanted);
	else if (judge->check->required.count || judge->check->types.count)
		same = fail(
			judge->trial->diag,
			"the expect_filter of '%.60s' leaves no JSON, so keys and types cannot be asked for",
			judge->check->name);
	else if (check_expects(judge->check, FORMAT_FOLDED) &&
		 folded_is_profile(expected))
		same = compare_profiles(judge, outputs, why ? why : &unwanted);
	else
		same = compare_lines(judge, outputs, why);
	sink_release(&unwanted);
	judge->is_empty &= !same;
	return same;
}

static int compare(struct judge *judge, struct sink *why)
{
	struct diag *diag = judge->trial->diag;
	struct outputs outputs = { 0 };
	int same = FAILURE;

	*judge->field = '\0';
	if (!load_output(judge->expected, &outputs.expected, diag) &&
	    !load_output(judge->found, &outputs.found, diag))
		same = compare_outputs(judge, &outputs, why);
	sink_release(&outputs.expected);
	sink_release(&outputs.found);
	if (same < 0)
		return FAILURE;
	return same ? VERDICT_PASSED : VERDICT_WRONG;
}

static int compare_with_updates(struct judge *judge, struct sink *why)
{
	int verdict = FAILURE;

	if (judge->with_updates < 0)
		judge->with_updates = scratch_file(judge->trial->diag);
	if (judge->with_updates < 0)
		return FAILURE;
	exchange_files(&judge->expected, &judge->with_updates);
	if (judge_expect_printed(judge, true) > 0)
		verdict = compare(judge, why);
	exchange_files(&judge->expected, &judge->with_updates);
	return verdict;
}

/*
 * A pipe's header repeats each event's name in an EVENT_UPDATE. A reader may
 * print those as records, or take them for the header as we do.
 */
int judge_compare(struct judge *judge, struct sink *why)
{
	bool prints_updates;
	int verdict;

	if (!check_expects(judge->check, FORMAT_JSON))
		return compare(judge, why);
	verdict = compare(judge, NULL);
	if (verdict != VERDICT_WRONG)
		return verdict;
	prints_updates = !strcmp(judge->field, "event_update.extra");
	verdict = compare_with_updates(judge, prints_updates ? why : NULL);
	if (verdict != VERDICT_WRONG || prints_updates)
		return verdict;
	return compare(judge, why);
}
