#include "layout/arch.h"

#include <elf.h>
#include <fnmatch.h>
#include <string.h>

#include "base/text.h"

static const struct arch_register x86_64_registers[] = {
	{ "ax", 0 },	       { "bx", 3 },
	{ "cx", 2 },	       { "dx", 1 },
	{ "si", 4 },	       { "di", 5 },
	{ "bp", 6 },	       { "sp", 7 },
	{ "ip", 16 },	       { "flags", NO_REGISTER },
	{ "cs", NO_REGISTER }, { "ss", NO_REGISTER },
	{ "ds", NO_REGISTER }, { "es", NO_REGISTER },
	{ "fs", NO_REGISTER }, { "gs", NO_REGISTER },
	{ "r8", 8 },	       { "r9", 9 },
	{ "r10", 10 },	       { "r11", 11 },
	{ "r12", 12 },	       { "r13", 13 },
	{ "r14", 14 },	       { "r15", 15 },
};

static const struct arch_register i386_registers[] = {
	{ "ax", 0 },	       { "bx", 3 },
	{ "cx", 1 },	       { "dx", 2 },
	{ "si", 6 },	       { "di", 7 },
	{ "bp", 5 },	       { "sp", 4 },
	{ "ip", 8 },	       { "flags", NO_REGISTER },
	{ "cs", NO_REGISTER }, { "ss", NO_REGISTER },
	{ "ds", NO_REGISTER }, { "es", NO_REGISTER },
	{ "fs", NO_REGISTER }, { "gs", NO_REGISTER },
};

static const struct arch_register aarch64_registers[] = {
	{ "x0", 0 },   { "x1", 1 },   { "x2", 2 },   { "x3", 3 },
	{ "x4", 4 },   { "x5", 5 },   { "x6", 6 },   { "x7", 7 },
	{ "x8", 8 },   { "x9", 9 },   { "x10", 10 }, { "x11", 11 },
	{ "x12", 12 }, { "x13", 13 }, { "x14", 14 }, { "x15", 15 },
	{ "x16", 16 }, { "x17", 17 }, { "x18", 18 }, { "x19", 19 },
	{ "x20", 20 }, { "x21", 21 }, { "x22", 22 }, { "x23", 23 },
	{ "x24", 24 }, { "x25", 25 }, { "x26", 26 }, { "x27", 27 },
	{ "x28", 28 }, { "x29", 29 }, { "lr", 30 },  { "sp", 31 },
	{ "pc", 32 },
};

static const struct arch_register arm_registers[] = {
	{ "r0", 0 },  { "r1", 1 },  { "r2", 2 },   { "r3", 3 },
	{ "r4", 4 },  { "r5", 5 },  { "r6", 6 },   { "r7", 7 },
	{ "r8", 8 },  { "r9", 9 },  { "r10", 10 }, { "fp", 11 },
	{ "ip", 12 }, { "sp", 13 }, { "lr", 14 },  { "pc", 15 },
};

static const struct arch_register s390_registers[] = {
	{ "r0", 0 },
	{ "r1", 1 },
	{ "r2", 2 },
	{ "r3", 3 },
	{ "r4", 4 },
	{ "r5", 5 },
	{ "r6", 6 },
	{ "r7", 7 },
	{ "r8", 8 },
	{ "r9", 9 },
	{ "r10", 10 },
	{ "r11", 11 },
	{ "r12", 12 },
	{ "r13", 13 },
	{ "r14", 14 },
	{ "r15", 15 },
	{ "fp0", NO_REGISTER },
	{ "fp1", NO_REGISTER },
	{ "fp2", NO_REGISTER },
	{ "fp3", NO_REGISTER },
	{ "fp4", NO_REGISTER },
	{ "fp5", NO_REGISTER },
	{ "fp6", NO_REGISTER },
	{ "fp7", NO_REGISTER },
	{ "fp8", NO_REGISTER },
	{ "fp9", NO_REGISTER },
	{ "fp10", NO_REGISTER },
	{ "fp11", NO_REGISTER },
	{ "fp12", NO_REGISTER },
	{ "fp13", NO_REGISTER },
	{ "fp14", NO_REGISTER },
	{ "fp15", NO_REGISTER },
	{ "mask", 64 },
	{ "pc", 65 },
};

