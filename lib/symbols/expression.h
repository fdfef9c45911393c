/* The DWARF expressions that say where a caller's registers are. */
#ifndef PERFSYNTH_SYMBOLS_EXPRESSION_H
#define PERFSYNTH_SYMBOLS_EXPRESSION_H

#include <elfutils/libdw.h>

#include "base/cursor.h"

/* More than the highest DWARF number in the table of architectures. */
#define DWARF_REGISTERS 72

/* A thread's state in one frame, as far as a sample tells it. */
struct frame_state {
	/* By DWARF number. */
	uint64_t registers[DWARF_REGISTERS];
	bool known[DWARF_REGISTERS];
	/* The canonical frame address, which the registers are saved around. */
	uint64_t cfa;
	/* The recorded part of the stack, and the address of its first byte. */
	struct cursor stack;
	uint64_t stack_start;
	size_t word_bytes;
	/* A read has gone past the recorded part. */
	bool ran_off_stack;
};

/* Reads a word of the stack; false if it was not recorded. */
bool frame_state_read(struct frame_state *state, uint64_t address,
		      uint64_t *word);
/* Works out a value; false if that needs something unknown or unsupported. */
bool expression_value(const Dwarf_Op *ops, size_t count,
		      struct frame_state *state, uint64_t *value);
/* The same, for an expression that says where the value is kept. */
bool expression_contents(const Dwarf_Op *ops, size_t count,
			 struct frame_state *state, uint64_t *value);

#endif
