/* verify's two commands, and the options that they share. */
#ifndef PERFSYNTH_VERIFY_COMMANDS_H
#define PERFSYNTH_VERIFY_COMMANDS_H

#include <getopt.h>

#include "print/options.h"
#include "tool/tool.h"

/* A command's own codes start here; below are the print options'. */
#define OPT_PRINT 256
#define OPT_OWN 257
#define MOST_OPTIONS 64

/* Fills @all with @own, which ends with a NULL name, and the print options. */
void list_options(struct option all[MOST_OPTIONS], const struct option *own);
/* For OPT_PRINT, 'F' and 'G'. */
int take_print_option(struct print_options *options, int code, const char *name,
		      struct diag *diag);

/* Each returns what tool_finish() takes. */
int file_command(struct tool *tool, int argc, char **argv);
int test_command(struct tool *tool, int argc, char **argv);

extern const char verify_help[];

#endif
