#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

#define CANNOT_RUN 127

static const char *path_within(char quote)
{
	if (quote == '\'')
		return "'\"$1\"'";
	return quote ? "${1}" : "\"$1\"";
}

/* The path stays an argument of the shell: only "$1" enters the script. */
static void expand(const char *script, struct sink *out)
{
	char quote = 0;

	for (; *script; script++) {
		if (has_prefix(script, "{}") &&
		    (script[-(out->len != 0)] != '$' || quote == '\'')) {
			sink_text(out, path_within(quote));
			script++;
			continue;
		}
		if (*script == '\\' && quote != '\'' && script[1])
			sink_char(out, *script++);
		else if (*script == quote)
			quote = 0;
		else if (!quote && (*script == '\'' || *script == '"'))
			quote = *script;
		sink_char(out, *script);
	}
}

static void limit(int resource, uint64_t most)
{
	const struct rlimit value = { most, most };

	setrlimit((unsigned int)resource, &value);
}

static void redirect(int to, int from)
{
	if (dup2(from >= 0 ? from : open("/dev/null", O_RDWR), to) < 0)
		_exit(CANNOT_RUN);
}

static _Noreturn void become_command(const struct command *command,
				     const char *script)
{
	const bool reads_input = command->file &&
				 !strstr(command->script, "{}");
	sigset_t none;

	setsid();
	sigemptyset(&none);
	signal(SIGPIPE, SIG_DFL);
	signal(SIGXFSZ, SIG_DFL);
	sigprocmask(SIG_SETMASK, &none, NULL);
	if (command->input && !lseek(command->input, 0, SEEK_SET))
		redirect(STDIN_FILENO, command->input);
	else
		redirect(STDIN_FILENO,
			 reads_input ?
				 open(command->file, O_RDONLY | O_CLOEXEC) :
				 -1);
	redirect(STDOUT_FILENO, command->output);
	redirect(STDERR_FILENO, command->errors);

	for (const char *const *setting = command->environment;
	     setting && *setting; setting++)
		putenv(strdup(*setting));
	limit(RLIMIT_CORE, 0);
	if (command->limits.output_bytes)
		limit(RLIMIT_FSIZE, command->limits.output_bytes);
	if (command->limits.memory_bytes)
		limit(RLIMIT_AS, command->limits.memory_bytes);
	execl("/bin/sh", "sh", "-c", script, "sh", command->file, NULL);
	_exit(CANNOT_RUN);
}

/* As a subreaper we inherit what left the command's process group. */
static void end_descendants(void)
{
	char path[64], list[4096];

	snprintf(path, sizeof(path), "/proc/self/task/%d/children", getpid());
	for (bool any = true; any;) {
		int fd = open(path, O_RDONLY);
		const int64_t len = file_read_at(fd, list, sizeof(list) - 1, 0);

		file_close(&fd);
		list[len > 0 ? len : 0] = '\0';
		any = false;
		/* A number is whole only if a space follows it. */
		for (char *at = list; strchr(at, ' '); at++) {
			const pid_t child = (pid_t)strtol(at, &at, 10);

			any |= child > 0 && !kill(child, SIGKILL) &&
			       waitpid(child, NULL, 0) == child;
		}
	}
}

static enum ending ending_of(const siginfo_t *status)
{
	if (!status->si_pid)
		return ENDED_BY_TIMEOUT;
	if (status->si_code == CLD_EXITED)
		return ENDED_BY_EXIT;
	return ENDED_BY_SIGNAL;
}

/* A process of its own, so that its signals, timer and children are its own. */
static _Noreturn void supervise(const struct command *command,
				const char *script, struct outcome *outcome)
{
	const uint64_t milliseconds = command->limits.milliseconds;
	const struct itimerval timer = {
		.it_value = { (time_t)(milliseconds / 1000),
			      (suseconds_t)(milliseconds % 1000 * 1000) }
	};
	siginfo_t status = { 0 };
	sigset_t all;
	pid_t child;

	sigfillset(&all);
	prctl(PR_SET_CHILD_SUBREAPER, 1);
	prctl(PR_SET_PDEATHSIG, SIGTERM);
	child = fork();
	if (child < 0)
		_exit(1);
	if (!child)
		become_command(command, script);
	setitimer(ITIMER_REAL, &timer, NULL);
	/* WNOWAIT keeps its pid, and so its group's, from being used again. */
	while (!waitid(P_PID, (id_t)child, &status,
		       WEXITED | WNOHANG | WNOWAIT) &&
	       !status.si_pid) {
		const int caught = sigwaitinfo(&all, NULL);

		if (caught == SIGALRM || caught == SIGTERM ||
		    caught == SIGINT || caught == SIGHUP)
			break;
	}
	*outcome = (struct outcome){ .ending = ending_of(&status),
				     .code = status.si_status };
	kill(-child, SIGKILL);
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);
	end_descendants();
	_exit(0);
}

/* A signal must wait for the supervisor, or our own handler would take it. */
static pid_t fork_with_signals_blocked(void)
{
	sigset_t all, before;
	pid_t pid;

	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, &before);
	pid = fork();
	if (pid)
		sigprocmask(SIG_SETMASK, &before, NULL);
	return pid;
}

static int await(pid_t supervisor, struct diag *diag)
{
	int status = 0;

	if (diag_check_interrupt(diag))
		kill(supervisor, SIGTERM);
	while (waitpid(supervisor, &status, 0) < 0 && errno == EINTR)
		kill(supervisor, SIGTERM);
	if (diag_check_interrupt(diag))
		return FAILURE;
	return status ? fail(diag, "cannot start a command") : 0;
}

/* @outcome is in memory that a child shares. */
static int run_supervised(const struct command *command, const char *script,
			  struct outcome *outcome, struct diag *diag)
{
	const pid_t supervisor = fork_with_signals_blocked();

	if (supervisor < 0)
		return fail_errno(diag, "fork");
	if (!supervisor)
		supervise(command, script, outcome);
	return await(supervisor, diag);
}

int process_run(const struct command *command, struct outcome *outcome,
		struct diag *diag)
{
	struct outcome *shared = mmap(NULL, sizeof(*shared),
				      PROT_READ | PROT_WRITE,
				      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
	struct sink script = { 0 };
	const char *text;
	int result;

	if (shared == MAP_FAILED)
		return fail_memory(diag);
	if (command->file)
		expand(command->script, &script);
	else
		sink_text(&script, command->script);
	text = sink_string(&script);
	result = sink_flush(&script, diag);
	if (!result)
		result = run_supervised(command, text, shared, diag);
	*outcome = *shared;
	munmap(shared, sizeof(*shared));
	sink_release(&script);
	return result;
}
