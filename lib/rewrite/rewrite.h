/* Reading a file and writing it again, changed or not. */
#ifndef PERFSYNTH_REWRITE_REWRITE_H
#define PERFSYNTH_REWRITE_REWRITE_H

#include "decode/recording.h"
#include "encode/writer.h"

/* Any of the functions may be NULL. */
struct edit {
	/* Changes the header that is to be written. */
	int (*header)(void *context, struct header *header);
	/*
	 * Changes a decoded record, whose event is now the written header's.
	 * Returns how often to write it.
	 */
	int (*record)(void *context, struct record *record);
	void *context;
	/* Leave the records that carry the header, and the blocks, in place. */
	bool keeps_carriers;
};

struct rewrite {
	const struct recording *recording;
	struct encoding choice;
	/* Drop non-zero fields that the new encoding has no place for. */
	bool force;
	/* Drop what is malformed, and say so. */
	bool repair;
	/* Copy what is malformed. With neither, it ends the job. */
	bool keep_junk;
	const struct edit *edit;
};

/* What the file's encoding will be, and whether it is a directory. */
int rewrite_target(const struct rewrite *rewrite, struct encoding *encoding,
		   bool *is_directory, struct diag *diag);
/* Returns MALFORMED if the recording is, unless it is told what to do then. */
int rewrite_to(const struct rewrite *rewrite, const struct destination *to,
	       struct diag *diag);

#endif
