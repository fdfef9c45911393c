/* Inventing a value for each field of a layout, as a scenario's YAML. */
#ifndef PERFSYNTH_CASES_INVENT_H
#define PERFSYNTH_CASES_INVENT_H

#include "base/rng.h"
#include "base/sink.h"
#include "layout/field.h"

#define IDS_OF_EVENT 3

/* The caller sets the members down to @swept_length; the rest start as zero. */
struct inventor {
	struct sink *out;
	struct shape shape;
	size_t nr_events;
	/* For bounds_of(). */
	const char *owner;
	/* Counts the records; choices and flags take turns by it. */
	uint64_t turn;
	bool in_kernel;
	/* This list, string or bytes gets that length; others are short. */
	const struct field *swept;
	uint64_t swept_length;
	/* Gives every outermost one that length instead. */
	bool sweeps_all;

	/* Whether @swept was present, and the bytes that the fields take. */
	bool has_swept;
	uint64_t bytes;
	struct rng rng;
	uint64_t serial;
	struct arena arena;
	/* Sticks when memory runs out. */
	bool failed;
};

/* The ids of two events differ only above their low 32 bits. */
uint64_t invented_id(size_t event, uint64_t index);
/* Whether a scenario is free to choose the field's length. */
bool field_can_stretch(const struct field *field);
/* Writes "PREFIXname: value, " for one field. */
void invent_field(struct inventor *inventor, const struct scope *scope,
		  size_t row, const char *prefix);
/* The same for each field that is present, and neither padding nor a count. */
void invent_fields(struct inventor *inventor, const struct layout *layout,
		   uint16_t misc);

#endif
