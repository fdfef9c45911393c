#include "base/recycler.h"

#include <string.h>

struct spare {
	struct spare *next;
};

static size_t list_for(size_t size)
{
	return 64 -
	       (size_t)__builtin_clzll(max_u64(size, sizeof(struct spare)) - 1);
}

void *recycler_take(struct recycler *recycler, size_t size)
{
	const size_t list = list_for(size);
	struct spare *spare = recycler->spares[list];

	if (!spare)
		return arena_alloc(&recycler->arena, 1, (size_t)BIT(list));
	recycler->spares[list] = spare->next;
	return memset(spare, 0, size);
}

void recycler_return(struct recycler *recycler, void *object, size_t size)
{
	const size_t list = list_for(size);
	struct spare *spare = object;

	spare->next = recycler->spares[list];
	recycler->spares[list] = spare;
}
