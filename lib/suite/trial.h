/* Carrying out one test. Private to suite/. */
#ifndef PERFSYNTH_SUITE_TRIAL_H
#define PERFSYNTH_SUITE_TRIAL_H

#include "print/options.h"
#include "suite/adapter.h"
#include "suite/known.h"
#include "suite/subject.h"

struct trial {
	struct subject subject;
	/* NULL to test ourselves. */
	const struct adapter *adapter;
	const struct known_failures *known;
	struct process_limits limits;
	bool update;
	/* Whether anybody will read @detail. */
	bool explain;
	struct diag *diag;

	struct result result;
	struct sink detail;
	size_t nr_explained;
	bool reader_missing;
};

/* Adds a run. Returns true if the caller is to say more about its failure. */
bool trial_note(struct trial *trial, const char *check,
		const struct encoding *encoding, enum verdict verdict);

/* Each returns FAILURE if the test cannot be carried out. */
int try_ourselves(struct trial *trial);
int try_reader(struct trial *trial);
int find_orphans(struct trial *trial, const struct catalog *catalog,
		 const char *directory);

/* Returns 1 if every decoded field is the scenario's; else says why in @why. */
int fields_match(const struct subject *subject, const struct encoding *encoding,
		 int fd, struct sink *why, struct diag *diag);

/* One text that a case has goldens for. */
struct view {
	/* "" for the default. */
	const char *label;
	struct print_options options;
};

#define MOST_VIEWS 8

int list_views(const struct subject *subject, struct view views[MOST_VIEWS],
	       size_t *count, struct diag *diag);

/* Some texts describe the encoding itself, and so have only one. */
bool view_applies(const struct view *view, const struct subject *subject,
		  const struct encoding *encoding);

/* A golden serves an ABI, or an ABI's pipes, only where their text differs. */
#define GOLDEN_CLASSES (2 * ABI_COUNT)

size_t golden_class(const struct subject *subject,
		    const struct encoding *encoding);
/* The class to look in if this one has no golden; class 0 is its own. */
size_t golden_fallback(size_t class);
int golden_path(const struct subject *subject, const struct view *view,
		size_t class, char path[PATH_MAX], struct diag *diag);

#endif
