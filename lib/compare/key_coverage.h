/* Which of the keys in our JSON a reader has been held to. */
#ifndef PERFSYNTH_COMPARE_KEY_COVERAGE_H
#define PERFSYNTH_COMPARE_KEY_COVERAGE_H

#include "base/sink.h"
#include "compare/json_keys.h"

/* Plain data, with a bit for each position among the keys. */
struct key_coverage {
	/* The keys that we printed, and those that a reader printed too. */
	uint64_t offered[MOST_JSON_KEYS / 64];
	uint64_t compared[MOST_JSON_KEYS / 64];
};

/* Does nothing for a path that is not among @keys. */
void key_coverage_note(struct key_coverage *coverage,
		       const struct json_keys *keys, const char *path,
		       bool is_compared);
void key_coverage_merge(struct key_coverage *into,
			const struct key_coverage *from);
/*
 * Names the keys that were never compared, if there are any, in lines that
 * start with @prefix.
 */
int key_coverage_print(const struct key_coverage *coverage, const char *prefix,
		       struct sink *out, struct diag *diag);

#endif
