/* Runs the suite of every file that is linked in; see SUITE(). */
#include "helpers.h"

static SRunner *runner;

void register_suite(const char *name, void (*add_tests)(TCase *tests))
{
	Suite *suite = suite_create(name);
	TCase *tests = tcase_create(name);

	/* Speed is for the benchmarks; this only ends a hang. */
	tcase_set_timeout(tests, 3600);
	add_tests(tests);
	suite_add_tcase(suite, tests);
	if (!runner)
		runner = srunner_create(NULL);
	srunner_add_suite(runner, suite);
}

int main(void)
{
	int failed;

	srunner_run_all(runner, CK_ENV);
	failed = srunner_ntests_failed(runner);
	srunner_free(runner);
	return failed != 0;
}
