/* DWARF 4 for functions, inlined calls and lines: one unit for each code
 * section. */
#include <dwarf.h>
#include <errno.h>

#include "base/names.h"
#include "elf/sections.h"

#define DWARF_VERSION 4
#define ARANGES_VERSION 2
#define DIRECTORY "/src"

enum abbreviation {
	ABBREV_END,
	ABBREV_UNIT,
	ABBREV_FUNCTION,
	ABBREV_INLINE_FUNCTION,
	ABBREV_INLINED_CALL,
};

static const uint8_t abbreviations[] = {
	/* clang-format off */
	ABBREV_UNIT, DW_TAG_compile_unit, DW_CHILDREN_yes,
	DW_AT_name, DW_FORM_string, DW_AT_comp_dir, DW_FORM_string,
	DW_AT_language, DW_FORM_data1, DW_AT_stmt_list, DW_FORM_sec_offset,
	DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_data4, 0, 0,

	ABBREV_FUNCTION, DW_TAG_subprogram, DW_CHILDREN_yes,
	DW_AT_name, DW_FORM_string, DW_AT_linkage_name, DW_FORM_string,
	DW_AT_decl_file, DW_FORM_udata, DW_AT_decl_line, DW_FORM_udata,
	DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_data4, 0, 0,

	ABBREV_INLINE_FUNCTION, DW_TAG_subprogram, DW_CHILDREN_no,
	DW_AT_name, DW_FORM_string, DW_AT_linkage_name, DW_FORM_string,
	DW_AT_decl_file, DW_FORM_udata, DW_AT_decl_line, DW_FORM_udata,
	DW_AT_inline, DW_FORM_data1, 0, 0,

	ABBREV_INLINED_CALL, DW_TAG_inlined_subroutine, DW_CHILDREN_yes,
	DW_AT_abstract_origin, DW_FORM_ref4,
	DW_AT_call_file, DW_FORM_udata, DW_AT_call_line, DW_FORM_udata,
	DW_AT_low_pc, DW_FORM_addr, DW_AT_high_pc, DW_FORM_data4, 0, 0,

	ABBREV_END,
	/* clang-format on */
};

/* A unit's three parts are made together, since each points into another. */
struct debug_info {
	const struct image *image;
	struct sink info, line, aranges;
	bool out_of_memory;

	/* These are about the unit in hand. */
	size_t unit_at;
	struct names file_numbers;
	const char **files;
	size_t nr_files;
	struct sink rows;
	struct arena arena;
};

void put_debug_abbrev(const struct elf_output *output, struct sink *out)
{
	sink_bytes(out, abbreviations, sizeof(abbreviations));
}

/* They count from 1. */
static size_t file_number(struct debug_info *debug, const char *file)
{
	const size_t known = names_find(&debug->file_numbers, file);
	const char **files;

	if (known != NO_POSITION)
		return known;
	files = arena_grow(&debug->arena, debug->files, debug->nr_files,
			   sizeof(*files));
	if (!files ||
	    !names_add(&debug->file_numbers, file, debug->nr_files + 1)) {
		debug->out_of_memory = true;
		return 0;
	}
	debug->files = files;
	files[debug->nr_files++] = file;
	return debug->nr_files;
}

static void put_place(struct debug_info *debug, const struct function *function)
{
	put_uleb(&debug->info, file_number(debug, function->file));
	put_uleb(&debug->info, function->line);
}

static void put_range(struct debug_info *debug, uint64_t address, uint64_t size)
{
	put_word(debug->image, &debug->info, address);
	put_u32(debug->image, &debug->info, size);
}

static void put_declaration(struct debug_info *debug, enum abbreviation kind,
			    const struct function *function)
{
	put_uleb(&debug->info, kind);
	put_string(&debug->info, function->name);
	put_string(&debug->info, function->symbol);
	put_place(debug, function);
}

/* Puts the calls from number @i on that are inlined into @caller; gives the
 * next. */
