/* What the parts of the edit share. Private to downgrade/. */
#ifndef PERFSYNTH_DOWNGRADE_INTERNAL_H
#define PERFSYNTH_DOWNGRADE_INTERNAL_H

#include "downgrade/downgrade.h"

/* Fails unless data may be lost. */
int downgrade_may_lose(const struct downgrade *downgrade, const char *what);

/* These are the edit's functions. */
int downgrade_encoding(void *context, struct encoding *encoding);
int downgrade_header(void *context, struct header *header);
int downgrade_record(void *context, struct record *record);
/* Adds to the news what was done to the records. */
int downgrade_sum_up_records(struct downgrade *downgrade);

#endif
