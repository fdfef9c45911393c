/* A tracepoint sample's raw bytes, from values by field name. */
#ifndef PERFSYNTH_SCENARIO_PAYLOAD_H
#define PERFSYNTH_SCENARIO_PAYLOAD_H

#include "base/table.h"
#include "model/record.h"
#include "trace/declaration.h"
#include "trace/tracepoints.h"
#include "trace/value_names.h"
#include "yaml/node.h"

/* What it takes to fill one tracepoint's payloads. */
struct payload_plan {
	const struct event_format *format;
	/* NULL unless the format was made from a declaration. */
	const struct field_preset *presets;
	struct value_names names;
};

/* The plans for some tracing data, each made when it is first needed. */
struct payload_plans {
	struct tracepoints tracepoints;
	struct table by_id;
	struct arena arena;
};

/*
 * Replaces the formats by those of encoded tracing data, or by none if @data is
 * NULL or malformed.
 */
int payload_plans_load(struct payload_plans *plans, const struct value *data,
		       struct diag *diag);
/* Sets *@plan to NULL if there is no such format. */
int payload_plans_find(struct payload_plans *plans, uint64_t id,
		       struct payload_plan **plan, struct diag *diag);
void payload_plans_release(struct payload_plans *plans);

struct world;

/* One payload that is being filled. The caller releases @raw. */
struct filling {
	const struct payload_plan *plan;
	const struct record *sample;
	/* Without a world, no value can name a function. */
	struct world *world;
	struct arena *arena;
	struct diag *diag;
	struct sink raw;
};

/* Where the last field ends; 0 if there is none. */
size_t payload_fixed_size(const struct event_format *format);
/* What a number field holds if the sample does not say. */
uint64_t payload_preset(const struct filling *filling, size_t index);
/* @fields may be NULL. */
int payload_fill(struct filling *filling, const struct node *fields);

#endif
