/*
 * Memory for small objects that come and go. Unlike malloc()'s, it is released
 * all at once, so that a run with millions of threads still stops promptly.
 */
#ifndef PERFSYNTH_BASE_RECYCLER_H
#define PERFSYNTH_BASE_RECYCLER_H

#include "base/arena.h"

struct spare;

/* All zeros is empty. Releasing @arena frees every object. */
struct recycler {
	struct arena arena;
	/* List n has the returned blocks of 2 to the power n bytes. */
	struct spare *spares[64];
};

/* Returns @size bytes of zeros, or NULL when memory runs out. */
void *recycler_take(struct recycler *recycler, size_t size);
/* Keeps an object's memory for the next of about its @size. */
void recycler_return(struct recycler *recycler, void *object, size_t size);

#endif
