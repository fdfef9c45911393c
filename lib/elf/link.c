/* Laying an image out in the way of one linker or another. */
#include <inttypes.h>
#include <stdlib.h>

#include "elf/sections.h"

#define MOST_SEGMENTS 5
#define LARGE_PAGE_BYTES 0x10000
/* A second code segment is at least this far from the start. */
#define FAR_BYTES (2 * MIB)

/* Sets of sections that stay together. */
#define NOTE BIT(ELF_NOTE)
#define TABLES                                                                 \
	(BIT(ELF_INTERP) | BIT(ELF_HASH) | BIT(ELF_DYNSYM) | BIT(ELF_DYNSTR) | \
	 BIT(ELF_REL_PLT) | BIT(ELF_RELA_PLT))
#define CODE (BIT(ELF_PLT) | BIT(ELF_TEXT))
#define HOT_CODE BIT(ELF_HOT_TEXT)
#define UNWIND (BIT(ELF_EH_FRAME_HDR) | BIT(ELF_EH_FRAME))
#define DATA (BIT(ELF_DYNAMIC) | BIT(ELF_GOT_PLT))

enum segment_start {
	/* At the file's first byte. */
	START_WITH_HEADERS,
	START_AFTER_HEADERS,
	START_ON_NEW_PAGE,
	/* On the same page of the file, and so on another one of memory. */
	START_ON_SHARED_PAGE,
	START_FAR_AWAY,
};

struct segment_plan {
	enum segment_start start;
	uint32_t flags;
	uint64_t sections;
};

struct link_plan {
	uint64_t page_bytes;
	struct segment_plan segments[MOST_SEGMENTS];
};

static const struct link_plan plans[] = {
	[LINK_LD] = { ELF_PAGE_BYTES,
		      { { START_WITH_HEADERS, PF_R, NOTE | TABLES },
			{ START_ON_NEW_PAGE, PF_R | PF_X, CODE },
			{ START_ON_NEW_PAGE, PF_R, UNWIND },
			{ START_ON_SHARED_PAGE, PF_R | PF_W, DATA } } },
	[LINK_LLD] = { ELF_PAGE_BYTES,
		       { { START_WITH_HEADERS, PF_R, NOTE | TABLES | UNWIND },
			 { START_ON_SHARED_PAGE, PF_R | PF_X, CODE },
			 { START_ON_SHARED_PAGE, PF_R | PF_W, DATA } } },
	[LINK_LD_64K] = { LARGE_PAGE_BYTES,
			  { { START_WITH_HEADERS, PF_R | PF_X,
			      NOTE | TABLES | CODE | UNWIND },
			    { START_ON_SHARED_PAGE, PF_R | PF_W, DATA } } },
	[LINK_LLD_64K] = { LARGE_PAGE_BYTES,
			   { { START_WITH_HEADERS, PF_R,
			       NOTE | TABLES | UNWIND },
			     { START_ON_SHARED_PAGE, PF_R | PF_X, CODE },
			     { START_ON_SHARED_PAGE, PF_R | PF_W, DATA } } },
	[LINK_TWO_SEGMENTS] = { ELF_PAGE_BYTES,
				{ { START_WITH_HEADERS, PF_R, NOTE | TABLES },
				  { START_ON_NEW_PAGE, PF_R | PF_X, CODE },
				  { START_ON_NEW_PAGE, PF_R, UNWIND },
				  { START_ON_SHARED_PAGE, PF_R | PF_W, DATA },
				  { START_FAR_AWAY, PF_R | PF_X, HOT_CODE } } },
	[LINK_JITTED] = { 16,
			  { { START_AFTER_HEADERS, PF_R | PF_X, CODE },
			    { START_AFTER_HEADERS, 0, NOTE } } },
	[LINK_VDSO] = { ELF_PAGE_BYTES,
			{ { START_WITH_HEADERS, PF_R | PF_X,
			    NOTE | TABLES | CODE | UNWIND } } },
	[LINK_KERNEL] = { ELF_PAGE_BYTES,
			  { { START_ON_NEW_PAGE, PF_R | PF_X, CODE },
			    { START_ON_NEW_PAGE, PF_R, NOTE } } },
	[LINK_MODULE] = { 16,
			  { { START_AFTER_HEADERS, PF_R | PF_X, CODE },
			    { START_AFTER_HEADERS, 0, NOTE } } },
};

