/* Reading a recording and writing it again, through a chain of edits. */
#ifndef PERFSYNTH_REWRITE_REWRITE_H
#define PERFSYNTH_REWRITE_REWRITE_H

#include "decode/recording.h"
#include "encode/writer.h"

/* One change to a recording. Any of the functions may be NULL. */
struct edit {
	/* Hears of a fault in the input, and returns true if it deals with it. */
	bool (*forgives)(void *context, const struct finding *finding);
	/* Changes the encoding that is to be written. */
	int (*encoding)(void *context, struct encoding *encoding);
	/* Is told of the reader that the records will come from. */
	int (*start)(void *context, struct reader *input);
	/* Changes the header that is to be written. */
	int (*header)(void *context, struct header *header);
	/*
	 * Changes junk or a decoded record, whose event is now the written
	 * header's. Returns how often to write it; with 0, later edits do not
	 * see it.
	 */
	int (*record)(void *context, struct record *record);
	/* Changes the name of a directory's next file. */
	int (*part)(void *context, struct value *name);
	/* Sees the finished file, and may still reject it. */
	int (*finish)(void *context, const struct destination *to);
	void *context;
	/* Carriers, blocks and sections may stay where they are. */
	bool keeps_carriers;
	/* It deals with every fault, so none of them ends the job. */
	bool takes_faults;
};

struct rewrite {
	const struct recording *recording;
	struct encoding choice;
	/* Drop non-zero fields that the new encoding has no place for. */
	bool force;
	/* Each one gets what the one before it has left. */
	const struct edit *edits;
	size_t nr_edits;
};

/* Returns MALFORMED if the recording has a fault that no edit deals with. */
int rewrite_to(const struct rewrite *rewrite, const struct destination *to,
	       struct diag *diag);

#endif
