/* The state in which a scenario's items become records. Private to scenario/. */
#ifndef PERFSYNTH_SCENARIO_PLAYER_H
#define PERFSYNTH_SCENARIO_PLAYER_H

#include "scenario/binaries.h"
#include "scenario/fill.h"
#include "scenario/scenario.h"
#include "trace/tracepoints.h"

struct player {
	const struct scenario *scenario;
	const struct record_consumer *consumer;
	struct diag *diag;
	/* Its encoding is the one that is being written. */
	struct header header;
	/* Of the first so many events. */
	struct names event_names;
	size_t nr_event_names;
	struct binaries binaries;
	struct tracing_data tracing;
	struct tracepoints tracepoints;

	/* Holds one record. */
	struct arena arena;
	/* The latest value of each key in "defaults". */
	struct node defaults;
	struct arena defaults_arena;
	uint64_t pid, tid, cpu;
	/* The next record's time, and the next mapping's address. */
	uint64_t clock;
	uint64_t map_start;
	/* How many more records belong in the last compressed block. */
	uint64_t inner_left;
	uint64_t nr_played;
};

/* A filler for what lives as long as the header. */
struct filler header_filler(struct player *player);
int build_events(struct player *player);
int build_features(struct player *player);
/* Takes a feature's name or number. */
int read_feature_name(const char *name, const struct mark *mark,
		      uint64_t *number, struct diag *diag);
int build_sections(struct player *player);
int build_record(struct player *player, const struct item *item,
		 struct record *record);
/* Makes a sample's raw bytes from its "fields". */
int build_payload(struct player *player, const struct node *fields,
		  const struct record *sample);
/* Patches the finished file. */
int apply_overrides(const struct scenario *scenario,
		    const struct destination *to, struct diag *diag);

#endif