const struct pointing_header pointing_headers[POINTING_HEADERS] = {
	{ ELF_INTERP, PT_INTERP, PF_R },
	{ ELF_DYNAMIC, PT_DYNAMIC, PF_R | PF_W },
	{ ELF_NOTE, PT_NOTE, PF_R },
	{ ELF_EH_FRAME_HDR, PT_GNU_EH_FRAME, PF_R },
};

static bool add_to_list(struct function_list *functions,
			const struct function *function, struct arena *arena)
{
	functions->list = arena_grow(arena, functions->list, functions->count,
				     sizeof(void *));
	if (functions->list)
		functions->list[functions->count++] = function;
	return functions->list != NULL;
}

static bool list_symbols(struct image *image, struct arena *arena)
{
	for (unsigned int pass = 0; pass < 2; pass++) {
		for (size_t i = 0; i < image->nr_functions; i++) {
			const struct function *function = &image->functions[i];
			const bool is_import = function->section == ELF_PLT;
			const bool is_export = !is_import &&
					       !function->is_local &&
					       image->exports;

			if (!is_import && function->is_local == !pass &&
			    !add_to_list(&image->symtab, function, arena))
				return false;
			if ((pass ? is_export : is_import) &&
			    !add_to_list(&image->dynsym, function, arena))
				return false;
		}
	}
	return true;
}

static int compare_places(const void *left, const void *right)
{
	const struct function *a = *(const struct function *const *)left,
			      *b = *(const struct function *const *)right;

	if (a->section != b->section)
		return a->section < b->section ? -1 : 1;
	if (a->offset != b->offset)
		return a->offset < b->offset ? -1 : 1;
	return a < b ? -1 : 1;
}

static bool list_by_address(struct image *image, struct arena *arena)
{
	const struct function **list =
		arena_alloc(arena, image->nr_functions, sizeof(void *));
	const struct function *last = NULL;

	if (!list)
		return false;
	for (size_t i = 0; i < image->nr_functions; i++)
		list[i] = &image->functions[i];
	qsort(list, image->nr_functions, sizeof(void *), compare_places);
	image->by_address.list = list;
	for (size_t i = 0; i < image->nr_functions; i++) {
		const bool overlaps =
			last && last->section == list[i]->section &&
			last->offset + last->size > list[i]->offset;

		if (list[i]->size && !overlaps)
			last = list[image->by_address.count++] = list[i];
	}
	return true;
}

/* Every other function goes to the second segment, so that calls cross over. */
static void split_code(struct image *image)
{
	bool is_hot = false;

	for (size_t i = 0; i < image->nr_functions; i++) {
		struct function *function = &image->functions[i];

		if (function->section != ELF_TEXT)
			continue;
		if (is_hot)
			function->section = ELF_HOT_TEXT;
		is_hot = !is_hot;
	}
}

static bool measure(struct image *image, enum section_id section)
{
	const struct section_type *type = &section_types[section];
	const struct elf_output output = { .image = image };
	struct sink bytes = { 0 };
	bool done;

	if (!type->put) {
		image->sections[section].size =
			type->count(image, section) *
			entry_bytes(image->arch, type->entry);
		return true;
	}
	type->put(&output, &bytes);
	image->sections[section].size = bytes.len;
	done = !bytes.error;
	sink_release(&bytes);
	return done;
}

static bool is_empty(const struct image *image, const struct segment_plan *plan)
{
	for (enum section_id section = 0; section < ELF_SECTIONS; section++) {
		if ((plan->sections & BIT(section)) &&
		    image->sections[section].size)
			return false;
	}
	return true;
}

