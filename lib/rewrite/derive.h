/* Finding what in a file a writer would make the same by itself. */
#ifndef PERFSYNTH_REWRITE_DERIVE_H
#define PERFSYNTH_REWRITE_DERIVE_H

#include "decode/recording.h"

/* All zeros is empty. */
struct derivation {
	struct arena arena;
	/* Only records tell of compression, and in some pipes of the ABI. */
	struct encoding encoding;
	/* For each compressed block, how many records end in it. */
	uint64_t *block_records;
	size_t nr_blocks;
	/* Whether compressing those records again gives the same blocks. */
	bool blocks_follow;
	/* Whether the AUXTRACE feature lists exactly the AUXTRACE records. */
	bool index_follows;
	bool has_auxtrace;
	/* Whether the events keep their names, and no event comes later. */
	bool names_stable;
};

/* Reads the whole file, quietly. */
int derivation_make(struct derivation *derivation,
		    const struct recording *recording, struct diag *diag);
/* Marks the features of a reader that has just been opened as derived. */
int derivation_apply(const struct derivation *derivation,
		     struct reader *reader);
void derivation_release(struct derivation *derivation);

#endif
