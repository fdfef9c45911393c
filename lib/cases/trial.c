#include "cases/trial.h"

#include <stdio.h>

#include "cases/writers.h"

/* Past so many, only a failure of a new kind is explained. */
#define ALWAYS_EXPLAINED 3
#define MOST_EXPLAINED 24

/* An earlier run that fails alike, and needs no more, stands for this one. */
static bool is_new_kind(const struct result *result, const struct run *run)
{
	for (const struct run *other = result->runs; other < run; other++) {
		if (other->detail_end && other->verdict == run->verdict &&
		    !strcmp(other->field, run->field) &&
		    other->written_by <= run->written_by &&
		    capabilities_include(&run->needs, &other->needs))
			return false;
	}
	return true;
}

static bool deserves_explaining(const struct trial *trial,
				const struct run *run)
{
	if (trial->nr_explained < ALWAYS_EXPLAINED)
		return true;
	return trial->nr_explained < MOST_EXPLAINED &&
	       is_new_kind(&trial->result, run);
}

void trial_end_note(struct trial *trial)
{
	if (trial->explaining)
		trial->explaining->detail_end = trial->detail.len;
	trial->explaining = NULL;
}

bool trial_note(struct trial *trial, const char *check,
		const struct encoding *encoding, enum verdict verdict)
{
	const struct subject *subject = &trial->subject;
	struct sink label = { 0 };
	struct run *run;

	trial_end_note(trial);
	if (encoding)
		encoding_label(encoding, &label);
	run = result_add(&trial->result, check, sink_string(&label), verdict);
	sink_release_into(&label, &trial->detail);
	run->check = trial->check;
	if (verdict && trial->question)
		snprintf(run->field, sizeof(run->field), "%s", trial->question);
	else if (verdict == VERDICT_WRONG && trial->field)
		snprintf(run->field, sizeof(run->field), "%s", trial->field);
	run->needs = capabilities_needed(subject, encoding);
	run->written_by = subject_written_by(subject, encoding);
	run->known =
		known_failures_cover(trial->known, subject->test->name, run);
	if (!verdict || !trial->explain ||
	    (run->known && !trial->explain_known))
		return false;
	sink_printf(&trial->detail, "%s %s: %s\n", subject->test->name,
		    run->name, verdict_name(verdict));
	if (!deserves_explaining(trial, run))
		return false;
	trial->nr_explained++;
	trial->explaining = run;
	run->detail_start = trial->detail.len;
	sink_text(&trial->detail, "$ ");
	subject_command(subject, encoding, &trial->detail);
	sink_char(&trial->detail, '\n');
	return true;
}
