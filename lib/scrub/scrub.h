/* The edit that removes what identifies a machine or its user. */
#ifndef PERFSYNTH_SCRUB_SCRUB_H
#define PERFSYNTH_SCRUB_SCRUB_H

#include "rewrite/rewrite.h"
#include "scrub/aliases.h"
#include "scrub/relocate.h"
#include "trace/tracepoints.h"

/* All zeros may be released. */
struct scrubber {
	const struct recording *recording;
	struct diag *diag;
	struct header *header;
	struct aliases aliases;
	struct relocation relocation;
	/* The tracing data as it is written, and its formats by their ids. */
	struct tracing_data tracing;
	struct table formats;
	struct tracepoints tracepoints;
	/* What is made for the header lasts; what is made for a record does
	 * not. */
	struct arena lasting;
	struct arena scratch;
	struct arena *arena;
	/* Where the addresses of the record in hand most likely belong. */
	enum side side;
	uint32_t nr_parts;
};

/* @recording is the one that is rewritten; the edit reads it once more. */
struct edit scrub_edit(struct scrubber *scrubber,
		       const struct recording *recording, struct diag *diag);
void scrubber_release(struct scrubber *scrubber);

#endif
