/* A summary's counts by time. The span is not known until the file ends. */
#include "print/summary.h"

#define MOST_STEPS 8

/* The span never has more slots than the ring, so none is used twice. */
static size_t slot_of(uint64_t number)
{
	return number % TIME_SLOTS;
}

static void widen(struct timeline *timeline)
{
	const uint64_t last = timeline->last / timeline->width;
	struct counts wider[TIME_SLOTS] = { 0 };

	for (uint64_t i = timeline->first / timeline->width; i <= last; i++)
		counts_add(&wider[slot_of(i / 10)],
			   &timeline->slots[slot_of(i)]);
	memcpy(timeline->slots, wider, sizeof(wider));
	timeline->width *= 10;
}

void timeline_add(struct timeline *timeline, uint64_t time,
		  const struct counts *counts)
{
	uint64_t first, last;

	if (!timeline->width) {
		timeline->width = NSEC_PER_USEC;
		timeline->first = time;
		timeline->last = time;
	}
	first = min_u64(timeline->first, time);
	last = max_u64(timeline->last, time);
	while (last / timeline->width - first / timeline->width >= TIME_SLOTS)
		widen(timeline);
	timeline->first = first;
	timeline->last = last;
	counts_add(&timeline->slots[slot_of(time / timeline->width)], counts);
}

uint64_t timeline_step(const struct timeline *timeline)
{
	static const uint64_t factors[] = { 1, 2, 5 };

	for (uint64_t power = timeline->width;; power *= 10) {
		for (size_t i = 0; i < ARRAY_SIZE(factors); i++) {
			const uint64_t step = power * factors[i];

			if (timeline->last / step - timeline->first / step <
			    MOST_STEPS)
				return step;
		}
	}
}

struct counts timeline_sum(const struct timeline *timeline, uint64_t step,
			   uint64_t number)
{
	const uint64_t last = timeline->last / timeline->width;
	struct counts sum = { 0 };

	for (uint64_t i = timeline->first / timeline->width; i <= last; i++) {
		if (i * timeline->width / step == number)
			counts_add(&sum, &timeline->slots[slot_of(i)]);
	}
	return sum;
}
