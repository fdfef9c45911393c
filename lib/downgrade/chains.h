/*
 * The whole callchains of samples whose user half comes in a record of its own.
 * That record may lie on either side of the sample in the file, so a pass in
 * time order finds the chains first. Private to downgrade/.
 */
#ifndef PERFSYNTH_DOWNGRADE_CHAINS_H
#define PERFSYNTH_DOWNGRADE_CHAINS_H

#include "decode/recording.h"

/* All zeros has none. */
struct chains {
	bool is_open;
	/* A temporary file of chains, each after its length. */
	int store;
	/* Another, with 1 more than a chain's offset for each record's number. */
	int index;
	/* How many user halves have become part of a chain. */
	uint64_t nr_halves;
};

/* Joins user data, and with @deferred the deferred chains too. */
int chains_find(struct chains *chains, const struct recording *recording,
		bool deferred, struct diag *diag);
/*
 * Returns 1 with the chain of the record of that @number in @memory, or 0 if it
 * got no user half.
 */
int chains_load(const struct chains *chains, uint64_t number,
		struct sink *memory, struct value *chain, struct diag *diag);
void chains_release(struct chains *chains);

#endif
