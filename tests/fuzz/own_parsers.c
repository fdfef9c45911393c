/*
 * We fuzz our own parsers, not libtraceevent's. The linker's --wrap sends each
 * tracepoint format here, and only the built-in ones go on.
 */
#include <event-parse.h>

#include "trace/tracepoints.h"

enum tep_errno real_parse(struct tep_handle *tep, const char *text,
			  unsigned long size,
			  const char *system) __asm__("__real_tep_parse_event");
enum tep_errno wrap_parse(struct tep_handle *tep, const char *text,
			  unsigned long size,
			  const char *system) __asm__("__wrap_tep_parse_event");

enum tep_errno wrap_parse(struct tep_handle *tep, const char *text,
			  unsigned long size, const char *system)
{
	static const char *const names[] = { "raw_syscalls:sys_enter",
					     "raw_syscalls:sys_exit",
					     "sched:sched_stat_runtime" };

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		if (!strcmp(builtin_tracepoint(names[i])->text, text))
			return real_parse(tep, text, size, system);
	}
	return TEP_ERRNO__PARSE_EVENT_FAILED;
}
