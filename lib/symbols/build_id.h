/* What tells one build of a binary from another. */
#ifndef PERFSYNTH_SYMBOLS_BUILD_ID_H
#define PERFSYNTH_SYMBOLS_BUILD_ID_H

#include <string.h>

#include "layout/numbers.h"

/* All zeros is none. */
struct build_id {
	/* The bytes past @len are zero. */
	uint8_t bytes[BUILD_ID_MAX_BYTES];
	size_t len;
};

/* Keeps as many bytes as a recording has room for. */
static inline struct build_id build_id_from(const void *bytes, uint64_t len)
{
	struct build_id id = { .len = min_u64(len, BUILD_ID_MAX_BYTES) };

	if (id.len)
		memcpy(id.bytes, bytes, id.len);
	return id;
}

/* Lengths do not count, since old recordings pad every id. */
static inline bool build_id_equal(const struct build_id *a,
				  const struct build_id *b)
{
	return !memcmp(a->bytes, b->bytes, sizeof(a->bytes));
}

#endif
