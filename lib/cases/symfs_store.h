/* The exported side files: one directory for all recordings that can share it. */
#ifndef PERFSYNTH_CASES_SYMFS_STORE_H
#define PERFSYNTH_CASES_SYMFS_STORE_H

#include "cases/subject.h"

/* The caller sets @root, and leaves the rest zero. */
struct symfs_store {
	const char *root;
	struct arena arena;
	/* From a hash of a directory's names and contents to its path. */
	struct table paths;
};

/*
 * Writes the side files at *@path below the root. If equal ones are there
 * already, it points *@path at those instead.
 */
int symfs_store_add(struct symfs_store *store, const struct subject *subject,
		    const struct encoding *encoding, const char **path,
		    struct diag *diag);
void symfs_store_release(struct symfs_store *store);

#endif
