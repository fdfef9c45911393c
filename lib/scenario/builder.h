/* The state in which one item becomes one record. Private to scenario/. */
#ifndef PERFSYNTH_SCENARIO_BUILDER_H
#define PERFSYNTH_SCENARIO_BUILDER_H

#include "scenario/player.h"

struct builder {
	struct player *player;
	struct record *record;
	struct filler filler;
	struct keys keys;
	const struct mark *mark;
};

/* Fills the record's misc and its body, from the keys and the defaults. */
int fill_body(struct builder *builder);
/* The same for MMAP and MMAP2, whose defaults come from the mapped binary. */
int fill_mapping(struct builder *builder);

#endif