size_t count_program_headers(const struct image *image, size_t nr_segments)
{
	if (image->layout == LINK_MODULE)
		return 0;
	if (image->layout == LINK_JITTED)
		return nr_segments;
	for (size_t i = 0; i < POINTING_HEADERS; i++)
		nr_segments +=
			image->sections[pointing_headers[i].section].size != 0;
	return nr_segments;
}

/* Where the next section goes, and how far its address is from its offset. */
struct position {
	uint64_t offset;
	uint64_t distance;
};

static void begin_segment(struct position *at, enum segment_start start,
			  uint64_t page_bytes)
{
	if (start == START_ON_NEW_PAGE || start == START_FAR_AWAY)
		at->offset = align_up(at->offset, page_bytes);
	if (start == START_ON_SHARED_PAGE)
		at->distance += page_bytes;
	if (start == START_FAR_AWAY)
		at->distance += FAR_BYTES;
}

static void place_segment(struct image *image, const struct segment_plan *plan,
			  struct position *at)
{
	uint64_t start = plan->start == START_WITH_HEADERS ? 0 : UINT64_MAX;

	begin_segment(at, plan->start, image->alignment);
	for (enum section_id section = 0; section < ELF_SECTIONS; section++) {
		struct elf_range *range = &image->sections[section];
		const uint32_t alignment = section_types[section].alignment;

		if (!(plan->sections & BIT(section)) || !range->size)
			continue;
		range->offset = align_up(
			at->offset,
			alignment ? alignment : arch_word_bytes(image->arch));
		/* The kernel gives a module's sections their addresses. */
		range->address = image->layout == LINK_MODULE ?
					 0 :
					 range->offset + at->distance;
		at->offset = range->offset + range->size;
		start = min_u64(start, range->offset);
	}
	if (plan->flags)
		image->segments[image->nr_segments++] = (struct segment){
			.range = { .offset = start,
				   .address = image->layout == LINK_MODULE ?
						      0 :
						      start + at->distance,
				   .size = at->offset - start },
			.flags = plan->flags
		};
}

static int place_segments(struct image *image, const struct link_plan *plan,
			  struct diag *diag)
{
	struct position at = { .distance = image->base };
	size_t nr_segments = 0;

	for (size_t i = 0; i < MOST_SEGMENTS; i++)
		nr_segments += plan->segments[i].flags &&
			       !is_empty(image, &plan->segments[i]);
	at.offset = entry_bytes(image->arch, ELF_T_EHDR) +
		    count_program_headers(image, nr_segments) *
			    entry_bytes(image->arch, ELF_T_PHDR);
	for (size_t i = 0; i < MOST_SEGMENTS; i++) {
		if (!is_empty(image, &plan->segments[i]))
			place_segment(image, &plan->segments[i], &at);
	}
	if (image->base % image->alignment)
		return fail(diag,
			    "base: found 0x%" PRIx64
			    ", expected a multiple of this layout's 0x%" PRIx64,
			    image->base, image->alignment);
	return 0;
}

int image_link(struct image *image, struct arena *arena, struct diag *diag)
{
	const struct link_plan *plan = &plans[image->layout];
	uint64_t planned = 0;

	elf_version(EV_CURRENT);
	for (size_t i = 0; i < MOST_SEGMENTS; i++)
		planned |= plan->segments[i].sections;
	if (planned & HOT_CODE)
		split_code(image);
	if (!image->arch->unwinds)
		planned &= ~UNWIND;
	image->alignment = plan->page_bytes;
	image->segments =
		arena_alloc(arena, MOST_SEGMENTS, sizeof(*image->segments));
	if (!image->segments || !list_symbols(image, arena) ||
	    !list_by_address(image, arena))
		return fail_memory(diag);
	for (enum section_id section = 0; section < ELF_SECTIONS; section++) {
		if ((planned & BIT(section)) && !measure(image, section))
			return fail_memory(diag);
	}
	return place_segments(image, plan, diag);
}
