/* Every key that a record can have in JSON. */
#ifndef PERFSYNTH_COMPARE_JSON_KEYS_H
#define PERFSYNTH_COMPARE_JSON_KEYS_H

#include "base/diag.h"
#include "base/names.h"

#define MOST_JSON_KEYS 2048

struct json_key {
	/* Such as "sample.read.values.id"; or a record type by itself. */
	const char *path;
	/* The position of the key that holds it; NO_POSITION for a type. */
	size_t parent;
};

/* A key comes after the one that holds it. All zeros is empty. */
struct json_keys {
	struct json_key *list;
	size_t count;
	struct names positions;
	struct arena arena;
};

/* Call json_keys_release() whatever this returns. */
int json_keys_list(struct json_keys *keys, struct diag *diag);
void json_keys_release(struct json_keys *keys);

#endif
