#include "layout/recorders.h"

const struct feature_type *other_form_of_feature(uint64_t number)
{
	if (number == FEATURE_AUXTRACE)
		return &simpleperf_auxtrace;
	if (number == FEATURE_CMDLINE)
		return &hiperf_cmdline;
	return NULL;
}

enum recorder_kind recorder_of_feature(uint64_t number)
{
	if (simpleperf_feature(number))
		return RECORDER_SIMPLEPERF;
	if (hiperf_feature(number))
		return RECORDER_HIPERF;
	return RECORDER_PERF;
}

const char *recorder_name(enum recorder_kind recorder)
{
	static const char *const names[] = {
		[RECORDER_PERF] = "perf",
		[RECORDER_SIMPLEPERF] = "simpleperf",
		[RECORDER_HIPERF] = "hiperf",
	};

	return names[recorder];
}
