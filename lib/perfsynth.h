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
/* Writes what a reader needs beside that file below a directory, as --symfs. */
PERFSYNTH_API int perfsynth_side_files(struct perfsynth *handle,
				       const char *scenario,
				       const char *directory);

/*
 * The text that verify prints for a file; valid until the next such call.
 * Fails if the file is malformed.
 */
PERFSYNTH_API const char *perfsynth_print(struct perfsynth *handle,
					  const void *data, size_t size);

/* Starts to read a copy of a file, in delivery order. */
PERFSYNTH_API int perfsynth_open(struct perfsynth *handle, const void *data,
				 size_t size);
/*
 * The same for a regular file from its start, or a stream from where it stands.
 * The handle keeps a duplicate of the descriptor.
 */
PERFSYNTH_API int perfsynth_open_fd(struct perfsynth *handle, int fd);
/* Goes to the next record and returns its PERF_RECORD_* number; 0 at the end. */
PERFSYNTH_API int perfsynth_next(struct perfsynth *handle);
/*
 * A field of that record, such as "misc" or "callchain[2]", or of the header,
 * such as "events[0].attr.config". Pointers last until the next record.
 */
PERFSYNTH_API int perfsynth_number(struct perfsynth *handle, const char *key,
				   uint64_t *value);
PERFSYNTH_API const char *perfsynth_string(struct perfsynth *handle,
					   const char *key);
PERFSYNTH_API const void *perfsynth_bytes(struct perfsynth *handle,
					  const char *key, size_t *size);
/* How many items a list has. */
PERFSYNTH_API int perfsynth_count(struct perfsynth *handle, const char *key,
				  size_t *count);

/* Something that is wrong or odd in a file; valid only during the call. */
struct perfsynth_finding;

typedef void perfsynth_listener(const struct perfsynth_finding *finding,
				void *context);

/* The listener, which may be NULL, hears what later calls find in a file. */
PERFSYNTH_API int perfsynth_listen(struct perfsynth *handle,
				   perfsynth_listener *listener, void *context);
/* Reads a file that was just opened as --check does; 1 if it is malformed. */
PERFSYNTH_API int perfsynth_check(struct perfsynth *handle);

/* Such as "record-size-zero"; NULL for a remark about no place in the file. */
PERFSYNTH_API const char *
perfsynth_finding_name(const struct perfsynth_finding *finding);
/* "note", "warning" or "error". */
PERFSYNTH_API const char *
perfsynth_finding_severity(const struct perfsynth_finding *finding);
/* NULL if no one field is meant. */
PERFSYNTH_API const char *
perfsynth_finding_field(const struct perfsynth_finding *finding);
PERFSYNTH_API uint64_t
perfsynth_finding_offset(const struct perfsynth_finding *finding);
/* The line that verify prints. */
PERFSYNTH_API const char *
perfsynth_finding_message(const struct perfsynth_finding *finding);

/* A resolved sample and one of its frames; valid only during the visit. */
struct perfsynth_sample;
struct perfsynth_frame;

/* Returns 0 to go on, and anything else to stop. */
typedef int perfsynth_visitor(const struct perfsynth_sample *sample,
			      void *context);

/*
 * Visits each sample of a file, with the frames that --format folded counts.
 * Only the options "symfs", "kallsyms" and "vmlinux" make it open other files;
 * a "symfs" of "" means this machine's. Returns 0 at the end, or 1 if the
 * visitor stopped it. Fails if the file is malformed.
 */
PERFSYNTH_API int perfsynth_resolve(struct perfsynth *handle, const void *data,
				    size_t size, perfsynth_visitor *visit,
				    void *context);
/* The same for a file that was just opened. */
PERFSYNTH_API int perfsynth_visit(struct perfsynth *handle,
				  perfsynth_visitor *visit, void *context);

/* These give 0 or NULL for what is not known, and for a NULL argument. */
PERFSYNTH_API const char *
perfsynth_sample_comm(const struct perfsynth_sample *sample);
PERFSYNTH_API const char *
perfsynth_sample_event(const struct perfsynth_sample *sample);
PERFSYNTH_API int32_t
perfsynth_sample_pid(const struct perfsynth_sample *sample);
PERFSYNTH_API int32_t
perfsynth_sample_tid(const struct perfsynth_sample *sample);
/* In nanoseconds. */
PERFSYNTH_API uint64_t
perfsynth_sample_time(const struct perfsynth_sample *sample);
/* The period, or how far the sample's counter has moved. */
PERFSYNTH_API uint64_t
perfsynth_sample_weight(const struct perfsynth_sample *sample);
/* Frame 0 is the innermost; past the outermost comes NULL. */
PERFSYNTH_API const struct perfsynth_frame *
perfsynth_sample_frame(const struct perfsynth_sample *sample, size_t index);

PERFSYNTH_API uint64_t
perfsynth_frame_address(const struct perfsynth_frame *frame);
/* The mapped file, as perf names it. */
PERFSYNTH_API const char *
perfsynth_frame_binary(const struct perfsynth_frame *frame);
PERFSYNTH_API const char *
perfsynth_frame_function(const struct perfsynth_frame *frame);
/* The source file. */
PERFSYNTH_API const char *
perfsynth_frame_file(const struct perfsynth_frame *frame);
PERFSYNTH_API uint32_t perfsynth_frame_line(const struct perfsynth_frame *frame);
/* 1 if the function's code lies inside that of the next frame. */
PERFSYNTH_API int perfsynth_frame_inlined(const struct perfsynth_frame *frame);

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
