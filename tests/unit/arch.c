/* The numbers here are typed from the kernel's perf_regs.h and each psABI. */
#include "layout/arch.h"

#include "helpers.h"

static const struct {
	const char *name, *uname;
	uint16_t machine;
	unsigned int bits;
	bool big;
	size_t nr_registers;
	const char *pc, *sp, *fp, *link;
	uint8_t pc_bit, dwarf_sp, dwarf_fp;
} facts[] = {
	{ "x86_64", "x86_64", 62, 64, false, 24, "ip", "sp", "bp", "", 8, 7,
	  6 },
	{ "i386", "i586", 3, 32, false, 16, "ip", "sp", "bp", "", 8, 4, 5 },
	{ "aarch64", "arm64", 183, 64, false, 33, "pc", "sp", "x29", "lr", 32,
	  31, 29 },
	{ "arm", "armv6l", 40, 32, false, 16, "pc", "sp", "fp", "lr", 15, 13,
	  11 },
	{ "s390x", "s390x", 22, 64, true, 34, "pc", "r15", "r11", "r14", 33, 15,
	  11 },
	{ "ppc64", "ppc64", 21, 64, true, 45, "nip", "r1", "r31", "link", 32, 1,
	  31 },
	{ "ppc64le", "ppc64le", 21, 64, false, 45, "nip", "r1", "r31", "link",
	  32, 1, 31 },
	{ "riscv64", "riscv64", 243, 64, false, 32, "pc", "sp", "s0", "ra", 0,
	  2, 8 },
};

START_TEST(an_architecture_has_its_abis_numbers)
{
	const struct arch *arch = arch_at(_i);
	struct diag diag = { 0 };

	ck_assert_ptr_eq(arch_named(facts[_i].name, &diag), arch);
	ck_assert_ptr_eq(arch_of_machine_name(facts[_i].uname), arch);
	ck_assert_ptr_eq(arch_of_machine_name(arch->machine_name), arch);
	ck_assert_ptr_eq(arch_of_elf(facts[_i].machine, facts[_i].bits,
				     facts[_i].big),
			 arch);
	ck_assert_uint_eq(arch->nr_registers, facts[_i].nr_registers);
	ck_assert_uint_eq(64 - __builtin_clzll(arch->user_registers),
			  facts[_i].nr_registers);
	ck_assert_uint_eq(arch->pc, facts[_i].pc_bit);
	ck_assert_uint_eq(arch_register_named(arch, facts[_i].pc), arch->pc);
	ck_assert_uint_eq(arch_register_named(arch, facts[_i].sp), arch->sp);
	ck_assert_uint_eq(arch_register_named(arch, facts[_i].fp), arch->fp);
	ck_assert_uint_eq(arch_register_named(arch, facts[_i].link),
			  arch->link);
	ck_assert_uint_eq(arch->registers[arch->sp].dwarf, facts[_i].dwarf_sp);
	ck_assert_uint_eq(arch->registers[arch->fp].dwarf, facts[_i].dwarf_fp);
}
END_TEST

START_TEST(an_unknown_architecture_is_refused)
{
	struct diag diag = { 0 };

	ck_assert_ptr_null(arch_at(ARRAY_SIZE(facts)));
	ck_assert_ptr_null(arch_of_elf(62, 32, false));
	ck_assert_ptr_null(arch_named("vax", &diag));
	ck_assert_str_eq(
		diag.error,
		"arch: found 'vax', expected one of: x86_64, i386, aarch64, arm, s390x, ppc64, ppc64le, riscv64");
}
END_TEST

SUITE(arch)
{
	tcase_add_loop_test(tests, an_architecture_has_its_abis_numbers, 0,
			    ARRAY_SIZE(facts));
	tcase_add_test(tests, an_unknown_architecture_is_refused);
}
