/* A first look at a scenario's records, from which the header's defaults come. */
#ifndef PERFSYNTH_SCENARIO_SURVEY_H
#define PERFSYNTH_SCENARIO_SURVEY_H

#include "base/names.h"
#include "layout/recorders.h"
#include "yaml/node.h"

/* perf takes no more CPUs than this. */
#define MOST_CPUS 4096

enum function_use {
	USED_OUTERMOST,
	USED_CALLED,
};

struct survey {
	struct arena *arena;
	/* By record_position(), which for perf's types is the number. */
	bool uses[RECORD_POSITIONS];
	/*
	 * What the keys of samples and READs call for; masks have a bit a
	 * register.
	 */
	struct shape needs;
	uint64_t stack_bytes;
	/* The names in "event" keys, in order, and whether a sample has none. */
	const char **event_names;
	struct mark *event_marks;
	size_t nr_event_names;
	bool uses_default_event;
	/* Whether "defaults" names one for those samples. */
	bool has_default_event;
	bool has_parts;
	bool has_unknown_record;
	bool has_guest_records;
	/* Whether it says which records go into which compressed block. */
	bool has_blocks;
	uint64_t nr_records;

	/* The most functions in a "stack"; 0 if there is none. */
	size_t stack_depth;
	bool has_deferred_stacks;
	bool has_stackless_sample;
	/* The names in the stacks, in order. */
	const char **function_names;
	size_t nr_function_names;
	/* From each of them to an enum function_use. */
	struct names function_uses;
	/* Whether a record maps the kernel, a module, or a guest's kernel. */
	bool maps_kernel, maps_modules, maps_guest;
};

int survey_item(struct survey *survey, const struct node *node,
		struct diag *diag);
/* Also checks that every key is one that some record has. */
int survey_defaults(struct survey *survey, const struct node *defaults,
		    struct diag *diag);

#endif
