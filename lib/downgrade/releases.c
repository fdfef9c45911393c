#include "downgrade/releases.h"

#include <ctype.h>
#include <stdlib.h>

#include "layout/spelling.h"

/* Oldest first. Each row is held against that release's binary. */
static const struct release releases[] = {
	{ .major = 6,
	  .minor = 1,
	  .attr_size = 128,
	  .last_kernel_record = RECORD_AUX_OUTPUT_HW_ID,
	  .last_perf_record = RECORD_FINISHED_INIT,
	  .last_feature = FEATURE_PMU_CAPS,
	  .last_stat_term = 2,
	  .has_old_aggregations = true,
	  .attr_bits = { [ATTR_SAMPLE_TYPE] = 25,
			 [ATTR_READ_FORMAT] = 5,
			 [ATTR_FLAGS] = 38,
			 [ATTR_BRANCH_SAMPLE_TYPE] = 19 } },
	{ .major = 6,
	  .minor = 12,
	  .attr_size = 136,
	  .last_kernel_record = RECORD_AUX_OUTPUT_HW_ID,
	  .last_perf_record = RECORD_FINISHED_INIT,
	  .last_feature = FEATURE_PMU_CAPS,
	  .last_stat_term = 3,
	  .attr_bits = { [ATTR_SAMPLE_TYPE] = 25,
			 [ATTR_READ_FORMAT] = 5,
			 [ATTR_FLAGS] = 38,
			 [ATTR_BRANCH_SAMPLE_TYPE] = 20 } },
	{ .major = 7,
	  .minor = 2,
	  .attr_size = 144,
	  .last_kernel_record = RECORD_CALLCHAIN_DEFERRED,
	  .last_perf_record = RECORD_SCHEDSTAT_DOMAIN,
	  .last_feature = FEATURE_CLN_SIZE,
	  .last_stat_term = 3,
	  .attr_bits = { [ATTR_SAMPLE_TYPE] = 25,
			 [ATTR_READ_FORMAT] = 5,
			 [ATTR_FLAGS] = 40,
			 [ATTR_BRANCH_SAMPLE_TYPE] = 20,
			 [ATTR_AUX_ACTION] = 3 },
	  .unpacks_off_cpu = true,
	  .counts_by_thread = true },
};

/* What follows the minor number, as in 6.8.0-45-generic, does not matter. */
static bool parse_version(const char *text, unsigned long *major,
			  unsigned long *minor)
{
	char *end;

	if (!isdigit((unsigned char)*text))
		return false;
	*major = strtoul(text, &end, 10);
	if (*end != '.' || !isdigit((unsigned char)end[1]))
		return false;
	*minor = strtoul(end + 1, &end, 10);
	return !*end || *end == '.' || *end == '-';
}

const struct release *release_for(const char *version, struct diag *diag)
{
	unsigned long major, minor;
	const bool is_version = parse_version(version, &major, &minor);

	for (size_t i = ARRAY_SIZE(releases); is_version && i--;) {
		if (major > releases[i].major ||
		    (major == releases[i].major && minor >= releases[i].minor))
			return &releases[i];
	}
	diag_set_error(
		diag,
		"--for-perf: found '%s', expected a release from %u.%u on",
		version, releases->major, releases->minor);
	return NULL;
}

bool release_knows_record(const struct release *release, uint32_t type)
{
	if (type < RECORD_ATTR)
		return type <= release->last_kernel_record;
	return type <= release->last_perf_record;
}

uint64_t release_new_bits(const struct release *release, enum attr_row row,
			  uint64_t word)
{
	if (!field_has_flags(&attr_fields[row]) &&
	    attr_fields[row].role != PADDING)
		return 0;
	return word & ~(BIT(release->attr_bits[row]) - 1);
}
