/* Running shell commands, and jobs in a pool of workers. */
#include "helpers.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"
#include "suite/pool.h"
#include "tool/tool.h"

/* Returns the command's output and errors, and how it ended. */
static const char *run(struct command command)
{
	static const char *const endings[] = { "exit", "signal", "timeout" };
	struct diag diag = { 0 };
	struct outcome outcome;
	struct sink text;
	int fd = memory_file("", 0, &diag);

	command.output = fd;
	if (!command.errors)
		command.errors = fd;
	ck_assert_int_eq(process_run(&command, &outcome, &diag), 0);
	text = bytes_of(fd);
	sink_printf(&text, "(%s %d)", endings[outcome.ending], outcome.code);
	file_close(&fd);
	return keep_text(&text);
}

static const char *const expansions[][2] = {
	{ "printf '<%s>' {} {}", "<a 'b\"$c><a 'b\"$c>" },
	{ "printf '<%s>' \"1{}2\" '3{}4'", "<1a 'b\"$c2><3a 'b\"$c4>" },
	{ "printf '<%s>' \"'\"{} '\"'{}", "<'a 'b\"$c><\"a 'b\"$c>" },
	{ "printf '<%s>' \\'{} \"\\\"{}\"", "<'a 'b\"$c><\"a 'b\"$c>" },
	{ "printf '<%s>' '\\'{} '${}'", "<\\a 'b\"$c><$a 'b\"$c>" },
	{ "printf '<%s>' \"\\${}\" \\{} { }", "<${}><{}><{><}>" },
};

START_TEST(the_path_is_one_word_in_any_quotes)
{
	ck_assert_str_eq(run((struct command){ .script = expansions[_i][0],
					       .file = "a 'b\"$c" }),
			 format_text("%s(exit 0)", expansions[_i][1]));
}
END_TEST

START_TEST(a_command_gets_its_input_and_environment)
{
	const char *const environment[] = { "A=1", "B=2", NULL };
	const char *path = test_file("input", "file ");
	struct diag diag = { 0 };
	int fd = memory_file("descriptor ", 11, &diag);

	ck_assert_str_eq(run((struct command){ .script = "cat", .file = path }),
			 "file (exit 0)");
	ck_assert_str_eq(
		run((struct command){ .script = "cat # {}", .file = path }),
		"(exit 0)");
	ck_assert_str_eq(run((struct command){ .script = "cat", .input = fd }),
			 "descriptor (exit 0)");
	ck_assert_str_eq(run((struct command){ .script = "echo {} $A$B >&2",
					       .environment = environment }),
			 "{} 12\n(exit 0)");
	ck_assert_str_eq(
		run((struct command){ .script = "echo a >&2", .errors = -1 }),
		"(exit 0)");
	ck_assert_str_eq(run((struct command){ .script = "cat",
					       .file = test_path("absent") }),
			 "(exit 0)");
	file_close(&fd);
}
END_TEST

START_TEST(a_command_is_held_to_its_limits)
{
	ck_assert_str_eq(
		run((struct command){
			.script = "ulimit -c; ulimit -v; ulimit -f; exit 3",
			.limits = { .memory_bytes = 2048 * MIB,
				    .output_bytes = 5120 } }),
		"0\n2097152\n10\n(exit 3)");
	ck_assert_str_eq(run((struct command){ .script = "sleep 600",
					       .limits.milliseconds = 1 }),
			 "(timeout 0)");
	ck_assert_str_eq(run((struct command){ .script = "sleep 0.05",
					       .limits.milliseconds = 60000 }),
			 "(exit 0)");
}
END_TEST

START_TEST(a_command_does_not_ignore_what_we_do)
{
	const int number = _i ? SIGPIPE : SIGXFSZ;
	void (*before)(int) = signal(number, SIG_IGN);

	ck_assert_str_eq(
		run((struct command){
			.script = format_text("kill -%d $$", number) }),
		format_text("(signal %d)", number));
	signal(number, before);
}
END_TEST

START_TEST(nothing_that_a_command_started_outlives_it)
{
	/* The outer shell waits until the inner one has left its session. */
	const char *text = run((struct command){
		.script =
			"sleep 600 & echo $!; for i in 1 2; do "
			"echo $(setsid sh -c 'sleep 600 >/dev/null 2>&1 & echo $!'); done" });

	for (int i = 0; i < 3; i++) {
		char *end;
		const long pid = strtol(text, &end, 10);

		ck_assert_int_gt(pid, 0);
		ck_assert_int_eq(kill((pid_t)pid, 0), -1);
		text = end;
	}
}
END_TEST

START_TEST(an_interrupt_ends_a_command)
{
	const volatile sig_atomic_t interrupt = SIGINT;
	const struct command command = { .script = "sleep 5",
					 .output = -1,
					 .errors = -1 };
	struct diag diag = { .interrupt = &interrupt };
	struct outcome outcome;

	ck_assert_int_eq(process_run(&command, &outcome, &diag), FAILURE);
	ck_assert_str_eq(diag.error, "interrupted");
}
END_TEST

