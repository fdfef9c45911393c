#include "tool/tool.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

/* A file can have a fault in every record. */
#define MOST_MESSAGE_BYTES (16 * KIB)

/* A signal ends any run within a second. */
#define GRACE_MICROSECONDS 700000

static void die_of(int number)
{
	signal(number, SIG_DFL);
	raise(number);
}

static void keep_message(void *context, const struct finding *finding)
{
	struct tool *tool = context;

	if (tool->messages.len < MOST_MESSAGE_BYTES)
		sink_printf(&tool->messages, "%s: %s\n", tool->name,
			    finding->message);
	else if (!finding->name)
		fprintf(stderr, "%s: %s\n", tool->name, finding->message);
	else
		tool->unshown++;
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
	sigaction(SIGALRM, &action, NULL);
	/* Both become write errors, after which temporary files are removed. */
	signal(SIGPIPE, SIG_IGN);
	signal(SIGXFSZ, SIG_IGN);
	signal(SIGCHLD, SIG_DFL);
}

int tool_finish(struct tool *tool, int result)
{
	struct diag *diag = &tool->diag, flushing = { 0 };
	const int caught = *diag->interrupt;

	if (!caught && sink_flush(&tool->out, &flushing) && result != FAILURE)
		result = diag_adopt(diag, &flushing, FAILURE);
	fputs(sink_string(&tool->messages), stderr);
	if (tool->unshown)
		fprintf(stderr, "%s: and %" PRIu64 " more findings\n",
			tool->name, tool->unshown);
	/* Whoever closed the pipe, as head does, has seen enough. */
	if (result == FAILURE && !caught && diag->cause != EPIPE)
		fprintf(stderr, "%s: %s\n", tool->name, diag->error);
	sink_release(&tool->out);
	sink_release(&tool->messages);
	inputs_release(&tool->inputs);
	if (caught)
		die_of(caught);
	if (result == FAILURE)
		return EXIT_CANNOT_RUN;
	return result || (diag->faults && !tool->faults_expected) ?
		       EXIT_CHECK_FAILED :
		       EXIT_FINE;
}

void tool_note_signal(volatile sig_atomic_t *interrupt, int number)
{
	const struct itimerval grace = { .it_value.tv_usec =
						 GRACE_MICROSECONDS };

	if (number == SIGALRM) {
		die_of(*interrupt ? *interrupt : number);
		return;
	}
	if (*interrupt)
		return;
	*interrupt = number;
	setitimer(ITIMER_REAL, &grace, NULL);
}
