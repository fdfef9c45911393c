/* The encodings in which a test is tried. */
#ifndef PERFSYNTH_CASES_VARIANTS_H
#define PERFSYNTH_CASES_VARIANTS_H

#include "cases/subject.h"

#define MOST_ENCODINGS 96

/*
 * Each ABI's plainest comes first, and other worlds come last. For other
 * readers there are fewer: only ABIs that Linux has had, and few changes at a
 * time.
 */
size_t subject_encodings(const struct subject *subject, bool for_others,
			 struct encoding list[MOST_ENCODINGS]);

#endif
