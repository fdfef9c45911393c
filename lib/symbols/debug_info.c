#include "symbols/debug_info.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>

#include "layout/limits.h"

/* A compressed file holds more ranges than it has bytes. */
#define RANGES_PER_FILE_BYTE 4

struct code_unit {
	Dwarf_Die die;
	struct code_unit *next;
	/* @calls is filled when an address first falls into the unit. */
	bool is_indexed;
	struct spans calls;
};

/* Where a walk through a unit's entries stands. */
struct nesting {
	struct inlined_call *caller;
	/* It is inside a function that the linker kept. */
	bool in_code;
	size_t depth;
};

static void warn(struct debug_info *info)
{
	elf_file_warn(info->file, "DWARF");
}

/*
 * Returns how many ranges an entry has, and adds them to @spans unless that is
 * NULL. Linkers move the code that they discard to address 0.
 */
static size_t take_ranges(struct debug_info *info, Dwarf_Die *die,
			  struct spans *spans, void *item)
{
	Dwarf_Addr base, start, end;
	ptrdiff_t at = 0;
	size_t count = 0;

	while (info->ranges_left &&
	       (at = dwarf_ranges(die, at, &base, &start, &end)) > 0) {
		info->ranges_left--;
		if (!start)
			continue;
		count++;
		if (spans)
			spans_add(spans, start, end, item);
	}
	if (at < 0 || !info->ranges_left)
		warn(info);
	return count;
}

static int index_units(struct debug_info *info)
{
	Dwarf_CU *at = NULL;
	Dwarf_Die die;
	int result;

	while (!(result = dwarf_get_units(info->dwarf, at, &at, NULL, NULL,
					  &die, NULL))) {
		struct code_unit *unit =
			arena_alloc(&info->arena, 1, sizeof(*unit));

		if (!unit)
			return fail_memory(info->file->diag);
		*unit = (struct code_unit){ .die = die, .next = info->units };
		info->units = unit;
		if (dwarf_tag(&die) == DW_TAG_invalid)
			warn(info);
		else
			take_ranges(info, &die, &info->units_by_address, unit);
	}
	if (result < 0)
		warn(info);
	return spans_finish(&info->units_by_address, info->file->diag);
}

/*
 * Returns 1 if the DWARF is whole. Left to itself, libdw would open whatever
 * path the file names, and would look outside the root.
 */
static int attach_shared_dwarf(struct debug_info *info,
			       const struct search *search)
{
	const char *name;
	const void *bytes;
	const ssize_t len =
		dwelf_dwarf_gnu_debugaltlink(info->dwarf, &name, &bytes);
	struct build_id id;

	if (len <= 0)
		return 1;
	id = build_id_from(bytes, (uint64_t)len);
	if (search_shared_dwarf(search, info->file, name, &id,
				&info->shared_file))
		return FAILURE;
	if (info->shared_file.elf)
		info->shared = dwarf_begin_elf(info->shared_file.elf,
					       DWARF_C_READ, NULL);
	if (!info->shared) {
		diag_remark(
			search->diag,
			"warning: %s: part of its DWARF is in %s, which cannot be read; no lines or inlined functions are taken from it",
			info->file->path, name);
		return 0;
	}
	dwarf_setalt(info->dwarf, info->shared);
	return 1;
}

int debug_info_open(struct debug_info *info, struct elf_file *file,
		    const struct search *search)
{
	struct elf_section section;
	size_t size = 0;
	int result;

	elf_rawfile(file->elf, &size);
	info->ranges_left =
		min_u64((uint64_t)size * RANGES_PER_FILE_BYTE, SIZE_MAX);
	info->file = file;
	info->dwarf = dwarf_begin_elf(file->elf, DWARF_C_READ, NULL);
	if (!info->dwarf) {
		warn(info);
		return 0;
	}
	/* A file may have only call frame information. */
	if (!elf_section_named(file, ".debug_info", &section) &&
	    !elf_section_named(file, ".zdebug_info", &section))
		return 0;
	result = attach_shared_dwarf(info, search);
	return result > 0 ? index_units(info) : result;
}

void debug_info_release(struct debug_info *info)
{
	for (struct code_unit *unit = info->units; unit; unit = unit->next)
		spans_release(&unit->calls);
	spans_release(&info->units_by_address);
	arena_release(&info->arena);
	dwarf_end(info->dwarf);
	dwarf_end(info->shared);
	elf_file_close(&info->shared_file);
}

