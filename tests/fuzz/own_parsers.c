/*
 * We fuzz our own parsers, not libtraceevent's. The linker's --wrap sends each
 * format that has passed the guard here, and only the built-in ones go on.
 */
#include "own_parsers.h"

#include "trace/renderer.h"
#include "trace/tracepoints.h"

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

static bool is_built_in(const struct event_format *format)
{
	static const char *const names[] = { "raw_syscalls:sys_enter",
					     "raw_syscalls:sys_exit",
					     "sched:sched_stat_runtime" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		const struct tracepoint_format *builtin =
			builtin_tracepoint_for(names[i], format->long_size);

		if (!strcmp(builtin->text, format->text))
			return true;
	}
	return false;
}

int wrap_open(struct tep_handle **renderer, const struct guard *guard,
	      resolve_symbol *resolve, void *context)
{
	if (!passes_every_format && !is_built_in(guard->format))
		return MALFORMED;
	return real_open(renderer, guard, resolve, context);
}