START_TEST(a_run_that_overlooks_a_signal_dies_of_it_within_a_second)
{
	const pid_t child = fork();
	int status;

	if (!child) {
		volatile sig_atomic_t interrupt = 0;
		struct itimerval left;

		tool_note_signal(&interrupt, SIGHUP);
		tool_note_signal(&interrupt, SIGTERM);
		setitimer(ITIMER_REAL, &(struct itimerval){ 0 }, &left);
		if (!left.it_value.tv_sec && left.it_value.tv_usec)
			tool_note_signal(&interrupt, SIGALRM);
		_exit(0);
	}
	ck_assert_int_eq(waitpid(child, &status, 0), child);
	ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGHUP);
}
END_TEST

enum mishap {
	NO_MISHAP,
	WORK_FAILS,
	WORKER_DIES,
	WORKER_EXITS,
	TAKING_FAILS,
};

struct jobs {
	/* It strikes job 1; later jobs then never end by themselves. */
	enum mishap mishap;
	pid_t parent;
	struct sink taken;
};

static int work(void *context, size_t job, struct sink *output,
		struct diag *diag)
{
	const struct jobs *jobs = context;

	sink_printf(output, "%zu%s", job, getpid() == jobs->parent ? "" : "'");
	if (!job)
		usleep(10000);
	if (job == 1 && jobs->mishap == WORK_FAILS)
		return fail(diag, "no luck");
	if (job == 1 && jobs->mishap == WORKER_DIES)
		raise(SIGKILL);
	if (job == 1 && jobs->mishap == WORKER_EXITS)
		execlp("false", "false", NULL);
	if (job > 1 && jobs->mishap)
		pause();
	return 0;
}

static int take(void *context, size_t job, const uint8_t *output, size_t len)
{
	struct jobs *jobs = context;

	sink_printf(&jobs->taken, "%zu=%.*s ", job, (int)len, output);
	return job == 1 && jobs->mishap == TAKING_FAILS ? FAILURE : 0;
}

static const struct {
	size_t nr_workers;
	enum mishap mishap;
	const char *taken, *error;
} pools[] = {
	{ 1, NO_MISHAP, "0=0 1=1 2=2 3=3 ", "" },
	{ 2, NO_MISHAP, "0=0' 1=1' 2=2' 3=3' ", "" },
	{ 9, NO_MISHAP, "0=0' 1=1' 2=2' 3=3' ", "" },
	{ 1, WORK_FAILS, "0=0 ", "no luck" },
	{ 4, WORK_FAILS, "0=0' ", "no luck" },
	{ 4, WORKER_DIES, "0=0' ", "a worker died of signal 9 (Killed)" },
	{ 4, WORKER_EXITS, "0=0' ", "a worker failed" },
	{ 1, TAKING_FAILS, "0=0 1=1 ", "" },
	{ 4, TAKING_FAILS, "0=0' 1=1' ", "" },
};

START_TEST(a_pool_hands_over_in_order_and_leaves_no_worker)
{
	struct jobs jobs = { .mishap = pools[_i].mishap, .parent = getpid() };
	const struct pool pool = { .nr_jobs = 4,
				   .nr_workers = pools[_i].nr_workers,
				   .work = work,
				   .take = take,
				   .context = &jobs };
	struct diag diag = { 0 };

	/* libcheck's handler would pass a worker's signal on to this test. */
	signal(SIGTERM, SIG_DFL);
	ck_assert_int_eq(pool_run(&pool, &diag), jobs.mishap ? FAILURE : 0);
	ck_assert_str_eq(keep_text(&jobs.taken), pools[_i].taken);
	ck_assert_str_eq(diag.error, pools[_i].error);
	ck_assert_int_eq(waitpid(-1, NULL, WNOHANG), -1);
}
END_TEST

SUITE(process)
{
	tcase_add_loop_test(tests, the_path_is_one_word_in_any_quotes, 0,
			    ARRAY_SIZE(expansions));
	tcase_add_test(tests, a_command_gets_its_input_and_environment);
	tcase_add_test(tests, a_command_is_held_to_its_limits);
	tcase_add_loop_test(tests, a_command_does_not_ignore_what_we_do, 0, 2);
	tcase_add_test(tests, nothing_that_a_command_started_outlives_it);
	tcase_add_test(tests, an_interrupt_ends_a_command);
	tcase_add_test(
		tests,
		a_run_that_overlooks_a_signal_dies_of_it_within_a_second);
	tcase_add_loop_test(tests,
			    a_pool_hands_over_in_order_and_leaves_no_worker, 0,
			    ARRAY_SIZE(pools));
}
