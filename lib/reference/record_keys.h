/* The keys that a record takes beside its fields. Private to reference/. */
#ifndef PERFSYNTH_REFERENCE_RECORD_KEYS_H
#define PERFSYNTH_REFERENCE_RECORD_KEYS_H

#include "base/util.h"

struct record_key {
	const char *name;
	/* The schema has a definition of this name. */
	const char *type;
	const char *fallback;
	const char *help;
	/* NULL if every record takes it. */
	bool (*is_taken_by)(uint32_t type);
	/* So many records take it that it is listed once, and not with each. */
	bool is_general;
};

/* Ends with a NULL name. */
extern const struct record_key record_keys[];

static inline bool record_takes(uint32_t type, const struct record_key *key)
{
	return !key->is_taken_by || key->is_taken_by(type);
}

#endif
