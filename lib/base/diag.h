/* How the library reports errors, warnings and what it finds in a file. */
#ifndef PERFSYNTH_BASE_DIAG_H
#define PERFSYNTH_BASE_DIAG_H

#include <signal.h>
#include <stdarg.h>

#include "base/util.h"

#define MESSAGE_BYTES 1024

/* What a function returns when it does not return 0 or more. */
enum {
	/* It could not run; diag.error says why. */
	FAILURE = -1,
	/* The input is broken; a finding has said how. */
	MALFORMED = -2,
};

enum severity {
	SEVERITY_NOTE,
	/* Odd, but legal. */
	SEVERITY_WARNING,
	SEVERITY_FAULT,
};

/* As a finding's line has it. */
const char *severity_name(enum severity severity);

struct place {
	const char *file;
	/* Of the field; inside compressed data, of the block. */
	uint64_t offset;
	/* Such as "COMM" or "attrs". With a @category, it may be NULL. */
	const char *subject;
	const char *field;
	/* "record", "feature" or NULL. */
	const char *category;
	bool compressed;
};

struct finding {
	enum severity severity;
	/* NULL for a remark that is about no place in a file. */
	const char *name;
	struct place place;
	/* The whole line, safe for a terminal. */
	const char *message;
};

struct inputs;

struct diag {
	void (*listen)(void *listener, const struct finding *finding);
	void *listener;
	uint64_t faults;
	uint64_t warnings;
	/* A signal handler sets this to stop the work in hand. */
	const volatile sig_atomic_t *interrupt;
	/* The files that the run has read; NULL if it replaces none. */
	struct inputs *inputs;
	/* The errno behind @error, or 0. */
	int cause;
	char error[MESSAGE_BYTES];
	char first_fault[MESSAGE_BYTES];
};

PRINTF_LIKE(2, 3)
void diag_set_error(struct diag *diag, const char *format, ...);
/* Describes errno. */
void diag_set_errno(struct diag *diag, const char *subject);
/* Says "out of memory", with ENOMEM as the cause. */
void diag_set_no_memory(struct diag *diag);
/* Puts the text and a colon before the error. */
PRINTF_LIKE(2, 3)
void diag_prefix_error(struct diag *diag, const char *format, ...);

/* Macros, so that the compiler and the analysers see the value. */
#define fail(diag, ...) (diag_set_error(diag, __VA_ARGS__), FAILURE)
#define fail_errno(diag, subject) (diag_set_errno(diag, subject), FAILURE)
#define fail_memory(diag) (diag_set_no_memory(diag), FAILURE)
#define fail_in(diag, ...) (diag_prefix_error(diag, __VA_ARGS__), FAILURE)
#define fault(diag, ...) \
	(diag_report(diag, SEVERITY_FAULT, __VA_ARGS__), MALFORMED)

PRINTF_LIKE(5, 6)
void diag_report(struct diag *diag, enum severity severity, const char *name,
		 const struct place *place, const char *format, ...);
PRINTF_LIKE(2, 3)
void diag_remark(struct diag *diag, const char *format, ...);

/* For a pass over a file whose findings nobody is to hear. */
struct diag diag_quiet(const struct diag *parent);
/* Makes the outcome of a quiet pass the parent's error. */
int diag_adopt(struct diag *parent, const struct diag *quiet, int result);

static inline int diag_check_interrupt(struct diag *diag)
{
	if (diag->interrupt && *diag->interrupt)
		return fail(diag, "interrupted");
	return 0;
}

#endif
