/*
 * Guesses what a damaged file's offsets and sizes were, so that the reader
 * finds its parts. A wrong guess makes the YAML less readable, never wrong.
 * Private to describe/.
 */
#ifndef PERFSYNTH_DESCRIBE_MEND_H
#define PERFSYNTH_DESCRIBE_MEND_H

#include "encode/writer.h"
#include "layout/limits.h"

#define MEND_WINDOW_BYTES 4096

/* The caller sets the first two members, and leaves the rest zero. */
struct mender {
	/* The file, which is only read; after the first change, a copy of it. */
	int fd;
	struct diag *diag;
	/* The caller then closes @fd. */
	bool has_copy;
	/* Sticks after an error, which is in @diag. */
	bool failed;
	bool big;
	uint64_t size;
	uint8_t window[MEND_WINDOW_BYTES];
	struct extent in_window;
};

/* Makes the header point to sections that lie in the file, and apart. */
int mend_header(struct mender *mender);
/* Then: where a record's size leads nowhere, makes it lead to the next one. */
int mend_records(struct mender *mender);

/* For those two. Past the end of the file, a number is 0 and stays so. */
uint64_t mender_get(struct mender *mender, uint64_t offset, size_t width);
void mender_set(struct mender *mender, uint64_t offset, size_t width,
		uint64_t value);
/* Appends zeros. */
void mender_grow(struct mender *mender, uint64_t size);
/* Whether a few known records follow each other, or all that fit before @end. */
bool records_start_at(struct mender *mender, uint64_t offset, uint64_t end);
/* The part of mend_header() for a file that is no pipe. */
void mend_sections(struct mender *mender, uint64_t header_size);

static inline uint64_t header_at(enum file_header_row row)
{
	return UINT64_C(8) * row;
}

static inline uint64_t attr_size_at(uint64_t attr)
{
	return attr + attr_row_offset(ATTR_SIZE);
}

static inline uint64_t get_attr_size(struct mender *mender, uint64_t attr)
{
	const uint64_t size = mender_get(mender, attr_size_at(attr), 4);

	return size ? size : ATTR_MIN_BYTES;
}

static inline bool is_attr_size(uint64_t size)
{
	return size >= ATTR_MIN_BYTES && size <= LIMIT_ATTR_BYTES;
}

#endif