struct source_line debug_info_line(struct debug_info *info, uint64_t address)
{
	struct code_unit *unit = spans_find(&info->units_by_address, address);
	struct source_line line = { 0 };
	Dwarf_Lines *lines;
	Dwarf_Line *row;
	size_t count;
	int number;

	if (!unit || !dwarf_hasattr(&unit->die, DW_AT_stmt_list))
		return line;
	if (dwarf_getsrclines(&unit->die, &lines, &count)) {
		warn(info);
		return line;
	}
	row = dwarf_getsrc_die(&unit->die, address);
	if (!row || dwarf_lineno(row, &number))
		return line;
	line.file = dwarf_linesrc(row, NULL, NULL);
	line.number = (uint32_t)number;
	return line;
}

static int enter(struct debug_info *info, struct code_unit *unit,
		 Dwarf_Die *die, struct nesting *nesting)
{
	const int tag = dwarf_tag(die);
	struct inlined_call *call;

	if (tag == DW_TAG_invalid)
		warn(info);
	if (tag == DW_TAG_subprogram) {
		nesting->caller = NULL;
		nesting->in_code = take_ranges(info, die, NULL, NULL);
	}
	if (tag != DW_TAG_inlined_subroutine || !nesting->in_code)
		return 0;
	call = arena_alloc(&info->arena, 1, sizeof(*call));
	if (!call)
		return fail_memory(info->file->diag);
	*call = (struct inlined_call){ .die = *die, .caller = nesting->caller };
	nesting->caller = call;
	take_ranges(info, die, &unit->calls, call);
	return 0;
}

/* A call comes after the one that holds it, and so wins where they overlap. */
static int index_calls(struct debug_info *info, struct code_unit *unit,
		       Dwarf_Die *parent, struct nesting outer)
{
	Dwarf_Die die;
	int result = -1;

	if (++outer.depth <= LIMIT_DWARF_DEPTH)
		result = dwarf_child(parent, &die);
	for (; !result; result = dwarf_siblingof(&die, &die)) {
		struct nesting inner = outer;

		if (diag_check_interrupt(info->file->diag) ||
		    enter(info, unit, &die, &inner) ||
		    index_calls(info, unit, &die, inner))
			return FAILURE;
	}
	if (result < 0)
		warn(info);
	return 0;
}

int debug_info_call(struct debug_info *info, uint64_t address,
		    struct inlined_call **call)
{
	struct code_unit *unit = spans_find(&info->units_by_address, address);

	*call = NULL;
	if (!unit)
		return 0;
	if (!unit->is_indexed &&
	    (index_calls(info, unit, &unit->die, (struct nesting){ 0 }) ||
	     spans_finish(&unit->calls, info->file->diag)))
		return FAILURE;
	unit->is_indexed = true;
	*call = spans_find(&unit->calls, address);
	return 0;
}

const char *inlined_call_name(struct inlined_call *call,
			      struct speller *speller)
{
	static const unsigned int by_preference[] = { DW_AT_linkage_name,
						      DW_AT_MIPS_linkage_name,
						      DW_AT_name };
	const char *name = NULL;
	Dwarf_Attribute found;

	if (call->shown)
		return call->shown;
	for (size_t i = 0; !name && i < ARRAY_SIZE(by_preference); i++)
		name = dwarf_formstring(dwarf_attr_integrate(
			&call->die, by_preference[i], &found));
	call->shown = speller_show(speller, name ? name : "??", "");
	return call->shown;
}

static bool number_of(Dwarf_Die *die, unsigned int name, Dwarf_Word *number)
{
	Dwarf_Attribute found;

	return !dwarf_formudata(dwarf_attr(die, name, &found), number);
}

struct source_line inlined_call_line(struct inlined_call *call)
{
	struct source_line line = { 0 };
	Dwarf_Word file, number;
	Dwarf_Files *files;
	Dwarf_Die unit;

	if (!number_of(&call->die, DW_AT_call_file, &file) ||
	    !dwarf_diecu(&call->die, &unit, NULL, NULL) ||
	    dwarf_getsrcfiles(&unit, &files, NULL))
		return line;
	line.file = dwarf_filesrc(files, file, NULL, NULL);
	if (number_of(&call->die, DW_AT_call_line, &number))
		line.number = (uint32_t)number;
	return line;
}
