/* Builds a perf.data file in memory, and reads it back as a unit test would. */
#include <perfsynth.h>
#include <stdio.h>

int main(void)
{
	const char *scenario = "records: [{lost: 3880}]";
	struct perfsynth *ps = perfsynth_new();
	size_t size = 0;
	uint64_t lost = 0;
	const void *file = ps ? perfsynth_generate(ps, scenario, &size) : NULL;

	/* Your reader goes here: give it file and size. */
	if (!file || perfsynth_open(ps, file, size) ||
	    perfsynth_next(ps) <= 0 || perfsynth_number(ps, "lost", &lost))
		fprintf(stderr, "%s\n", perfsynth_error(ps));
	else
		printf("lost %llu events\n", (unsigned long long)lost);
	perfsynth_free(ps);
	return lost != 3880;
}
