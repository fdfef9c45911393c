/* The files that a run reads, so that none of its outputs replaces one. */
#ifndef PERFSYNTH_BASE_INPUTS_H
#define PERFSYNTH_BASE_INPUTS_H

#include <sys/stat.h>

#include "base/diag.h"
#include "base/table.h"

/* All zeros is empty. A run finds it through its diag, which may have none. */
struct inputs {
	/* Maps a file's device and inode to the name by which it was read. */
	struct table names;
	struct arena arena;
	/* The caller sets this once the run reads only files of its own. */
	bool sealed;
	/* Memory ran out, so no file is known to be safe to replace. */
	bool incomplete;
};

/* These note a regular file, and ignore anything else. */
void inputs_note_fd(struct diag *diag, int fd, const char *name);
void inputs_note_path(struct diag *diag, const char *path);
/* Fails if the file that @status describes, which @output names, was read. */
int inputs_protect(struct diag *diag, const struct stat *status,
		   const char *output);
void inputs_release(struct inputs *inputs);

#endif
