/* The tracing data's lists of kernel addresses: symbols and strings. */
#ifndef PERFSYNTH_TRACE_ADDRESSES_H
#define PERFSYNTH_TRACE_ADDRESSES_H

#include "base/arena.h"

struct address {
	uint64_t address;
	const char *text;
};

/* All zeros is an empty list. */
struct addresses {
	/* By address; for one address, in the order of the text. */
	struct address *entries;
	size_t count;
};

/*
 * These copy what they need, and pass over lines that they do not understand.
 * They return false when memory runs out.
 */
bool addresses_parse_kallsyms(struct addresses *list, const uint8_t *text,
			      size_t len, struct arena *arena);
bool addresses_parse_printk(struct addresses *list, const uint8_t *text,
			    size_t len, struct arena *arena);

/* The last entry that is not above @address, or NULL. */
const struct address *addresses_below(const struct addresses *list,
				      uint64_t address);

#endif
