/* The state in which a scenario's items become records. Private to scenario/. */
#ifndef PERFSYNTH_SCENARIO_PLAYER_H
#define PERFSYNTH_SCENARIO_PLAYER_H

#include "scenario/fill.h"
#include "scenario/item.h"
#include "scenario/payload.h"
#include "scenario/scenario.h"
#include "world/stack.h"

/* How a tracepoint's id came by its format. */
struct format_choice {
	/* Of the format, in the tracing data. */
	size_t position;
	/* NULL unless it was made from a declaration. */
	const struct field_preset *presets;
	/* Its event states its config, so the file's formats win. */
	bool yields;
};

struct player {
	const struct scenario *scenario;
	const struct record_consumer *consumer;
	struct diag *diag;
	/* Its encoding is the one that is being written. */
	struct header header;
	/* Of the first so many events. */
	struct names event_names;
	size_t nr_event_names;
	struct world world;
	/* What the ARCH feature will name; NULL if that is unknown. */
	const struct arch *named_arch;
	struct tracing_data tracing;
	/* From an id to its struct format_choice. */
	struct table format_choices;
	/* For the events' own formats, and for the file's latest tracing data. */
	struct payload_plans own_plans;
	struct payload_plans stated_plans;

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
	uint64_t nr_cookies;
};

/* A filler for what lives as long as the header. */
struct filler header_filler(struct player *player);
int declare_world(struct player *player);
/* These take NULL for a key that is not there. */
int declare_kernel(struct world *world, const struct node *node,
		   struct diag *diag);
int declare_guest(struct world *world, const struct node *node,
		  struct diag *diag);
int declare_jit(struct world *world, const struct node *node,
		struct diag *diag);
int declare_build_id(struct binary *binary, const struct node *node,
		     struct diag *diag);
/* Whether it is absolute, and cannot lead out of a directory put before it. */
bool stays_below_root(const char *path);
int build_events(struct player *player);
/* The text of the ARCH feature, if the scenario states it; else NULL. */
const char *stated_machine_name(const struct scenario *scenario);
/* Readers name registers by the ARCH feature, so scenarios do too. */
const struct arch *arch_for_registers(const struct scenario *scenario,
				      const struct encoding *encoding);
int build_groups(struct player *player);
/* Makes the event a tracepoint, if its keys or its name say so. */
int choose_format(struct player *player, struct event *event, struct keys *keys,
		  const struct node *node);
/* Fails if @name looks like a tracepoint's, and is not in the catalogue. */
int check_tracepoint_known(struct player *player, const char *name,
			   const struct mark *mark);
/* Gives the tracefs text of @name from the file that a "format_from" names. */
int load_format(struct player *player, const char *name,
		const struct node *node, const char **text);
int build_features(struct player *player);
int add_group_feature(struct header *header, struct diag *diag);
/* Follows the @stated features, which are built already, and replaces none. */
int add_hardware_features(struct player *player,
			  const struct node *const stated[FEATURE_NUMBERS]);
/* Takes a feature's name or number. */
int read_feature_name(const char *name, const struct mark *mark,
		      uint64_t *number, struct diag *diag);
int build_sections(struct player *player);
/* These return what the consumer does, unless they fail. */
int emit_record(struct player *player, struct record *record);
/* Passes on a result of that, and names the item in an error that is its own. */
int fail_at_item(struct player *player, const struct item *item, int result);
/* Builds an item's record, and emits it with any that it implies. */
int play_typed(struct player *player, const struct item *item);
/* Maps the kernel and its modules, where no record of the scenario does. */
int map_kernel(struct player *player);
/* Makes a sample's raw bytes from its "fields". */
int build_payload(struct player *player, const struct node *fields,
		  const struct record *sample);

#endif
