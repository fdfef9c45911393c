/*
 * libperfsynth: write and read Linux perf.data files in memory.
 *
 * All state is in a handle; handles share one mutex. A function that fails
 * returns -1 or NULL, and perfsynth_error() then says why. A NULL argument is
 * such a failure.
 */
#ifndef PERFSYNTH_H
#define PERFSYNTH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PERFSYNTH_API __attribute__((visibility("default")))

struct perfsynth;

/* NULL when memory runs out. */
PERFSYNTH_API struct perfsynth *perfsynth_new(void);
PERFSYNTH_API void perfsynth_free(struct perfsynth *handle);
PERFSYNTH_API const char *perfsynth_error(const struct perfsynth *handle);

/*
 * Sets an option for the calls that follow. The names are those of gen's
 * encoding flags ("endian", "abi", "pipe"...), "defect", and verify's options
 * for printing ("format", "dialect"...). A switch takes "true" or "false".
 */
PERFSYNTH_API int perfsynth_set(struct perfsynth *handle, const char *name,
				const char *value);

/* The file that a scenario describes; valid until the next such call. */
PERFSYNTH_API const void *perfsynth_generate(struct perfsynth *handle,
					     const char *scenario,
					     size_t *size);

/*
 * The text that verify prints for a file; valid until the next such call.
 * Fails if the file is malformed.
 */
PERFSYNTH_API const char *perfsynth_print(struct perfsynth *handle,
					  const void *data, size_t size);

/* Starts to read a copy of a file, in delivery order. */
PERFSYNTH_API int perfsynth_open(struct perfsynth *handle, const void *data,
				 size_t size);
/* Goes to the next record and returns its PERF_RECORD_* number; 0 at the end. */
PERFSYNTH_API int perfsynth_next(struct perfsynth *handle);
/* A number or a string of that record, by its key in a scenario. */
PERFSYNTH_API int perfsynth_number(struct perfsynth *handle, const char *key,
				   uint64_t *value);
PERFSYNTH_API const char *perfsynth_string(struct perfsynth *handle,
					   const char *key);

/*
 * Changes a file in a way that knows its fields, and returns the new size. The
 * arguments are those of LLVMFuzzerCustomMutator. It cannot fail: without the
 * memory for a change, the data stays as it is.
 */
PERFSYNTH_API size_t perfsynth_mutate(uint8_t *data, size_t size,
				      size_t max_size, unsigned int seed);

#ifdef __cplusplus
}
#endif

#endif
