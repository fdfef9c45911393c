/* The walker that turns values back into YAML or JSON nodes. */
#ifndef PERFSYNTH_DESCRIBE_DESCRIBE_H
#define PERFSYNTH_DESCRIBE_DESCRIBE_H

#include "scenario/payload.h"
#include "scenario/presets.h"
#include "yaml/node.h"

enum detail {
	/* What it takes to make the same bytes again, and no more. */
	DETAIL_SCENARIO,
	/* Every field. 64-bit numbers are strings. */
	DETAIL_JSON,
	/* As DETAIL_SCENARIO, without padding or long runs of bytes. */
	DETAIL_SUMMARY,
};

/* The caller sets the first four members, and leaves the rest zero. */
struct describer {
	const struct header *header;
	enum detail detail;
	/* Whether records may name their event, rather than number it. */
	bool names_stable;
	/* Even if it is the default, so that the suite tries no other. */
	bool states_endian;
	/* Names the registers in masks; with NULL they are numbers. */
	const struct arch *arch;
	struct presets presets;
	struct arena arena;
	struct sink text;
	/* Sticks when memory runs out; the nodes are then incomplete. */
	bool failed;
};

/* Frees the nodes made so far. Fails if any of them could not be made. */
int describer_reset(struct describer *describer, struct diag *diag);
void describer_release(struct describer *describer);

/* These add to @parent, which may be NULL after a failure. */
struct node *describe_as(struct describer *describer, struct node *parent,
			 const char *key, enum node_kind kind,
			 const char *text);
/* A mapping or list with no parent. */
struct node *describe_root(struct describer *describer, enum node_kind kind);
/* Takes what was written to describer->text. */
void describe_text(struct describer *describer, struct node *parent,
		   const char *key, enum node_kind kind);
void describe_count(struct describer *describer, struct node *parent,
		    const char *key, uint64_t count);
void describe_hex(struct describer *describer, struct node *parent,
		  const char *key, const struct value *bytes);
void describe_flags(struct describer *describer, struct node *parent,
		    const char *key, const struct flag *flags,
		    const struct flag *more, uint64_t word);
/* Whether a YAML reader that holds the real number can give its @bits back. */
bool real_survives_yaml(uint64_t bits);

/* Of the node for a field that has no flags. */
static inline enum node_kind
describe_integer_kind(const struct describer *describer,
		      const struct field *field, uint64_t value)
{
	/* jq reads a number as a double, which holds only 53 bits. */
	if (describer->detail == DETAIL_JSON && field_width(field) < 8 &&
	    !field->flags)
		return NODE_LITERAL;
	if (describer->detail != DETAIL_SCENARIO)
		return NODE_WORD;
	/* From 2^23 seconds on, doubles are more than a nanosecond apart. */
	if (field->role == TIME && value >= BIT(23) * NSEC_PER_SEC)
		return NODE_STRING;
	if (field->role == REAL && !real_survives_yaml(value))
		return NODE_STRING;
	return NODE_WORD;
}

void describe_integer(struct describer *describer, struct node *parent,
		      const char *key, const struct field *field,
		      uint64_t value);
void describe_string(struct describer *describer, struct node *map,
		     const char *key, const struct value *string);
void describe_field(struct describer *describer, struct node *map,
		    const struct scope *scope, size_t row);
/* Leaves out the rows in @done, and in a scenario those at their default. */
void describe_scope(struct describer *describer, struct node *map,
		    const struct scope *scope, uint64_t done);
/* Turns a mapping that holds only the main field into that field's value. */
void describe_shorten(const struct describer *describer, struct node *map,
		      const struct scope *scope);

/* Adds "event", unless a scenario needs none. */
void describe_event_key(struct describer *describer, struct node *map,
			const struct event *event);
/* The record's keys, without its type. */
void describe_record(struct describer *describer, struct node *map,
		     const struct record *record);
/* Turns the "raw" among those keys into "fields", if they give the same bytes. */
void describe_payload(struct describer *describer, struct node *map,
		      struct payload_plans *plans, const struct record *sample);
/* The item that starts a directory's file. */
int describe_part(struct describer *describer, struct node *item,
		  const char *path, struct diag *diag);
/* The top-level keys of a scenario, but for "records". */
void describe_header(struct describer *describer, struct node *map);

#endif
