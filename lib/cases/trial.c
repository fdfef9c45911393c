#include "cases/trial.h"

#define MOST_EXPLAINED 3

bool trial_note(struct trial *trial, const char *check,
		const struct encoding *encoding, enum verdict verdict)
{
	struct run *run = result_add(&trial->result, check, encoding, verdict);

	run->known = known_failures_cover(trial->known,
					  trial->subject.test->name, run);
	if (!verdict || run->known || !trial->explain)
		return false;
	sink_printf(&trial->detail, "%s %s: %s\n", trial->subject.test->name,
		    run->name, verdict_name(verdict));
	if (trial->nr_explained++ >= MOST_EXPLAINED)
		return false;
	sink_text(&trial->detail, "$ ");
	subject_command(&trial->subject, encoding, &trial->detail);
	sink_char(&trial->detail, '\n');
	return true;
}
