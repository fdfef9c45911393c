/* verify test: choosing tests, running them and reporting on them. */
#ifndef PERFSYNTH_SUITE_SUITE_H
#define PERFSYNTH_SUITE_SUITE_H

#include "base/process.h"
#include "print/options.h"
#include "result/capability_set.h"

#define MOST_READERS 16

struct suite_options {
	/* NULL for our own, with the defects. */
	const char *corpus;
	/* This many random workloads instead. */
	uint64_t random;
	uint64_t seed;
	/* Add the files of gigabytes. */
	bool large;

	/* Numbers and fragments; with none, every test. */
	const char **selectors;
	size_t nr_selectors;
	/* Numbers with commas between, or NULL. */
	const char *skip;
	/* A shell pattern for the only runs of a reader to try, or NULL. */
	const char *only_runs;
	bool no_defects;
	/* From 1; 0 shards for all. */
	uint64_t shard, shards;
	bool list;

	const char *readers[MOST_READERS];
	size_t nr_readers;
	/* What a reader that is a command is to print, or NULL. */
	const struct print_options *expect;
	/* The keys that its JSON must have, and the types in it; or NULL. */
	const char *require;
	const char *types;
	/* The capabilities that no reader claims, and those that each does. */
	struct capabilities without, with;
	/* Judge every run that needs none of those, whatever else is lacking. */
	bool no_probes;
	/* A known failure that passes is reported, and fails nothing. */
	bool allow_fixed;
	struct process_limits limits;
	uint64_t jobs;

	bool update;
	bool verbose;
	bool tap;
	const char *known_failures;
	const char *junit;
	/* The same tables in Markdown, and in HTML. */
	const char *report, *page;
};

/* The end of @path tells which of the two reports it is. */
void suite_add_report(struct suite_options *options, const char *path);

/* Returns 1 if a test failed. */
int suite_run(const struct suite_options *options, struct sink *out,
	      struct diag *diag);

#endif
