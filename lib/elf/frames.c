/* Call frame information: how each function's caller is found. */
#include <dwarf.h>

#include "elf/sections.h"

#define FRAME_STEP 16
#define USUAL_SPACING 0x100
/* With these lengths, the index can tell where each entry is. */
#define CIE_BYTES 24
#define FDE_BYTES 24
#define RELATIVE_POINTER (DW_EH_PE_pcrel | DW_EH_PE_sdata4)

/* What a call itself leaves on the stack. */
static uint64_t pushed_bytes(const struct arch *arch)
{
	return arch->link == NO_REGISTER ? arch_word_bytes(arch) : 0;
}

uint64_t function_frame_bytes(const struct arch *arch,
			      const struct function *function, uint64_t offset)
{
	if (function->section == ELF_PLT || offset < PROLOGUE_BYTES)
		return pushed_bytes(arch);
	/* Neighbours differ, so that a reader needs the right entry. */
	return FRAME_STEP * (1 + function->offset / USUAL_SPACING %
					 (MOST_FRAME_BYTES / FRAME_STEP));
}

static uint8_t return_column(const struct arch *arch)
{
	return arch->registers[pushed_bytes(arch) ? arch->pc : arch->link].dwarf;
}

static void put_return_in_top_word(const struct arch *arch, struct sink *out)
{
	sink_char(out, (char)(DW_CFA_offset | return_column(arch)));
	put_uleb(out, 1);
}

static void end_entry(const struct image *image, struct sink *out, size_t start,
		      size_t bytes)
{
	if (!out->error)
		sink_fill(out, DW_CFA_nop,
			  start - sizeof(uint32_t) + bytes - out->len);
	end_length(image, out, start);
}

static void put_cie(const struct image *image, struct sink *out)
{
	const struct arch *arch = image->arch;
	const size_t start = begin_length(out);

	/* These are its id, version, augmentation and units of code and data. */
	put_u32(image, out, 0);
	sink_char(out, 1);
	put_string(out, "zR");
	put_uleb(out, 1);
	put_sleb(out, -(int64_t)arch_word_bytes(arch));
	put_uleb(out, return_column(arch));
	put_uleb(out, 1);
	sink_char(out, RELATIVE_POINTER);

	sink_char(out, DW_CFA_def_cfa);
	put_uleb(out, arch->registers[arch->sp].dwarf);
	put_uleb(out, pushed_bytes(arch));
	if (pushed_bytes(arch))
		put_return_in_top_word(arch, out);
	end_entry(image, out, start, CIE_BYTES);
}

static void put_fde(const struct image *image, const struct function *function,
		    struct sink *out)
{
	const size_t start = begin_length(out);

	/* The first number is the distance back to the CIE. */
	put_u32(image, out, start);
	put_u32(image, out,
		function_address(image, function) -
			(image->sections[ELF_EH_FRAME].address + out->len));
	put_u32(image, out, function->size);
	put_uleb(out, 0);
	if (function->section != ELF_PLT) {
		sink_char(out, DW_CFA_advance_loc | PROLOGUE_BYTES);
		sink_char(out, DW_CFA_def_cfa_offset);
		put_uleb(out, function_frame_bytes(image->arch, function,
						   PROLOGUE_BYTES));
		put_return_in_top_word(image->arch, out);
	}
	if (function->is_outermost) {
		sink_char(out, DW_CFA_undefined);
		put_uleb(out, return_column(image->arch));
	}
	end_entry(image, out, start, FDE_BYTES);
}

void put_eh_frame(const struct elf_output *output, struct sink *out)
{
	const struct image *image = output->image;

	put_cie(image, out);
	for (size_t i = 0; i < image->by_address.count; i++)
		put_fde(image, image->by_address.list[i], out);
	put_u32(image, out, 0);
}

void put_eh_frame_hdr(const struct elf_output *output, struct sink *out)
{
	static const uint8_t version_and_encodings[] = {
		1, RELATIVE_POINTER, DW_EH_PE_udata4,
		DW_EH_PE_datarel | DW_EH_PE_sdata4
	};
	const struct image *image = output->image;
	const uint64_t own = image->sections[ELF_EH_FRAME_HDR].address;
	const uint64_t entries = image->sections[ELF_EH_FRAME].address - own;

	sink_bytes(out, version_and_encodings, sizeof(version_and_encodings));
	put_u32(image, out, entries - out->len);
	put_u32(image, out, image->by_address.count);
	for (size_t i = 0; i < image->by_address.count; i++) {
		put_u32(image, out,
			function_address(image, image->by_address.list[i]) -
				own);
		put_u32(image, out, entries + CIE_BYTES + i * FDE_BYTES);
	}
}
