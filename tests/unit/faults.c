#include "faults.h"

#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <unistd.h>

#include "helpers.h"

#define MOST_FRAMES 32
#define MOST_STRIKES 4096
#define MOST_DESCRIPTORS 64
/* A power of two, far above the number of calls in the library. */
#define SLOTS 32768

static struct {
	/* The process whose calls count; 0 outside a job. */
	pid_t pid;
	size_t calls;
	/* The call that is to fail; 0 while the job is surveyed. */
	size_t strike;
	int cause;
	size_t strikes[MOST_STRIKES];
	size_t nr_strikes;
	/* Sets of return addresses. */
	const void *tried[FAULTS][SLOTS];
} plan;

static bool is_new(enum fault fault, const void *address)
{
	size_t slot = mix64((uintptr_t)address) % SLOTS;

	for (; plan.tried[fault][slot]; slot = (slot + 1) % SLOTS) {
		if (plan.tried[fault][slot] == address)
			return false;
	}
	plan.tried[fault][slot] = address;
	return true;
}

/* A call is worth failing if any of its callers has not met that failure yet. */
static void survey_call(enum fault fault)
{
	void *frames[MOST_FRAMES];
	const int count = backtrace(frames, MOST_FRAMES);
	bool any_new = false;

	for (int i = 0; i < count; i++)
		any_new |= is_new(fault, frames[i]);
	if (!any_new)
		return;
	if (plan.nr_strikes == MOST_STRIKES)
		ck_abort_msg("more than %d calls to fail", MOST_STRIKES);
	plan.strikes[plan.nr_strikes++] = plan.calls;
}

bool fault_strikes(enum fault fault)
{
	if (!plan.pid)
		return false;
	plan.calls++;
	if (!plan.strike)
		survey_call(fault);
	if (plan.calls != plan.strike || getpid() != plan.pid)
		return false;
	errno = plan.cause = fault == FAULT_FILE ? EIO : ENOMEM;
	return true;
}

struct attempt {
	int result;
	struct sink out;
	struct diag diag;
};

static void run(faultable_job *job, const void *context, size_t strike,
		struct attempt *attempt)
{
	*attempt = (struct attempt){ 0 };
	plan.calls = 0;
	plan.strike = strike;
	plan.pid = getpid();
	attempt->result = job(context, &attempt->out, &attempt->diag);
	plan.pid = 0;
	if (attempt->result >= 0 && sink_flush(&attempt->out, &attempt->diag))
		attempt->result = FAILURE;
}

static bool is_same(const struct attempt *a, const struct attempt *b)
{
	return a->result == b->result && sinks_equal(&a->out, &b->out) &&
	       !strcmp(a->diag.error, b->diag.error) &&
	       !strcmp(a->diag.first_fault, b->diag.first_fault);
}

static bool tells_the_cause(struct attempt *attempt)
{
	const char *cause = plan.cause == EIO ? strerror(EIO) : "memory";

	/* The suite gives the cause in the test's place, and goes on. */
	if (attempt->result == 1)
		return strstr(sink_string(&attempt->out), cause);
	return attempt->result == FAILURE && strstr(attempt->diag.error, cause);
}

void assert_failures_are_reported(faultable_job *job, const void *context,
				  const char *name)
{
	struct attempt sound, struck;
	size_t allocations, descriptors;

	plan.nr_strikes = 0;
	run(job, context, 0, &sound);
	ck_assert_msg(plan.calls, "%s: nothing can fail", name);
	allocations = count_allocations();
	descriptors = count_descriptors();
	for (size_t i = 0; i < plan.nr_strikes; i++) {
		run(job, context, plan.strikes[i], &struck);
		if (!is_same(&sound, &struck) && !tells_the_cause(&struck))
			ck_abort_msg(
				"%s, call %zu (%s): result %d, error '%s', output '%.300s'",
				name, plan.strike, strerror(plan.cause),
				struck.result, struck.diag.error,
				sink_string(&struck.out));
		sink_release(&struck.out);
		if (count_allocations() != allocations)
			ck_abort_msg(
				"%s, call %zu: memory is not freed after '%s'",
				name, plan.strike, struck.diag.error);
	}
	ck_assert_msg(count_descriptors() == descriptors,
		      "%s: a file is left open", name);
	sink_release(&sound.out);
}

size_t count_descriptors(void)
{
	size_t count = 0;

	for (int fd = 0; fd < MOST_DESCRIPTORS; fd++)
		count += fcntl(fd, F_GETFD) >= 0;
	return count;
}
