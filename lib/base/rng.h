/* SplitMix64: the same numbers from the same seed on every host. */
#ifndef PERFSYNTH_BASE_RNG_H
#define PERFSYNTH_BASE_RNG_H

#include "base/util.h"

struct rng {
	uint64_t state;
};

static inline uint64_t mix64(uint64_t bits)
{
	bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
	bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
	return bits ^ bits >> 31;
}

static inline uint64_t rng_next(struct rng *rng)
{
	rng->state += UINT64_C(0x9e3779b97f4a7c15);
	return mix64(rng->state);
}

static inline uint32_t rng_below(struct rng *rng, uint64_t limit)
{
	return (uint32_t)((rng_next(rng) >> 32) * limit >> 32);
}

#endif