static size_t put_calls(struct debug_info *debug, const struct function *symbol,
			const struct function *caller, size_t i,
			const size_t *origins)
{
	while (i < symbol->nr_inlines &&
	       symbol->inlines[i].depth > caller->depth) {
		const struct function *call = &symbol->inlines[i];

		put_uleb(&debug->info, ABBREV_INLINED_CALL);
		put_u32(debug->image, &debug->info, origins[i]);
		put_place(debug, caller);
		put_range(debug,
			  function_address(debug->image, symbol) + call->offset,
			  call->size);
		i = put_calls(debug, symbol, call, i + 1, origins);
	}
	put_uleb(&debug->info, ABBREV_END);
	return i;
}

static void put_entries(struct debug_info *debug, const struct function *symbol)
{
	size_t *origins = arena_alloc(&debug->arena, symbol->nr_inlines,
				      sizeof(*origins));

	if (!origins) {
		debug->out_of_memory = true;
		return;
	}
	for (size_t i = 0; i < symbol->nr_inlines; i++) {
		origins[i] = debug->info.len - debug->unit_at;
		put_declaration(debug, ABBREV_INLINE_FUNCTION,
				&symbol->inlines[i]);
		sink_char(&debug->info, DW_INL_inlined);
	}
	put_declaration(debug, ABBREV_FUNCTION, symbol);
	put_range(debug, function_address(debug->image, symbol), symbol->size);
	put_calls(debug, symbol, symbol, 0, origins);
}

/* The line program's registers. */
struct row {
	uint64_t offset;
	uint32_t line;
};

static void advance(struct sink *rows, struct row *row, uint64_t offset)
{
	sink_char(rows, DW_LNS_advance_pc);
	put_uleb(rows, offset - row->offset);
	row->offset = offset;
}

static void put_row(struct debug_info *debug, struct row *row, uint64_t offset,
		    const struct function *function)
{
	advance(&debug->rows, row, offset);
	sink_char(&debug->rows, DW_LNS_set_file);
	put_uleb(&debug->rows, file_number(debug, function->file));
	sink_char(&debug->rows, DW_LNS_advance_line);
	put_sleb(&debug->rows, (int64_t)function->line - row->line);
	sink_char(&debug->rows, DW_LNS_copy);
	row->line = function->line;
}

static void put_extended(struct sink *rows, uint8_t opcode,
			 size_t operand_bytes)
{
	sink_char(rows, 0);
	put_uleb(rows, 1 + operand_bytes);
	sink_char(rows, (char)opcode);
}

static void put_sequence(struct debug_info *debug,
			 const struct function *symbol)
{
	const struct image *image = debug->image;
	struct row row = { .line = 1 };
	uint64_t end = symbol->size;

	put_extended(&debug->rows, DW_LNE_set_address,
		     arch_word_bytes(image->arch));
	put_word(image, &debug->rows, function_address(image, symbol));
	put_row(debug, &row, 0, symbol);
	for (size_t i = 0; i < symbol->nr_inlines; i++) {
		put_row(debug, &row, symbol->inlines[i].offset,
			&symbol->inlines[i]);
		end = symbol->inlines[i].offset + symbol->inlines[i].size;
	}
	if (end < symbol->size)
		put_row(debug, &row, end, symbol);
	advance(&debug->rows, &row, symbol->size);
	put_extended(&debug->rows, DW_LNE_end_sequence, 0);
}

static void put_line_table(struct debug_info *debug)
{
	static const uint8_t parameters[] = {
		/* Bytes and operations in an instruction; rows are statements. */
		1,
		1,
		true,
		/* The base and range of special opcodes, and the first of them.
		 */
		(uint8_t)-5,
		14,
		13,
		/* How many operands each standard opcode has. */
		0,
		1,
		1,
		1,
		1,
		0,
		0,
		0,
		1,
		0,
		0,
		1,
		/* There is no directory but the unit's. */
		0,
	};
	struct sink *out = &debug->line;
	const size_t start = begin_length(out);
	size_t header;

	sink_uint(out, 2, debug->image->arch->big, DWARF_VERSION);
	header = begin_length(out);
	sink_bytes(out, parameters, sizeof(parameters));
	for (size_t i = 0; i < debug->nr_files; i++) {
		put_string(out, debug->files[i]);
		/* Its directory, time and size are not known. */
		sink_fill(out, 0, 3);
	}
	put_string(out, "");
	end_length(debug->image, out, header);
	sink_bytes(out, debug->rows.data, debug->rows.len);
	end_length(debug->image, out, start);
}

