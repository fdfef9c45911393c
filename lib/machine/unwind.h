/* A user stack from the registers and stack bytes that a sample holds. */
#ifndef PERFSYNTH_MACHINE_UNWIND_H
#define PERFSYNTH_MACHINE_UNWIND_H

#include "machine/sample.h"

struct cached_rules;

/* All zeros is ready. */
struct unwinder {
	/* A fixed number of recent rules; NULL until the first is needed. */
	struct cached_rules *cache;
	/* A bit for each reason to stop that has had its warning. */
	uint32_t explained;
	/* The last result: an array of addresses, innermost first. */
	struct sink addresses;
};

/* Whether an event's samples have what it takes. */
static inline bool event_can_unwind(const struct event *event)
{
	const uint64_t needed = HAS_REGS_USER | HAS_STACK_USER;

	return (event->shape.sample_type & needed) == needed;
}

/*
 * Finds up to @most addresses. A caller's is that of the last byte of its call,
 * as in perf. Where it has to stop short, it warns, once for each reason.
 */
int unwind_sample(struct unwinder *unwinder, struct machine *machine,
		  const struct sample *sample, size_t most);
/*
 * On aarch64, a function that calls no other has no frame record, so a chain of
 * frame pointers misses its caller. *@caller is that address, or 0.
 */
int unwind_leaf(struct unwinder *unwinder, struct machine *machine,
		const struct sample *sample, uint64_t pc, uint64_t *caller);
/* Frees the cache and the result. */
void unwinder_release(struct unwinder *unwinder);

#endif
