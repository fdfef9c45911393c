/* Moving every mapping elsewhere, with the addresses in it. */
#ifndef PERFSYNTH_SCRUB_RELOCATE_H
#define PERFSYNTH_SCRUB_RELOCATE_H

#include "model/record.h"

struct region {
	uint64_t start;
	uint64_t end;
	/* Addresses keep their distance from this one, which moves. */
	uint64_t origin;
	uint64_t new_origin;
};

struct regions {
	struct region *list;
	size_t count;
};

/* The same address can mean something else in each of these. */
enum side {
	SIDE_USER,
	SIDE_KERNEL,
	SIDE_GUEST,
	SIDES,
};

/* All zeros is empty. */
struct relocation {
	struct arena arena;
	struct regions bounded[SIDES];
	/* These end at a fixed address, so their length tells where they start.
	 */
	struct regions open_ended[SIDES];
};

/* Takes note of a record, if it maps something. */
int relocation_add(struct relocation *relocation, const struct record *record,
		   struct diag *diag);
/* Chooses the new addresses, once every record has been added. */
void relocation_settle(struct relocation *relocation);

/* Where a record's addresses, or those after a callchain's marker, belong. */
enum side side_of_record(const struct record *record);
enum side side_of_marker(uint64_t marker);
/* Looks on the @likely side first. Gives 0 for an address in no mapping. */
uint64_t relocate(const struct relocation *relocation, enum side likely,
		  uint64_t address);
/* Moves a record that maps something, and returns its new start; else NULL. */
const struct value *relocate_mapping(const struct relocation *relocation,
				     const struct record *record);

#endif
