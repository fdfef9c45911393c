/*
 * We fuzz our own parsers, not libtraceevent's. The linker's --wrap sends each
 * format that has passed the guard here, and only the built-in ones go on.
 */
#include "own_parsers.h"

#include "trace/catalogue.h"
#include "trace/renderer.h"

int real_open(struct tep_handle **renderer, const struct guard *guard,
	      resolve_symbol *resolve,
	      void *context) __asm__("__real_renderer_open");
int wrap_open(struct tep_handle **renderer, const struct guard *guard,
	      resolve_symbol *resolve,
	      void *context) __asm__("__wrap_renderer_open");

static bool passes_every_format;

void pass_every_format(bool pass)
{
	passes_every_format = pass;
}

/* Returns 0, MALFORMED for any other format, or FAILURE without memory. */
static int expect_built_in(const struct event_format *format)
{
	static const char *const names[] = { "raw_syscalls:sys_enter",
					     "raw_syscalls:sys_exit",
					     "sched:sched_stat_runtime" };
	const struct trace_abi abi = { .long_size = format->long_size,
				       .u64_alignment = 8 };
	struct arena arena = { 0 };
	int result = MALFORMED;

	for (size_t i = 0; i < ARRAY_SIZE(names) && result == MALFORMED; i++) {
		struct laid_out builtin;

		if (declaration_lay_out(catalogue_find(names[i], "x86_64",
						       NULL),
					&abi, &arena, &builtin))
			result = FAILURE;
		else if (!strcmp(builtin.format.text, format->text))
			result = 0;
	}
	arena_release(&arena);
	return result;
}

int wrap_open(struct tep_handle **renderer, const struct guard *guard,
	      resolve_symbol *resolve, void *context)
{
	const int result = passes_every_format ? 0 :
						 expect_built_in(guard->format);

	if (result)
		return result;
	return real_open(renderer, guard, resolve, context);
}
