/*
 * Guesses what a damaged file's offsets and sizes were, so that the reader
 * finds its parts. A wrong guess makes the YAML less readable, never wrong.
 * Private to describe/.
 */
#ifndef PERFSYNTH_DESCRIBE_MEND_H
#define PERFSYNTH_DESCRIBE_MEND_H

#include "encode/writer.h"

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
/* Whether a few known records follow each other, or as many as fit before @end.
 */
bool records_start_at(struct mender *mender, uint64_t offset, uint64_t end);

#endif
