/* One change to a file in the making. Private to mutate/. */
#ifndef PERFSYNTH_MUTATE_MUTATOR_H
#define PERFSYNTH_MUTATE_MUTATOR_H

#include "decode/recording.h"

struct mutator {
	struct rng rng;
	struct sink *file;
	struct recording recording;
	/* Findings are what mutants are for, so nobody hears them. */
	struct diag diag;
	/* One field drawn from all, and the value of another of its width. */
	struct spot spot;
	uint64_t weight;
	uint64_t other_value;
	uint64_t nr_records;
	/* For a change to one record. */
	uint64_t target, index;
	struct header *header;
	struct arena arena;
};

static inline uint32_t draw(struct mutator *mutator, uint64_t limit)
{
	return rng_below(&mutator->rng, limit);
}

/* @value, with one of @flags chosen or flipped. */
uint64_t named_value(struct mutator *mutator, const struct flag *flags,
		     uint64_t value);
/* Something other than @value that a reader may trip over. */
uint64_t new_value(struct mutator *mutator, const struct field *field,
		   uint64_t value);
/* Returns false, and leaves the file alone, if that fails or exceeds @most. */
bool restructure(struct mutator *mutator, size_t most);

#endif
