/* A case that has no file: the few facts from which its scenario is written. */
#ifndef PERFSYNTH_CASES_RECIPE_H
#define PERFSYNTH_CASES_RECIPE_H

#include "scenario/scenario.h"

/* The encodings in which a case is tried; each includes those before it. */
enum reach {
	REACH_LITTLE,
	REACH_BIG,
	REACH_PIPE,
	REACH_COMPRESSED,
};

struct recipe {
	/* Writes the scenario's own keys. It fails only for lack of memory. */
	int (*write)(const struct recipe *recipe, struct sink *out,
		     struct diag *diag);
	enum reach reach;
	bool written_by_nobody;
	const char *not_for_others;

	uint32_t type;
	/* A bit for each feature's number. */
	uint64_t features;
	/* An MMAP2's form; for samples, any bit asks for every cpumode. */
	uint16_t misc;
	struct shape shape;
	size_t nr_events;
	/* Each event lists so many ids that no record has, before its own. */
	size_t spare_ids;
	/* YAML to follow the last record, or NULL. */
	const char *ending;
	/* The bits of sample_type whose fields take each length in turn. */
	uint64_t swept;
	/* Whether those go on to the longest. */
	bool goes_far;
	/* Of an attr, of a feature's lists, of a block or of the whole file. */
	uint64_t size;
	bool has_rounds;
	/* @size is then in MiB. */
	bool is_huge;
};

/* Loads the recipe's scenario; @name is for messages. */
int recipe_load(const struct recipe *recipe, const char *name,
		struct scenario *scenario, struct diag *diag);

/* For a recipe's @write. */
int write_invented_records(const struct recipe *recipe, struct sink *out,
			   struct diag *diag);
int write_invented_attrs(const struct recipe *recipe, struct sink *out,
			 struct diag *diag);
int write_invented_features(const struct recipe *recipe, struct sink *out,
			    struct diag *diag);

#endif
