#include "base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLOCK_BYTES 16384

struct arena_block {
	struct arena_block *next;
	size_t size;
	uint64_t words[];
};

static void *take(struct arena *arena, size_t size)
{
	struct arena_block *block = arena->blocks;

	if (size > SIZE_MAX / 2)
		return NULL;
	size = align_up(size, sizeof(uint64_t));
	if (!block || size > block->size - arena->used) {
		const size_t room = max_u64(size, BLOCK_BYTES);

		block = malloc(sizeof(*block) + room);
		if (!block)
			return NULL;
		block->next = arena->blocks;
		block->size = room;
		arena->blocks = block;
		arena->used = 0;
	}
	arena->used += size;
	return block->words + (arena->used - size) / sizeof(uint64_t);
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
	size_t total;
	void *object;

	if (__builtin_mul_overflow(count, size, &total))
		return NULL;
	object = take(arena, total);
	return object ? memset(object, 0, total) : NULL;
}

void *arena_copy(struct arena *arena, const void *bytes, size_t len)
{
	char *copy = take(arena, len + 1);

	if (!copy)
		return NULL;
	if (len)
		memcpy(copy, bytes, len);
	copy[len] = '\0';
	return copy;
}

char *arena_strdup(struct arena *arena, const char *text)
{
	return arena_copy(arena, text, strlen(text));
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
	va_list args;
	char *text, *copy;
	int len;

	va_start(args, format);
	len = vasprintf(&text, format, args);
	va_end(args);
	if (len < 0)
		return NULL;
	copy = arena_copy(arena, text, (size_t)len);
	free(text);
	return copy;
}

void *arena_grow(struct arena *arena, void *array, size_t count, size_t size)
{
	void *grown;

	/* The capacity is the next power of two. */
	if (count & (count - 1))
		return array;
	grown = arena_alloc(arena, count ? 2 * count : 1, size);
	if (grown && count)
		memcpy(grown, array, count * size);
	return grown;
}

void arena_reset(struct arena *arena)
{
	struct arena_block *kept = arena->blocks;

	while (kept && kept->next) {
		struct arena_block *older = kept->next;

		kept->next = older->next;
		free(older);
	}
	arena->used = 0;
}

void arena_release(struct arena *arena)
{
	arena_reset(arena);
	free(arena->blocks);
	arena->blocks = NULL;
}
