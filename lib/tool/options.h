/* A command's options as one table, which gives its parsing and its --help. */
#ifndef PERFSYNTH_TOOL_OPTIONS_H
#define PERFSYNTH_TOOL_OPTIONS_H

#include "base/sink.h"

struct command_option;

/* One option as the command line gives it. */
struct given_option {
	const struct command_option *option;
	/* Its value; NULL if it has none. */
	const char *text;
	/* The command's own struct, and the option's member of it. */
	void *arguments;
	void *member;
	struct diag *diag;
};

struct command_option {
	const char *name;
	/* What --help calls its value, in brackets if optional; NULL for a
	 * switch. */
	const char *argument;
	const char *help;
	/* Returns 0, FAILURE, or OPTIONS_DONE if nothing is left to do. */
	int (*take)(const struct given_option *given);
	/* The offset of its member in the command's struct. */
	size_t member;
	/* Its short form, or 0. */
	char letter;
	/* This is the range for take_number(). */
	uint64_t least, most;
	/* It names an input, which a second one must not displace. */
	bool once;
	/* It is an error without the option of this name. */
	const char *needs;
};

#define OPTIONS_DONE 1

/* One paragraph of --help. */
struct option_group {
	const char *heading;
	const struct command_option *options;
	size_t count;
};

#define OPTION_GROUP(heading, options)                \
	{                                             \
		heading, options, ARRAY_SIZE(options) \
	}

struct command_line {
	const struct option_group *groups;
	size_t nr_groups;
	/* Takes an argument that is no option; its @option is NULL. */
	int (*take_operand)(const struct given_option *given);
};

/* Fills @arguments. Returns what the last take() returned. */
int options_parse(const struct command_line *line, int argc, char **argv,
		  void *arguments, struct diag *diag);
/* Appends the groups as paragraphs of --help. */
void options_describe(const struct option_group *groups, size_t count,
		      struct sink *out);

/* These serve as take() for a bool, a string that is not empty and a uint64_t. */
int take_switch(const struct given_option *given);
int take_text(const struct given_option *given);
int take_number(const struct given_option *given);
/* Takes seconds as a scenario writes them, and stores milliseconds. */
int take_duration(const struct given_option *given);
/* Prints the version to a member that is a sink. */
int take_version(const struct given_option *given);

#endif
