/* What --scrub does with the records and features of other recorders. */
#ifndef PERFSYNTH_SCRUB_RECORDERS_H
#define PERFSYNTH_SCRUB_RECORDERS_H

#include "scrub/scrub.h"

/* Returns false if the feature is to be scrubbed by its fields' roles. */
bool scrub_recorders_feature(struct header *header, uint64_t number);
/* Such a record is left out. */
bool record_holds_symbols(const struct record *record);
/* For a record whose type_holds_tracing_data(). */
int scrub_held_tracing_data(struct scrubber *scrubber,
			    const struct record *record);

#endif
