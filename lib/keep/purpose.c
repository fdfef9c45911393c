#include "keep/purpose.h"

enum purpose purpose_of(const struct record *record)
{
	const uint16_t cpumode = record->misc & MISC_CPUMODE;
	const bool is_hosts_user = !record_in_kernel(record) &&
				   cpumode != MISC_GUEST_USER;

	switch (record->type) {
	case RECORD_SAMPLE:
		return PURPOSE_SAMPLE;
	case RECORD_CALLCHAIN_DEFERRED:
	case RECORD_USER_DATA:
		return PURPOSE_USER_HALF;
	case RECORD_MMAP:
	case RECORD_MMAP2:
		return is_hosts_user ? PURPOSE_TASK : PURPOSE_MACHINE;
	case RECORD_COMM:
	case RECORD_FORK:
	case RECORD_EXIT:
	case RECORD_NAMESPACES:
		return PURPOSE_TASK;
	case RECORD_KSYMBOL:
	case RECORD_BPF_EVENT:
	case RECORD_CGROUP:
	case RECORD_TEXT_POKE:
		return PURPOSE_MACHINE;
	case RECORD_STAT:
	case RECORD_AUXTRACE:
	case RECORD_SCHEDSTAT_CPU:
	case RECORD_SCHEDSTAT_DOMAIN:
		return PURPOSE_MEASUREMENT;
	case RECORD_AUXTRACE_ERROR:
	case SIMPLEPERF_CALLCHAIN:
	case SIMPLEPERF_UNWINDING_RESULT:
	case SIMPLEPERF_DEBUG:
		return PURPOSE_NEWS;
	default:
		return record->type < RECORD_ATTR ? PURPOSE_NEWS :
						    PURPOSE_SETUP;
	}
}