static void put_address_range(struct debug_info *debug,
			      const struct elf_range *code)
{
	const struct image *image = debug->image;
	struct sink *out = &debug->aranges;
	const size_t start = begin_length(out);

	sink_uint(out, 2, image->arch->big, ARANGES_VERSION);
	put_u32(image, out, debug->unit_at);
	sink_char(out, (char)arch_word_bytes(image->arch));
	/* No segment selectors, then padding to 16 bytes. */
	sink_fill(out, 0, 5);
	put_word(image, out, code->address);
	put_word(image, out, code->size);
	sink_fill(out, 0, 2 * arch_word_bytes(image->arch));
	end_length(image, out, start);
}

/* Takes the functions from number @i on that share a section; gives the next. */
static size_t put_unit(struct debug_info *debug, size_t i)
{
	const struct image *image = debug->image;
	const struct function *const *functions = image->by_address.list;
	const enum section_id section = functions[i]->section;
	size_t start;

	debug->unit_at = debug->info.len;
	start = begin_length(&debug->info);
	sink_uint(&debug->info, 2, image->arch->big, DWARF_VERSION);
	put_u32(image, &debug->info, 0);
	sink_char(&debug->info, (char)arch_word_bytes(image->arch));
	put_uleb(&debug->info, ABBREV_UNIT);
	put_string(&debug->info, functions[i]->file);
	put_string(&debug->info, DIRECTORY);
	sink_char(&debug->info, DW_LANG_C_plus_plus);
	put_u32(image, &debug->info, debug->line.len);
	put_range(debug, image->sections[section].address,
		  image->sections[section].size);
	debug->rows.len = 0;
	for (; i < image->by_address.count && functions[i]->section == section;
	     i++) {
		put_entries(debug, functions[i]);
		put_sequence(debug, functions[i]);
	}
	put_uleb(&debug->info, ABBREV_END);
	end_length(image, &debug->info, start);
	put_line_table(debug);
	put_address_range(debug, &image->sections[section]);
	return i;
}

/* @member is the offset of the wanted part in struct debug_info. */
static void put_part(const struct image *image, size_t member, struct sink *out)
{
	struct debug_info debug = { .image = image };
	const struct sink *part =
		(const struct sink *)((const char *)&debug + member);
	struct sink *const sinks[] = { &debug.info, &debug.line, &debug.aranges,
				       &debug.rows };

	for (size_t i = 0; i < image->by_address.count;) {
		if (image->by_address.list[i]->section == ELF_PLT)
			i++;
		else
			i = put_unit(&debug, i);
	}
	sink_bytes(out, part->data, part->len);
	for (size_t i = 0; i < ARRAY_SIZE(sinks); i++) {
		debug.out_of_memory |= sinks[i]->error != 0;
		sink_release(sinks[i]);
	}
	if (debug.out_of_memory)
		out->error = ENOMEM;
	names_release(&debug.file_numbers);
	arena_release(&debug.arena);
}

void put_debug_info(const struct elf_output *output, struct sink *out)
{
	put_part(output->image, offsetof(struct debug_info, info), out);
}

void put_debug_line(const struct elf_output *output, struct sink *out)
{
	put_part(output->image, offsetof(struct debug_info, line), out);
}

void put_debug_aranges(const struct elf_output *output, struct sink *out)
{
	put_part(output->image, offsetof(struct debug_info, aranges), out);
}