static const struct arch_register ppc_registers[] = {
	{ "r0", 0 },
	{ "r1", 1 },
	{ "r2", 2 },
	{ "r3", 3 },
	{ "r4", 4 },
	{ "r5", 5 },
	{ "r6", 6 },
	{ "r7", 7 },
	{ "r8", 8 },
	{ "r9", 9 },
	{ "r10", 10 },
	{ "r11", 11 },
	{ "r12", 12 },
	{ "r13", 13 },
	{ "r14", 14 },
	{ "r15", 15 },
	{ "r16", 16 },
	{ "r17", 17 },
	{ "r18", 18 },
	{ "r19", 19 },
	{ "r20", 20 },
	{ "r21", 21 },
	{ "r22", 22 },
	{ "r23", 23 },
	{ "r24", 24 },
	{ "r25", 25 },
	{ "r26", 26 },
	{ "r27", 27 },
	{ "r28", 28 },
	{ "r29", 29 },
	{ "r30", 30 },
	{ "r31", 31 },
	{ "nip", NO_REGISTER },
	{ "msr", NO_REGISTER },
	{ "orig_r3", NO_REGISTER },
	{ "ctr", 66 },
	{ "link", 65 },
	{ "xer", NO_REGISTER },
	{ "ccr", NO_REGISTER },
	{ "softe", NO_REGISTER },
	{ "trap", NO_REGISTER },
	{ "dar", NO_REGISTER },
	{ "dsisr", NO_REGISTER },
	{ "sier", NO_REGISTER },
	{ "mmcra", NO_REGISTER },
};

static const struct arch_register riscv_registers[] = {
	{ "pc", NO_REGISTER }, { "ra", 1 },  { "sp", 2 },   { "gp", 3 },
	{ "tp", 4 },	       { "t0", 5 },  { "t1", 6 },   { "t2", 7 },
	{ "s0", 8 },	       { "s1", 9 },  { "a0", 10 },  { "a1", 11 },
	{ "a2", 12 },	       { "a3", 13 }, { "a4", 14 },  { "a5", 15 },
	{ "a6", 16 },	       { "a7", 17 }, { "s2", 18 },  { "s3", 19 },
	{ "s4", 20 },	       { "s5", 21 }, { "s6", 22 },  { "s7", 23 },
	{ "s8", 24 },	       { "s9", 25 }, { "s10", 26 }, { "s11", 27 },
	{ "t3", 28 },	       { "t4", 29 }, { "t5", 30 },  { "t6", 31 },
};

/* The 64-bit PowerPC ABIs: version 1 has function descriptors, and 2 has not. */
#define PPC64_ABI_2 2

