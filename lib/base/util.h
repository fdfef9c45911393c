/* Small helpers that belong to no stage. */
#ifndef PERFSYNTH_BASE_UTIL_H
#define PERFSYNTH_BASE_UTIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ARRAY_SIZE(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(n) (UINT64_C(1) << (n))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

#define KIB UINT64_C(1024)
#define MIB (KIB * KIB)
#define NSEC_PER_USEC UINT64_C(1000)
#define NSEC_PER_MSEC UINT64_C(1000000)
#define NSEC_PER_SEC UINT64_C(1000000000)

static inline uint64_t min_u64(uint64_t a, uint64_t b)
{
	return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b)
{
	return a > b ? a : b;
}

/* A file may claim any length or period, so such a sum stops at the largest. */
static inline uint64_t add_capped(uint64_t a, uint64_t b)
{
	return a + min_u64(b, UINT64_MAX - a);
}

static inline uint64_t align_up(uint64_t value, uint64_t step)
{
	return (value + step - 1) / step * step;
}

/* The largest unsigned number that @width bytes hold. */
static inline uint64_t width_max(size_t width)
{
	return width >= 8 ? UINT64_MAX : BIT(8 * width) - 1;
}

static inline bool all_zero(const uint8_t *bytes, size_t len)
{
	for (size_t i = 0; i < len; i++) {
		if (bytes[i])
			return false;
	}
	return true;
}

#endif
