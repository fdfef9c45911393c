/* Each architecture's DWARF register numbers, typed from its psABI. */
#include "helpers.h"

#include <stdlib.h>

#include "layout/arch.h"

#define PPC " link=65 ctr=66 "

/* Left out are those such as r7 and x7, whose names have their numbers. */
static const char *const numbers[][2] = {
	{ "x86_64", " ax=0 dx=1 cx=2 bx=3 si=4 di=5 bp=6 sp=7 ip=16 " },
	{ "i386", " ax=0 cx=1 dx=2 bx=3 sp=4 bp=5 si=6 di=7 ip=8 " },
	{ "aarch64", " lr=30 sp=31 pc=32 " },
	{ "arm", " fp=11 ip=12 sp=13 lr=14 pc=15 " },
	{ "s390x", " mask=64 pc=65 " },
	{ "ppc64", PPC },
	{ "ppc64le", PPC },
	{ "riscv64",
	  " ra=1 sp=2 gp=3 tp=4 t0=5 t1=6 t2=7 s0=8 s1=9 a0=10 a1=11 a2=12 a3=13 a4=14 a5=15 a6=16 a7=17"
	  " s2=18 s3=19 s4=20 s5=21 s6=22 s7=23 s8=24 s9=25 s10=26 s11=27 t3=28 t4=29 t5=30 t6=31 " },
};

static uint64_t dwarf_number(const char *list, const char *name)
{
	const char *entry = strstr(list, format_text(" %s=", name));
	uint64_t number;

	if (entry)
		return strtoull(strchr(entry, '=') + 1, NULL, 10);
	if (strchr("rx", *name) && parse_unsigned(name + 1, &number))
		return number;
	return NO_REGISTER;
}

START_TEST(every_register_has_its_number)
{
	const struct arch *arch = arch_of_machine_name(numbers[_i][0]);
	/* The kernel refuses to sample ds, es, fs and gs of a 64-bit task. */
	const uint64_t refused = _i ? 0 : 0xf000;

	for (size_t i = 0; i < arch->nr_registers; i++) {
		const struct arch_register *one = &arch->registers[i];

		ck_assert_msg(one->dwarf ==
				      dwarf_number(numbers[_i][1], one->name),
			      "%s is %d", one->name, one->dwarf);
	}
	ck_assert_uint_eq(arch->user_registers,
			  (BIT(arch->nr_registers) - 1) & ~refused);
}
END_TEST

START_TEST(addresses_are_whole_pages_in_order)
{
	const struct arch *arch = arch_of_machine_name(numbers[_i][0]);
	const struct address_plan *plan = &arch->addresses;
	const uint64_t all = plan->fixed_program | plan->pie | plan->libraries |
			     plan->stack_top | plan->kernel_text |
			     plan->modules;

	ck_assert_uint_eq(all % 4096, 0);
	ck_assert_uint_le(all, width_max(arch->bits / 8U));
	ck_assert_uint_lt(max_u64(plan->fixed_program, plan->pie),
			  plan->libraries);
	ck_assert_uint_lt(plan->libraries, plan->stack_top);
}
END_TEST

SUITE(registers)
{
	tcase_add_loop_test(tests, every_register_has_its_number, 0,
			    ARRAY_SIZE(numbers));
	tcase_add_loop_test(tests, addresses_are_whole_pages_in_order, 0,
			    ARRAY_SIZE(numbers));
}