static const struct arch arches[] = {
	{ .name = "x86_64",
	  .machine_name = "x86_64",
	  .cpuid = "GenuineIntel,6,85,4",
	  .elf_machine = EM_X86_64,
	  .bits = 64,
	  .registers = x86_64_registers,
	  .nr_registers = ARRAY_SIZE(x86_64_registers),
	  .user_registers = 0xff0fff,
	  .pc = 8,
	  .sp = 7,
	  .fp = 6,
	  .link = NO_REGISTER,
	  .unwinds = true,
	  .has_lbr = true,
	  .plt = { 16, 16, R_X86_64_JUMP_SLOT, true },
	  .instructions = { 0x01c08348, 0x082454ff, 0x0000c2f3 },
	  .addresses = { .fixed_program = 0x400000,
			 .pie = 0x555555554000,
			 .libraries = 0x7ffff7000000,
			 .stack_top = 0x7ffffffff000,
			 .kernel_text = 0xffffffff81000000,
			 .modules = 0xffffffffa0000000 } },
	{ .name = "i386",
	  .machine_name = "i686",
	  .cpuid = "GenuineIntel,6,28,10",
	  .elf_machine = EM_386,
	  .bits = 32,
	  .registers = i386_registers,
	  .nr_registers = ARRAY_SIZE(i386_registers),
	  .user_registers = 0xffff,
	  .pc = 8,
	  .sp = 7,
	  .fp = 6,
	  .link = NO_REGISTER,
	  .unwinds = true,
	  .has_lbr = true,
	  .plt = { 16, 16, R_386_JMP_SLOT },
	  .instructions = { 0x01c08366, 0x082454ff, 0x0000c2f3 },
	  .addresses = { .fixed_program = 0x8048000,
			 .pie = 0x400000,
			 .libraries = 0xb7000000,
			 .stack_top = 0xc0000000,
			 .kernel_text = 0xc1000000,
			 .modules = 0xf8000000 } },
	{ .name = "aarch64",
	  .machine_name = "aarch64",
	  .cpuid = "0x00000000410fd080",
	  .elf_machine = EM_AARCH64,
	  .bits = 64,
	  .registers = aarch64_registers,
	  .nr_registers = ARRAY_SIZE(aarch64_registers),
	  .user_registers = BIT(33) - 1,
	  .pc = 32,
	  .sp = 31,
	  .fp = 29,
	  .link = 30,
	  .unwinds = true,
	  .plt = { 32, 16, R_AARCH64_JUMP_SLOT, true },
	  .instructions = { 0x91000400, 0xd63f0020, 0xd65f03c0 },
	  .addresses = { .fixed_program = 0x400000,
			 .pie = 0xaaaaaaaa0000,
			 .libraries = 0xfffff7000000,
			 .stack_top = 0x1000000000000,
			 .kernel_text = 0xffff800080000000,
			 .modules = 0xffff80007a000000 } },
	{ .name = "arm",
	  .machine_name = "armv7l",
	  .elf_machine = EM_ARM,
	  .elf_flags = EF_ARM_EABI_VER5,
	  .bits = 32,
	  .registers = arm_registers,
	  .nr_registers = ARRAY_SIZE(arm_registers),
	  .user_registers = 0xffff,
	  .pc = 15,
	  .sp = 13,
	  .fp = 11,
	  .link = 14,
	  .unwinds = true,
	  .plt = { 20, 12, R_ARM_JUMP_SLOT },
	  .instructions = { 0xe2800001, 0xe12fff31, 0xe12fff1e },
	  .addresses = { .fixed_program = 0x10000,
			 .pie = 0x400000,
			 .libraries = 0xb6000000,
			 .stack_top = 0xbf000000,
			 .kernel_text = 0xc0008000,
			 .modules = 0xbf000000 } },
	{ .name = "s390x",
	  .machine_name = "s390x",
	  .cpuid = "IBM,8561,703,T01",
	  .elf_machine = EM_S390,
	  .bits = 64,
	  .big = true,
	  .registers = s390_registers,
	  .nr_registers = ARRAY_SIZE(s390_registers),
	  .user_registers = BIT(34) - 1,
	  .pc = 33,
	  .sp = 15,
	  .fp = 11,
	  .link = 14,
	  .plt = { 32, 32, R_390_JMP_SLOT, true },
	  .instructions = { 0xa72a0001, 0x4de01000, 0x47f0e000 },
	  .addresses = { .fixed_program = 0x1000000,
			 .pie = 0x2aa00000000,
			 .libraries = 0x3fff7000000,
			 .stack_top = 0x3fffffff000,
			 .kernel_text = 0x3ffe0000000,
			 .modules = 0x3ff60000000 } },
	{ .name = "ppc64",
	  .machine_name = "ppc64",
	  .cpuid = "0x004e1202",
	  .elf_machine = EM_PPC64,
	  .elf_flags = PPC64_ABI_2,
	  .bits = 64,
	  .big = true,
	  .registers = ppc_registers,
	  .nr_registers = ARRAY_SIZE(ppc_registers),
	  .user_registers = BIT(45) - 1,
	  .pc = 32,
	  .sp = 1,
	  .fp = 31,
	  .link = 36,
	  .instructions = { 0x38630001, 0x4e800421, 0x4e800020 },
	  .addresses = { .fixed_program = 0x10000000,
			 .pie = 0x100000000,
			 .libraries = 0x7ffff7000000,
			 .stack_top = 0x7ffffffe0000,
			 .kernel_text = 0xc000000000000000,
			 .modules = 0xc008000000000000 } },
	{ .name = "ppc64le",
	  .machine_name = "ppc64le",
	  .cpuid = "0x004e1202",
	  .elf_machine = EM_PPC64,
	  .elf_flags = PPC64_ABI_2,
	  .bits = 64,
	  .registers = ppc_registers,
	  .nr_registers = ARRAY_SIZE(ppc_registers),
	  .user_registers = BIT(45) - 1,
	  .pc = 32,
	  .sp = 1,
	  .fp = 31,
	  .link = 36,
	  .instructions = { 0x38630001, 0x4e800421, 0x4e800020 },
	  .addresses = { .fixed_program = 0x10000000,
			 .pie = 0x100000000,
			 .libraries = 0x7ffff7000000,
			 .stack_top = 0x7ffffffe0000,
			 .kernel_text = 0xc000000000000000,
			 .modules = 0xc008000000000000 } },
	{ .name = "riscv64",
	  .machine_name = "riscv64",
	  .cpuid = "0x489-0x8000000000000007-0x0",
	  .elf_machine = EM_RISCV,
	  .elf_flags = EF_RISCV_FLOAT_ABI_DOUBLE,
	  .bits = 64,
	  .registers = riscv_registers,
	  .nr_registers = ARRAY_SIZE(riscv_registers),
	  .user_registers = BIT(32) - 1,
	  .pc = 0,
	  .sp = 2,
	  .fp = 8,
	  .link = 1,
	  .unwinds = true,
	  .plt = { 32, 16, R_RISCV_JUMP_SLOT, true },
	  .instructions = { 0x00150513, 0x000580e7, 0x00008067 },
	  .addresses = { .fixed_program = 0x10000,
			 .pie = 0x2aaaaaa000,
			 .libraries = 0x3ff7000000,
			 .stack_top = 0x4000000000,
			 .kernel_text = 0xffffffff80000000,
			 .modules = 0xffffffff00000000 } },
};

