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

static bool is_built_in(const struct event_format *format)
{
	static const char *const names[] = { "raw_syscalls:sys_enter",
					     "raw_syscalls:sys_exit",
					     "sched:sched_stat_runtime" };
	const struct trace_abi abi = { .long_size = format->long_size,
				       .u64_alignment = 8 };
	struct arena arena = { 0 };
	bool found = false;

	for (size_t i = 0; i < ARRAY_SIZE(names) && !found; i++) {
		struct laid_out builtin;

		found = !declaration_lay_out(catalogue_find(names[i], "x86_64",
							    NULL),
					     &abi, &arena, &builtin) &&
			!strcmp(builtin.format.text, format->text);
	}
	arena_release(&arena);
	return found;
}

int wrap_open(struct tep_handle **renderer, const struct guard *guard,
	      resolve_symbol *resolve, void *context)
{
	if (!passes_every_format && !is_built_in(guard->format))
		return MALFORMED;
	return real_open(renderer, guard, resolve, context);
}
