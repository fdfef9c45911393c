/* The instructions of a function: for a disassembler, and not to be run. */
#include "elf/sections.h"

static uint32_t instruction_at(const struct arch *arch,
			       const struct function *function, uint64_t offset)
{
	const uint64_t next = offset + INSTRUCTION_BYTES;

	if (next + INSTRUCTION_BYTES > function->size)
		return arch->instructions.ret;
	if (next % CODE_SLOT_BYTES == CODE_SLOT_BYTES / 2)
		return arch->instructions.call;
	return arch->instructions.add;
}

void function_fill_code(const struct arch *arch,
			const struct function *function, uint8_t *code)
{
	for (uint64_t offset = 0; offset + INSTRUCTION_BYTES <= function->size;
	     offset += INSTRUCTION_BYTES)
		store_uint(code + offset, INSTRUCTION_BYTES, arch->big,
			   instruction_at(arch, function, offset));
}

bool fill_code(const struct elf_output *output, enum section_id section,
	       Elf_Data *data)
{
	const struct image *image = output->image;

	for (size_t i = 0; i < image->by_address.count; i++) {
		const struct function *function = image->by_address.list[i];

		if (function->section == section)
			function_fill_code(image->arch, function,
					   (uint8_t *)data->d_buf +
						   function->offset);
	}
	return true;
}
