/*
 * Plain samples straight to JSON or YAML, with no nodes between. The text is
 * that which describe_record() and the emitters would give.
 */
#ifndef PERFSYNTH_DESCRIBE_STENCIL_H
#define PERFSYNTH_DESCRIBE_STENCIL_H

#include "describe/describe.h"

/* The caller sets the first member, and leaves the rest zero. */
struct stencils {
	struct describer *describer;
	struct arena arena;
	/* From an event's index to its stencil. */
	struct table by_event;
	/* The one that stencil_fits() found. */
	const struct stencil *found;
};

/* If memory runs out, this is false and the describer has failed. */
bool stencil_fits(struct stencils *stencils, const struct record *record);
/* Writes a sample that fits: a JSON object, or "sample: {...}". */
void stencil_write(const struct stencils *stencils, const struct record *sample,
		   struct sink *out);
void stencils_release(struct stencils *stencils);

#endif
