/* The tracefs formats of the tracepoints that perf trace replays. */
#include "trace/tracepoints.h"

#define COMMON_FIELDS                                                                  \
	"format:\n"                                                                    \
	"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n"         \
	"\tfield:unsigned char common_flags;\toffset:2;\tsize:1;\tsigned:0;\n"         \
	"\tfield:unsigned char common_preempt_count;\toffset:3;\tsize:1;\tsigned:0;\n" \
	"\tfield:int common_pid;\toffset:4;\tsize:4;\tsigned:1;\n\n"

#define PRINT_SYS_ENTER                                                   \
	"print fmt: \"NR %ld (%lx, %lx, %lx, %lx, %lx, %lx)\", REC->id, " \
	"REC->args[0], REC->args[1], REC->args[2], REC->args[3], "        \
	"REC->args[4], REC->args[5]\n"
#define PRINT_SYS_EXIT "print fmt: \"NR %ld = %ld\", REC->id, REC->ret\n"

/* Those that a 4-byte long changes. */
static const struct tracepoint_format narrow_formats[] = {
	{ "raw_syscalls", "raw_syscalls:sys_enter", 21,
	  "name: sys_enter\nID: 21\n" COMMON_FIELDS
	  "\tfield:long id;\toffset:8;\tsize:4;\tsigned:1;\n"
	  "\tfield:unsigned long args[6];\toffset:12;\tsize:24;\tsigned:0;\n\n" PRINT_SYS_ENTER },
	{ "raw_syscalls", "raw_syscalls:sys_exit", 20,
	  "name: sys_exit\nID: 20\n" COMMON_FIELDS
	  "\tfield:long id;\toffset:8;\tsize:4;\tsigned:1;\n"
	  "\tfield:long ret;\toffset:12;\tsize:4;\tsigned:1;\n\n" PRINT_SYS_EXIT },
};

static const struct tracepoint_format formats[] = {
	{ "raw_syscalls", "raw_syscalls:sys_enter", 21,
	  "name: sys_enter\nID: 21\n" COMMON_FIELDS
	  "\tfield:long id;\toffset:8;\tsize:8;\tsigned:1;\n"
	  "\tfield:unsigned long args[6];\toffset:16;\tsize:48;\tsigned:0;\n\n" PRINT_SYS_ENTER },
	{ "raw_syscalls", "raw_syscalls:sys_exit", 20,
	  "name: sys_exit\nID: 20\n" COMMON_FIELDS
	  "\tfield:long id;\toffset:8;\tsize:8;\tsigned:1;\n"
	  "\tfield:long ret;\toffset:16;\tsize:8;\tsigned:1;\n\n" PRINT_SYS_EXIT },
	{ "sched", "sched:sched_stat_runtime", 300,
	  "name: sched_stat_runtime\nID: 300\n" COMMON_FIELDS
	  "\tfield:char comm[16];\toffset:8;\tsize:16;\tsigned:1;\n"
	  "\tfield:pid_t pid;\toffset:24;\tsize:4;\tsigned:1;\n"
	  "\tfield:u64 runtime;\toffset:32;\tsize:8;\tsigned:0;\n"
	  "\tfield:u64 vruntime;\toffset:40;\tsize:8;\tsigned:0;\n\n"
	  "print fmt: \"comm=%s pid=%d runtime=%Lu [ns] vruntime=%Lu [ns]\", "
	  "REC->comm, REC->pid, (unsigned long long)REC->runtime, "
	  "(unsigned long long)REC->vruntime\n" },
};

const struct tracepoint_format *builtin_tracepoint(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(formats); i++) {
		if (!strcmp(formats[i].name, name))
			return &formats[i];
	}
	return NULL;
}

const struct tracepoint_format *builtin_tracepoint_for(const char *name,
						       size_t long_size)
{
	for (size_t i = 0; long_size == 4 && i < ARRAY_SIZE(narrow_formats);
	     i++) {
		if (!strcmp(narrow_formats[i].name, name))
			return &narrow_formats[i];
	}
	return builtin_tracepoint(name);
}
