/* Which files of a test each check of an adapter gets. Private to readers/. */
#ifndef PERFSYNTH_READERS_PLAN_H
#define PERFSYNTH_READERS_PLAN_H

#include "readers/others.h"

struct plan_of_runs {
	const struct subject *subject;
	struct encoding encodings[MOST_ENCODINGS];
	size_t count;
	/* Why there is none, or NULL. */
	const char *exemption;
};

void plan_runs(struct plan_of_runs *plan, const struct subject *subject);
bool plan_has_run(const struct plan_of_runs *plan,
		  const struct adapter *adapter, const struct gaps *gaps,
		  size_t check, size_t index);
/* A probe has one scenario for readers of records, and one for profiles. */
size_t test_forms(const struct test *test, struct test forms[2]);

#endif
