/* A bump allocator: many small objects that are freed together. */
#ifndef PERFSYNTH_BASE_ARENA_H
#define PERFSYNTH_BASE_ARENA_H

#include "base/util.h"

struct arena_block;

/* All zeros is an empty arena. */
struct arena {
	struct arena_block *blocks;
	size_t used;
};

/* These return NULL when memory runs out. arena_alloc() zeroes. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);
/* The copy is followed by a NUL. */
void *arena_copy(struct arena *arena, const void *bytes, size_t len);
char *arena_strdup(struct arena *arena, const char *text);
PRINTF_LIKE(2, 3)
char *arena_printf(struct arena *arena, const char *format, ...);

/* Frees every object, but keeps a block for the next ones. */
void arena_reset(struct arena *arena);
void arena_release(struct arena *arena);

/*
 * Makes room for element number @count of an array that only this function
 * has allocated. Returns the array, which may have moved, or NULL.
 */
void *arena_grow(struct arena *arena, void *array, size_t count, size_t size);

#endif
