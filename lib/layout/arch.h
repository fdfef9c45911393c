/* What differs between the architectures that Linux records on. */
#ifndef PERFSYNTH_LAYOUT_ARCH_H
#define PERFSYNTH_LAYOUT_ARCH_H

#include "base/diag.h"

#define NO_REGISTER UINT8_MAX

struct arch_register {
	const char *name;
	/* Its number in call frame information, or NO_REGISTER. */
	uint8_t dwarf;
};

/* Where a kernel without randomisation puts things. */
struct address_plan {
	/* A program that is not position-independent is linked here. */
	uint64_t fixed_program;
	uint64_t pie;
	/* Libraries go up from here. */
	uint64_t libraries;
	uint64_t stack_top;
	uint64_t kernel_text;
	uint64_t modules;
};

/* A table of stubs through which code calls other binaries. */
struct plt_shape {
	uint8_t header_bytes;
	/* 0 where the linker scatters its stubs instead. */
	uint8_t entry_bytes;
	uint32_t relocation;
	bool has_addends;
};

#define INSTRUCTION_BYTES 4

/* What generated functions are made of, in the architecture's byte order. */
struct instructions {
	uint32_t add;
	/* Its target is in a register or on the stack, so it fits anywhere. */
	uint32_t call;
	uint32_t ret;
};

struct arch {
	/* As --arch takes it. */
	const char *name;
	/* As uname, and so the ARCH feature, says it. */
	const char *machine_name;
	/* A CPUID feature, or NULL where perf writes none. */
	const char *cpuid;
	uint16_t elf_machine;
	uint32_t elf_flags;
	uint8_t bits;
	bool big;
	/* By their bits in an attr's register masks. */
	const struct arch_register *registers;
	size_t nr_registers;
	/* The ones that perf record asks for, to unwind. */
	uint64_t user_registers;
	/* These index @registers. @link is NO_REGISTER where a call pushes. */
	uint8_t pc, sp, fp, link;
	/* Whether gen can write its stacks for DWARF unwinding, and as LBR. */
	bool unwinds;
	bool has_lbr;
	struct plt_shape plt;
	struct instructions instructions;
	struct address_plan addresses;
};

static inline size_t arch_word_bytes(const struct arch *arch)
{
	return arch->bits / 8U;
}

/* NULL past the last. The first is x86_64. */
const struct arch *arch_at(size_t index);
/* Fails with the list of names. */
const struct arch *arch_named(const char *name, struct diag *diag);
/* For the text of an ARCH feature, such as "i586" or "armv6l"; or NULL. */
const struct arch *arch_of_machine_name(const char *text);
/* For an ELF header's values; or NULL. */
const struct arch *arch_of_elf(uint16_t machine, unsigned int bits, bool big);
/* Gives NO_REGISTER for a name that the architecture does not have. */
uint8_t arch_register_named(const struct arch *arch, const char *name);

#endif
