/* A scenario: a file to be written, as YAML and flags describe it. */
#ifndef PERFSYNTH_SCENARIO_SCENARIO_H
#define PERFSYNTH_SCENARIO_SCENARIO_H

#include "encode/writer.h"
#include "scenario/survey.h"

/* Read in this order; later layers add records and replace settings. */
enum layer {
	LAYER_FILE,
	LAYER_FLAGS,
	LAYER_DEFECT,
	LAYERS,
};

struct scenario {
	struct arena arena;
	/*
	 * The file's records are read from here each time; -1 if there is none.
	 */
	int fd;
	const char *name;
	/* Top-level mappings, or NULL. */
	struct node *layers[LAYERS];
	struct survey survey;
	/* Flags for the records that follow, of which there is none yet. */
	struct node *pending_defaults;
	/* Of the records that state no process. */
	uint32_t first_pid;
	/* Take what a mapping leaves out from the real ELF file. */
	bool read_elf;
	/* Leave out the overrides, to get the file that they break. */
	bool skip_overrides;
};

/* Call scenario_release() whatever the others return. */
void scenario_init(struct scenario *scenario);
void scenario_release(struct scenario *scenario);
/* @path may be "-". */
int scenario_load(struct scenario *scenario, const char *path,
		  struct diag *diag);
/* Takes over the seekable @fd, and fails if it is negative. */
int scenario_load_fd(struct scenario *scenario, int fd, const char *name,
		     struct diag *diag);
int scenario_load_text(struct scenario *scenario, const void *text, size_t len,
		       const char *name, struct diag *diag);
int scenario_add_layer(struct scenario *scenario, enum layer layer,
		       const char *yaml, const char *name, struct diag *diag);

/* gen's record flags, by their names without the dashes. */
int scenario_add_record(struct scenario *scenario, const char *type,
			const char *argument, struct diag *diag);
int scenario_add_default(struct scenario *scenario, const char *key,
			 const char *argument, struct diag *diag);
/* Call after the last flag: names the first thread, if no record does. */
int scenario_end_flags(struct scenario *scenario, struct diag *diag);

/* From the last layer that has the key; or NULL. */
const struct node *scenario_get(const struct scenario *scenario,
				const char *key);
/* What it states, then @choice over that. */
int scenario_encoding(const struct scenario *scenario,
		      const struct encoding *choice, struct encoding *encoding,
		      struct diag *diag);
/* False if it states values for a member, and @encoding's is none of them. */
bool scenario_allows(const struct scenario *scenario,
		     const struct encoding *encoding);
bool scenario_is_directory(const struct scenario *scenario,
			   const struct encoding *encoding);

/* Whether it declares or implies code, for which there are side files. */
bool scenario_has_world(const struct scenario *scenario);

struct world;

struct record_consumer {
	/* May be NULL. Called once the header is complete. */
	int (*begin)(void *context, struct header *header);
	int (*take)(void *context, const struct record *record);
	/* May be NULL. Called if begin() was, while the header still lives. */
	int (*end)(void *context, int result);
	void *context;
	/* May be NULL. Called after the last record, and before end(). */
	int (*take_world)(void *context, struct world *world);
};

int scenario_play(const struct scenario *scenario,
		  const struct encoding *encoding,
		  const struct record_consumer *consumer, struct diag *diag);
/* @to must be empty and seekable. */
int scenario_write(const struct scenario *scenario,
		   const struct encoding *encoding,
		   const struct destination *to, struct diag *diag);
/* The last step of scenario_write(): patches the finished file. */
int scenario_apply_overrides(const struct scenario *scenario,
			     const struct destination *to, struct diag *diag);
/* Writes the files that a reader needs, and the profile, below @root. */
int scenario_write_side_files(const struct scenario *scenario,
			      const struct encoding *encoding, const char *root,
			      struct diag *diag);

#endif
