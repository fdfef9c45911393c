#include "suite/pool.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

/* How far the workers may run ahead of a slow job; each holds a descriptor. */
#define WINDOW 256

struct slot {
	pid_t pid;
	int output;
	int status;
};

struct workers {
	const struct pool *pool;
	struct diag *diag;
	struct slot slots[WINDOW];
	size_t started, taken, running;
};

static int run_here(const struct pool *pool, struct diag *diag)
{
	struct sink output = { 0 };
	int result = 0;

	for (size_t job = 0; job < pool->nr_jobs && !result; job++) {
		output.len = 0;
		if (pool->work(pool->context, job, &output, diag) ||
		    sink_flush(&output, diag))
			result = FAILURE;
		else
			result = pool->take(pool->context, job, output.data,
					    output.len);
	}
	sink_release(&output);
	return result;
}

static _Noreturn void work(const struct pool *pool, size_t job, int fd,
			   struct diag *diag)
{
	struct sink output = sink_to_fd(fd, "temporary file");
	int result;

	prctl(PR_SET_PDEATHSIG, SIGTERM);
	result = pool->work(pool->context, job, &output, diag);
	if (result) {
		output.len = 0;
		sink_text(&output, diag->error);
	}
	_exit(sink_flush(&output, diag) || result);
}

static int start(struct workers *workers)
{
	struct slot *slot = &workers->slots[workers->started % WINDOW];

	slot->output = memory_file("", 0, workers->diag);
	if (slot->output < 0)
		return FAILURE;
	slot->pid = fork();
	if (!slot->pid)
		work(workers->pool, workers->started, slot->output,
		     workers->diag);
	workers->started++;
	workers->running += slot->pid > 0;
	return slot->pid < 0 ? fail_errno(workers->diag, "fork") : 0;
}

static int reap(struct workers *workers)
{
	int status;
	const pid_t pid = wait(&status);

	if (pid < 0)
		return errno == EINTR ? diag_check_interrupt(workers->diag) :
					fail_errno(workers->diag, "wait");
	for (size_t job = workers->taken; job < workers->started; job++) {
		struct slot *slot = &workers->slots[job % WINDOW];

		if (slot->pid != pid)
			continue;
		slot->pid = 0;
		slot->status = status;
		workers->running--;
	}
	return 0;
}

static int take(struct workers *workers)
{
	struct slot *slot = &workers->slots[workers->taken % WINDOW];
	const struct pool *pool = workers->pool;
	struct sink output = { 0 };
	int result = file_copy(slot->output, &output, workers->diag);

	if (!result && WIFSIGNALED(slot->status))
		result = fail(workers->diag, "a worker died of signal %d (%s)",
			      WTERMSIG(slot->status),
			      strsignal(WTERMSIG(slot->status)));
	else if (!result && slot->status)
		result = fail(workers->diag, "%s",
			      output.len ? sink_string(&output) :
					   "a worker failed");
	else if (!result)
		result = pool->take(pool->context, workers->taken, output.data,
				    output.len);
	file_close(&slot->output);
	workers->taken++;
	sink_release(&output);
	return result;
}

static void stop_all(struct workers *workers)
{
	for (size_t job = workers->taken; job < workers->started; job++) {
		if (workers->slots[job % WINDOW].pid > 0)
			kill(workers->slots[job % WINDOW].pid, SIGTERM);
	}
	for (size_t job = workers->taken; job < workers->started; job++) {
		struct slot *slot = &workers->slots[job % WINDOW];

		while (slot->pid > 0 && waitpid(slot->pid, NULL, 0) < 0 &&
		       errno == EINTR)
			;
		file_close(&slot->output);
	}
}

int pool_run(const struct pool *pool, struct diag *diag)
{
	struct workers workers = { .pool = pool, .diag = diag };
	int result = 0;

	if (pool->nr_workers <= 1)
		return run_here(pool, diag);
	while (!result && workers.taken < pool->nr_jobs) {
		if (diag_check_interrupt(diag))
			result = FAILURE;
		else if (workers.started < pool->nr_jobs &&
			 workers.running < pool->nr_workers &&
			 workers.started - workers.taken < WINDOW)
			result = start(&workers);
		else if (workers.slots[workers.taken % WINDOW].pid)
			result = reap(&workers);
		else
			result = take(&workers);
	}
	stop_all(&workers);
	return result;
}
