/* gen's command line. */
#ifndef PERFSYNTH_GEN_ARGUMENTS_H
#define PERFSYNTH_GEN_ARGUMENTS_H

#include "defect/defects.h"
#include "tool/generate.h"
#include "tool/options.h"
#include "tool/tool.h"

struct arguments {
	struct tool tool;
	struct source source;
	struct generation generation;
	const struct defect *defect;
	bool random;
	const char *from;
	const char *corpus;
	const char *dictionary;
	bool flat;
};

extern const struct command_line gen_command_line;

#endif
