/* verify FILE: print it, check it, or compare it with a golden. */
#include <unistd.h>

#include "check/check.h"
#include "commands.h"
#include "compare/golden.h"

enum option_code {
	OPT_GOLDEN = OPT_OWN,
	OPT_UPDATE,
	OPT_CHECK,
	OPT_STRICT,
	OPT_VERSION,
};

static const struct option own_options[] = {
	{ "input", required_argument, NULL, 'i' },
	{ "golden", required_argument, NULL, OPT_GOLDEN },
	{ "update", no_argument, NULL, OPT_UPDATE },
	{ "check", no_argument, NULL, OPT_CHECK },
	{ "strict", no_argument, NULL, OPT_STRICT },
	{ "verbose", no_argument, NULL, 'v' },
	{ "help", no_argument, NULL, 'h' },
	{ "version", no_argument, NULL, OPT_VERSION },
	{ NULL },
};

struct arguments {
	struct print_options print;
	const char *path;
	const char *golden;
	bool update;
	bool check;
	bool strict;
	bool verbose;
};

static int set_path(struct arguments *arguments, const char *path,
		    struct diag *diag)
{
	if (arguments->path)
		return fail(
			diag,
			"found a second file, '%s', expected one; see --help",
			path);
	arguments->path = path;
	return 0;
}

static int take_option(struct arguments *arguments, int code, const char *name,
		       struct diag *diag)
{
	switch (code) {
	case 'i':
		return set_path(arguments, optarg, diag);
	case OPT_GOLDEN:
		arguments->golden = optarg;
		return 0;
	case OPT_UPDATE:
		arguments->update = true;
		return 0;
	case OPT_STRICT:
		arguments->strict = true;
		return 0;
	case OPT_CHECK:
		arguments->check = true;
		return 0;
	case 'v':
		arguments->verbose = true;
		return 0;
	default:
		return take_print_option(&arguments->print, code, name, diag);
	}
}

static int run(struct tool *tool, const struct arguments *arguments)
{
	const struct check_options checking = { arguments->print.all_timed,
						arguments->verbose };
	const char *path = arguments->path ? arguments->path : "perf.data";
	struct diag *diag = &tool->diag;

	if (arguments->update && !arguments->golden)
		return fail(diag, "--update needs --golden FILE");
	if ((arguments->check || arguments->strict) && arguments->golden)
		return fail(
			diag,
			"--check and --strict print no records to compare with --golden");
	if (!strcmp(path, "-") && isatty(STDIN_FILENO))
		return fail(diag,
			    "refusing to read binary data from a terminal");
	if (print_options_check(&arguments->print, diag))
		return FAILURE;
	if (arguments->golden)
		return golden_check(path, &arguments->print, arguments->golden,
				    arguments->update, &tool->out, diag);
	if (!arguments->check && !arguments->strict)
		return print_path(path, &arguments->print, &tool->out, diag);
	if (check_path(path, &checking, &tool->out, diag))
		return FAILURE;
	return arguments->strict && diag->warnings;
}

int file_command(struct tool *tool, int argc, char **argv)
{
	struct arguments arguments = { print_options_default() };
	struct option options[MOST_OPTIONS];
	int code, index = 0;

	arguments.print.symfs = "";
	list_options(options, own_options);
	while ((code = getopt_long(argc, argv, ":i:F:Gvh", options, &index)) !=
	       -1) {
		if (code == '?' || code == ':')
			return tool_bad_option(tool, code, argv, options);
		if (code == 'h' || code == OPT_VERSION) {
			sink_text(&tool->out,
				  code == 'h' ? verify_help :
						PERFSYNTH_VERSION_TEXT "\n");
			return 0;
		}
		if (take_option(&arguments, code, options[index].name,
				&tool->diag))
			return FAILURE;
	}
	for (; optind < argc; optind++) {
		if (set_path(&arguments, argv[optind], &tool->diag))
			return FAILURE;
	}
	return run(tool, &arguments);
}
