/* The command lines of verify FILE and of verify test. */
#ifndef PERFSYNTH_VERIFY_ARGUMENTS_H
#define PERFSYNTH_VERIFY_ARGUMENTS_H

#include "keep/conditions.h"
#include "print/options.h"
#include "suite/suite.h"
#include "tool/options.h"
#include "tool/tool.h"

struct arguments {
	struct tool tool;
	/* In the suite, this is what a reader is expected to print. */
	struct print_options print;
	bool has_print_option;
	/* The last of those that is about printing and not reading, or NULL. */
	const char *style_option;
	/* These are for verify FILE. */
	const char *path;
	const char *golden;
	const char *other_path;
	struct conditions keep;
	bool update;
	bool check;
	bool strict;
	bool verbose;
	/* These are for verify test. */
	struct suite_options suite;
	uint64_t memory_mebibytes;
	/* It holds the selectors and the texts of --help. */
	struct arena arena;
};

enum verify_command {
	VERIFY_FILE,
	VERIFY_TEST,
};

/* Returns as options_parse() does. */
int parse_arguments(struct arguments *arguments, enum verify_command command,
		    int argc, char **argv);

#endif
