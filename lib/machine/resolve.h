/* From a sample to its frames, as perf 7.2 resolves them. All views use this. */
#ifndef PERFSYNTH_MACHINE_RESOLVE_H
#define PERFSYNTH_MACHINE_RESOLVE_H

#include "machine/unwind.h"

/* perf's default for --max-stack. */
#define USUAL_MAX_STACK 127

/* Its texts last as long as the machine. Equal names are one pointer. */
struct frame {
	uint64_t address;
	/* The map is valid until the machine sees another record. */
	struct location location;
	/* NULL if it is not known. */
	const char *function;
	/* The real function that holds the address, and how far in that is. */
	const char *symbol;
	uint64_t symbol_offset;
	/* Only if the resolver is asked for lines. */
	struct source_line line;
	uint16_t cpumode;
	/* The next frame has the same address, and holds this one's code. */
	bool is_inlined;
	/* It is no address, but stands for a user half that has not come. */
	bool is_cookie;
};

/* It is valid until the resolver is used again. */
struct stack {
	/* Innermost first. */
	const struct frame *frames;
	size_t depth;
};

struct resolve_options {
	bool no_inline;
	/* 0 is the usual. Inlined frames do not count. */
	uint32_t max_stack;
};

enum frame_detail {
	FRAME_FUNCTIONS,
	FRAME_LINES,
	/* A chain's frames need only their address, cpumode and inlining. */
	FRAME_ADDRESSES,
};

struct site;

struct resolver {
	/* The caller sets these, and leaves the rest zero. */
	struct machine *machine;
	struct resolve_options options;
	/* It may change between calls. */
	enum frame_detail detail;

	struct unwinder unwinder;
	/* A fixed number of recent addresses; NULL until the first is needed. */
	struct site *cache;
	struct sink frames;
	/* It stands in for the kernel's map where only its symbols reach. */
	struct map whole_kernel;
};

/* Does not release the machine. */
void resolver_release(struct resolver *resolver);

/* Describes one address, and leaves out what is inlined there. */
int resolve_address(struct resolver *resolver, const struct thread *thread,
		    uint16_t cpumode, uint64_t address, struct frame *frame);
/* Gives the frames that perf script shows for a callchain, which may be none. */
int resolve_chain(struct resolver *resolver, const struct sample *sample,
		  struct stack *stack);
/* Gives a profile's frames: the chain without a cookie, or failing that the ip.
 */
int resolve_sample(struct resolver *resolver, const struct sample *sample,
		   struct stack *stack);

/* Appends an address's frames to @resolver->frames. For resolve_chain(). */
int resolver_add(struct resolver *resolver, const struct thread *thread,
		 uint16_t cpumode, uint64_t address);

#endif
