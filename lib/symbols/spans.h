/* Ranges of addresses that may overlap. The one that was added last wins. */
#ifndef PERFSYNTH_SYMBOLS_SPANS_H
#define PERFSYNTH_SYMBOLS_SPANS_H

#include "base/sink.h"

/* All zeros is empty. */
struct spans {
	struct sink array;
};

/* Ignores an empty range. If memory runs out, spans_finish() says so. */
void spans_add(struct spans *spans, uint64_t start, uint64_t end, void *item);
/* Call once, between the last addition and the first lookup. */
int spans_finish(struct spans *spans, struct diag *diag);
/* Returns the item that holds @address, or NULL. */
void *spans_find(const struct spans *spans, uint64_t address);
/* Leaves it empty. */
void spans_release(struct spans *spans);

#endif
