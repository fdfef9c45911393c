/* What each release of perf knows of the format. */
#ifndef PERFSYNTH_DOWNGRADE_RELEASES_H
#define PERFSYNTH_DOWNGRADE_RELEASES_H

#include "base/diag.h"
#include "layout/layouts.h"

struct release {
	unsigned int major;
	unsigned int minor;
	uint32_t attr_size;
	/* The format only grows, so a release knows all up to these. */
	uint32_t last_kernel_record;
	uint32_t last_perf_record;
	uint64_t last_feature;
	uint64_t last_stat_term;
	/* Its aggr_mode has no numbers for clusters and caches before cores. */
	bool has_old_aggregations;
	/* For each row of the attr that is a set of flags: how many it knows. */
	uint8_t attr_bits[ATTR_ROWS];
	/* It finds the fields of an off-CPU sample in its raw data. */
	bool unpacks_off_cpu;
	/* It takes an inherited counter's value to be of one thread. */
	bool counts_by_thread;
};

/* The latest that is not later than @version, as in 6.8.12. NULL on failure. */
const struct release *release_for(const char *version, struct diag *diag);
bool release_knows_record(const struct release *release, uint32_t type);
/* Those of @word that the release does not know in that row of the attr. */
uint64_t release_new_bits(const struct release *release, enum attr_row row,
			  uint64_t word);

#endif
