#include "helpers.h"

int main(void)
{
	Suite *(*const suites[])(void) = { text_suite,	     findings_suite,
					   layout_suite,     bytes_suite,
					   roundtrip_suite,  scenario_suite,
					   queue_suite,	     maps_suite,
					   robustness_suite, api_suite };
	SRunner *runner = srunner_create(NULL);
	int failed;

	for (size_t i = 0; i < ARRAY_SIZE(suites); i++)
		srunner_add_suite(runner, suites[i]());
	srunner_run_all(runner, CK_ENV);
	failed = srunner_ntests_failed(runner);
	srunner_free(runner);
	return failed != 0;
}
