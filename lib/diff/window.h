/* The records of one file that are read and not yet compared. Private to diff/.
 */
#ifndef PERFSYNTH_DIFF_WINDOW_H
#define PERFSYNTH_DIFF_WINDOW_H

#include "diff/align.h"
#include "model/record.h"

struct reader;

struct held {
	/* Counted from 1, without the records that only carry others. */
	uint64_t number;
	uint64_t offset;
	const struct event *event;
	/* Where its bytes start, and how many there are with any payload. */
	size_t at;
	size_t len;
	uint32_t part;
	/* For some of simpleperf's records, these are not what the bytes say. */
	uint32_t type;
	uint32_t size;
	uint16_t misc;
	bool is_junk;
	bool inner;
};

/* The caller sets @reader, and leaves the rest zero. */
struct window {
	struct reader *reader;
	struct held held[WINDOW_RECORDS];
	size_t count;
	struct sink bytes;
	uint64_t last_number;
	bool ended;
};

/* Reads until it holds @count records, is full, or the file ends. */
int window_fill(struct window *window, size_t count);
/* Forgets the first @count records. */
void window_drop(struct window *window, size_t count);
/* The record is valid until the window's next use. */
int window_decode(struct window *window, size_t index, struct record *record);
void window_release(struct window *window);

static inline const uint8_t *window_bytes(const struct window *window,
					  size_t index)
{
	return window->bytes.data + window->held[index].at;
}

#endif
