/* Finding a field of the open file by its path. Private to api/. */
#ifndef PERFSYNTH_API_PATHS_H
#define PERFSYNTH_API_PATHS_H

#include "api/handle.h"

enum found_kind {
	FOUND_NUMBER,
	FOUND_STRING,
	FOUND_BYTES,
	FOUND_LIST,
};

struct found {
	enum found_kind kind;
	/* The number itself, or how many bytes or items there are. */
	uint64_t num;
	const uint8_t *bytes;
};

/* Both return false if nothing has that path. */
bool find_in_record(const struct record *record, const char *path,
		    struct found *found);
bool find_in_header(const struct open_file *file, const char *path,
		    struct found *found);

#endif
