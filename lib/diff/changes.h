/* The fields in which two records or two headers differ. Private to diff/. */
#ifndef PERFSYNTH_DIFF_CHANGES_H
#define PERFSYNTH_DIFF_CHANGES_H

#include "diff/align.h"
#include "print/print.h"

/* Stands for the value on the side that lacks a field. */
#define NO_VALUE "(none)"

struct changes {
	/* It gets a line for each; with NULL they are only counted. */
	struct sink *out;
	uint64_t count;
	/* The records' type and numbers; NULL for the headers. */
	const char *type;
	uint64_t numbers[SIDES];
	/* What comes before each field's path, such as "features.hostname". */
	const char *within;
	/* A field that the caller compares itself, or NULL. */
	const struct field *skipped;
};

/* Counts a change. Returns true if the caller is to print its two values. */
bool change_start(struct changes *changes, const char *path);
/* Follows the value of each side. */
void change_next(const struct changes *changes, size_t side);

/* Each of these notes what differs, if anything does. A text may be NULL. */
void compare_texts(struct changes *changes, const char *path,
		   const char *const texts[SIDES]);
void compare_bytes(struct changes *changes, const char *path,
		   const struct value values[SIDES], bool padded);
/* The scopes have one layout. */
void compare_row(struct changes *changes, const struct scope scopes[SIDES],
		 size_t row, const bool present[SIDES]);
void compare_scopes(struct changes *changes, const struct scope scopes[SIDES]);
/* Returns false if the payloads' formats do not have the same fields. */
bool compare_payloads(struct changes *changes,
		      const struct event_format *const layouts[SIDES],
		      const struct payload payloads[SIDES]);
/* The records have one type. */
int compare_records(struct changes *changes, struct printer printers[SIDES],
		    const struct record records[SIDES]);
int compare_headers(struct changes *changes,
		    const struct header *const headers[SIDES],
		    struct diag *diag);

/* Returns the number of bytes before the zeros at the end. */
size_t unpadded_length(const struct value *bytes);

#endif
