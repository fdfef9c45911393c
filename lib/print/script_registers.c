/* The script format's columns of registers. */
#include <ctype.h>
#include <elf.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/digits.h"
#include "print/script.h"

#define NAME_BYTES 16
#define NAME_WIDTH 5
/* Each of these takes two bits of a mask. */
#define FIRST_XMM 32

/* The registers that a PMU adds to the architecture's, by their bits. */
static const struct {
	uint16_t machine;
	uint8_t bit;
	const char *name;
} extended[] = {
	{ EM_AARCH64, 46, "vg" },  { EM_PPC64, 45, "mmcr0" },
	{ EM_PPC64, 46, "mmcr1" }, { EM_PPC64, 47, "mmcr2" },
	{ EM_PPC64, 48, "mmcr3" }, { EM_PPC64, 49, "sier2" },
	{ EM_PPC64, 50, "sier3" }, { EM_PPC64, 51, "pmc1" },
	{ EM_PPC64, 52, "pmc2" },  { EM_PPC64, 53, "pmc3" },
	{ EM_PPC64, 54, "pmc4" },  { EM_PPC64, 55, "pmc5" },
	{ EM_PPC64, 56, "pmc6" },  { EM_PPC64, 57, "sdar" },
	{ EM_PPC64, 58, "siar" },
};

/* A file that names no machine is taken for x86, which has one list of names. */
static const struct arch *naming_arch(const struct header *header)
{
	const struct arch *arch = header_arch(header);

	if (!header_has(header, FEATURE_ARCH) ||
	    (arch && arch->elf_machine == EM_386))
		return arch_at(0);
	return arch;
}

static const char *listed_name(const struct arch *arch, unsigned int bit)
{
	if (bit < arch->nr_registers)
		return arch->registers[bit].name;
	for (size_t i = 0; i < ARRAY_SIZE(extended); i++) {
		if (extended[i].machine == arch->elf_machine &&
		    extended[i].bit == bit)
			return extended[i].name;
	}
	return NULL;
}

static const char *register_name(const struct arch *arch, unsigned int bit,
				 char room[NAME_BYTES])
{
	const char *name = arch ? listed_name(arch, bit) : NULL;

	if (arch && arch->elf_machine == EM_X86_64 && bit >= FIRST_XMM) {
		snprintf(room, NAME_BYTES, "XMM%u", (bit - FIRST_XMM) / 2);
		return room;
	}
	if (!name)
		return "unknown";
	if (arch->elf_machine != EM_X86_64 && arch->elf_machine != EM_S390)
		return name;
	snprintf(room, NAME_BYTES, "%s", name);
	for (char *letter = room; *letter; letter++)
		*letter = (char)toupper((unsigned char)*letter);
	return room;
}

static void print_registers(const struct line *line, uint64_t abi,
			    uint64_t mask, const struct value *values)
{
	const struct arch *arch =
		naming_arch(&line->script->printer->reader->header);
	char room[NAME_BYTES];

	if (!abi)
		return;
	sink_printf(line->out, " ABI:%" PRIu64 " ", abi);
	for (size_t i = 0; mask && i < values->num; i++, mask &= mask - 1) {
		const unsigned int bit = (unsigned int)__builtin_ctzll(mask);

		sink_name(line->out, register_name(arch, bit, room),
			  NAME_WIDTH);
		sink_text(line->out, ":0x");
		sink_hex(line->out, values->ints[i], 0);
		sink_char(line->out, ' ');
	}
}

int column_iregs(const struct line *line)
{
	const struct record *record = line->record;

	print_registers(line, record->body[SAMPLE_REGS_INTR_ABI].num,
			record->event->shape.regs_intr,
			&record->body[SAMPLE_REGS_INTR]);
	return 0;
}

int column_uregs(const struct line *line)
{
	const struct record *record = line->record;

	print_registers(line, record->body[SAMPLE_REGS_USER_ABI].num,
			record->event->shape.regs_user,
			&record->body[SAMPLE_REGS_USER]);
	return 0;
}