/* What else uname says on these architectures. */
static const struct {
	const char *pattern;
	const char *name;
} other_names[] = {
	{ "i[3-6]86", "i386" },
	{ "arm64", "aarch64" },
	{ "armv*l", "arm" },
};

const struct arch *arch_at(size_t index)
{
	return index < ARRAY_SIZE(arches) ? &arches[index] : NULL;
}

static const struct arch *find(const char *name)
{
	for (size_t i = 0; i < ARRAY_SIZE(arches); i++) {
		if (name_equal(arches[i].name, name))
			return &arches[i];
	}
	return NULL;
}

const struct arch *arch_of_machine_name(const char *text)
{
	for (size_t i = 0; i < ARRAY_SIZE(other_names); i++) {
		if (!fnmatch(other_names[i].pattern, text, 0))
			return find(other_names[i].name);
	}
	return find(text);
}

const struct arch *arch_named(const char *name, struct diag *diag)
{
	const struct arch *arch = arch_of_machine_name(name);
	char names[MESSAGE_BYTES] = "", *end = names;

	if (arch)
		return arch;
	for (size_t i = 0; i < ARRAY_SIZE(arches); i++)
		end = stpcpy(stpcpy(end, i ? ", " : ""), arches[i].name);
	diag_set_error(diag, "arch: found '%.60s', expected one of: %s", name,
		       names);
	return NULL;
}

const struct arch *arch_of_elf(uint16_t machine, unsigned int bits, bool big)
{
	for (size_t i = 0; i < ARRAY_SIZE(arches); i++) {
		const struct arch *arch = &arches[i];

		if (arch->elf_machine == machine && arch->bits == bits &&
		    arch->big == big)
			return arch;
	}
	return NULL;
}

uint8_t arch_register_named(const struct arch *arch, const char *name)
{
	for (size_t i = 0; i < arch->nr_registers; i++) {
		if (name_equal(arch->registers[i].name, name))
			return (uint8_t)i;
	}
	return NO_REGISTER;
}
