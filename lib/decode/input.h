/* A window that slides over a file or a stream. Nothing is mapped. */
#ifndef PERFSYNTH_DECODE_INPUT_H
#define PERFSYNTH_DECODE_INPUT_H

#include "base/file.h"

struct input {
	int fd;
	const char *name;
	/* Of a regular file when it was opened; UINT64_MAX for a stream. */
	uint64_t size;
	uint8_t *window;
	size_t start;
	size_t end;
	/* Of window[start]. */
	uint64_t offset;
	/* Nothing from here on is read. */
	uint64_t limit;
};

/* Takes over @fd, even if it fails. */
int input_open(struct input *input, int fd, const char *name,
	       struct diag *diag);
void input_close(struct input *input);
/* Copies a stream, of which nothing is consumed yet, to a temporary file. */
int input_make_seekable(struct input *input, struct diag *diag);
void input_seek(struct input *input, uint64_t offset, uint64_t limit);
/* Reads from a seekable input; the bytes are known to lie in it. */
int input_read_at(const struct input *input, void *bytes, size_t len,
		  uint64_t offset, struct diag *diag);
int input_refill(struct input *input, size_t len, struct diag *diag);

static inline size_t input_available(const struct input *input)
{
	return input->end - input->start;
}

static inline const uint8_t *input_bytes(const struct input *input)
{
	return input->window + input->start;
}

/* Makes @len bytes, at most 64 KiB, available unless the input ends first. */
static inline int input_want(struct input *input, size_t len, struct diag *diag)
{
	return input_available(input) >= len ? 0 :
					       input_refill(input, len, diag);
}

static inline void input_consume(struct input *input, size_t len)
{
	input->start += len;
	input->offset += len;
}

#endif
