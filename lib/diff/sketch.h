/* From a record to the hashes by which it is paired. Private to diff/. */
#ifndef PERFSYNTH_DIFF_SKETCH_H
#define PERFSYNTH_DIFF_SKETCH_H

#include "diff/align.h"
#include "model/record.h"

/* It covers only what the two files' encodings store alike. */
struct sketch sketch_of(const struct record *record, const struct encoding *own,
			const struct encoding *other);

#endif
