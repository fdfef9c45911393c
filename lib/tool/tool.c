#include "tool/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"

/* A file can have a fault in every record. */
#define MOST_MESSAGE_BYTES (16 * KIB)

static void keep_message(void *context, const struct finding *finding)
{
	struct tool *tool = context;

	if (tool->messages.len < MOST_MESSAGE_BYTES)
		sink_printf(&tool->messages, "%s: %s\n", tool->name,
			    finding->message);
	else if (!finding->name)
		fprintf(stderr, "%s: %s\n", tool->name, finding->message);
}

/*
 * A file that we open must not take the place of a closed standard stream. What
 * stands in is open the wrong way, so that using it still fails.
 */
static void fill_closed_streams(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
		if (fcntl(fd, F_GETFD) < 0)
			open("/dev/null",
			     fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
	}
}

void tool_start(struct tool *tool, const char *name, void (*handler)(int),
		const volatile sig_atomic_t *interrupt)
{
	static const int stopping[] = { SIGINT, SIGTERM, SIGHUP };
	/* No SA_RESTART: a blocked read or write has to end too. */
	const struct sigaction action = { .sa_handler = handler };

	fill_closed_streams();
	*tool = (struct tool){ .name = name,
			       .diag = { .listen = keep_message,
					 .listener = tool,
					 .interrupt = interrupt,
					 .inputs = &tool->inputs },
			       .out = sink_to_fd(STDOUT_FILENO,
						 "standard output") };
	/* Readers would otherwise ask servers about every made-up build id. */
	setenv("DEBUGINFOD_URLS", "", 1);
	for (size_t i = 0; i < ARRAY_SIZE(stopping); i++) {
		struct sigaction before;

		/* As under nohup, a signal that is ignored stays so. */
		if (!sigaction(stopping[i], NULL, &before) &&
		    (before.sa_handler != SIG_IGN || stopping[i] == SIGINT))
			sigaction(stopping[i], &action, NULL);
	}
	/* Both become write errors, after which temporary files are removed. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	signal(SIGCHLD, SIG_DFL);
	opterr = 0;
}

int tool_finish(struct tool *tool, int result)
{
	struct diag *diag = &tool->diag, flushing = { 0 };
	const int caught = *diag->interrupt;

	if (!caught && sink_flush(&tool->out, &flushing) && result != FAILURE)
		result = diag_adopt(diag, &flushing, FAILURE);
	fputs(sink_string(&tool->messages), stderr);
	/* Whoever closed the pipe, as head does, has seen enough. */
	if (result == FAILURE && !caught && diag->cause != EPIPE)
		fprintf(stderr, "%s: %s\n", tool->name, diag->error);
	sink_release(&tool->out);
	sink_release(&tool->messages);
	inputs_release(&tool->inputs);
	if (caught) {
		signal(caught, SIG_DFL);
		raise(caught);
	}
	if (result == FAILURE)
		return EXIT_CANNOT_RUN;
	return result || (diag->faults && !tool->faults_expected) ?
		       EXIT_CHECK_FAILED :
		       EXIT_FINE;
}

int tool_number(struct tool *tool, const char *option, const char *text,
		uint64_t least, uint64_t most, uint64_t *value)
{
	if (parse_unsigned(text, value) && *value >= least && *value <= most)
		return 0;
	return fail(&tool->diag,
		    "--%s: found '%.60s', expected a number from %" PRIu64
		    " to %" PRIu64,
		    option, text, least, most);
}

int tool_duration(struct tool *tool, const char *option, const char *text,
		  uint64_t *milliseconds)
{
	if (!parse_time(text, milliseconds) || *milliseconds < NSEC_PER_MSEC)
		return fail(
			&tool->diag,
			"--%s: found '%.60s', expected seconds, such as 10 or 0.5",
			option, text);
	*milliseconds /= NSEC_PER_MSEC;
	return 0;
}

int tool_bad_option(struct tool *tool, int answer, char *const *argv,
		    const struct option *options)
{
	const char *argument = argv[optind - 1];
	struct nearest nearest = { argument + strspn(argument, "-") };

	if (answer == ':')
		return fail(&tool->diag, "%s needs a value; see --help",
			    argument);
	if (optopt > ' ' && optopt < 0x7f && !has_prefix(argument, "--"))
		return fail(&tool->diag, "unknown option '-%c'; see --help",
			    optopt);
	for (; options->name; options++)
		nearest_offer(&nearest, options->name);
	return fail(&tool->diag,
		    "unknown option '%.60s'; the nearest is --%s; see --help",
		    argument, nearest.best);
}
