#include "scrub/relocate.h"

#include <stdlib.h>

#include "base/text.h"

#define PAGE_MASK UINT64_C(0xfff)
#define GAP_BYTES UINT64_C(0x10000)
/* Every open-ended map gets this length, which no kernel's code exceeds. */
#define OPEN_ENDED_BYTES (128 * MIB)

static const uint64_t bases[SIDES] = {
	[SIDE_USER] = 0x10000000,
	[SIDE_KERNEL] = UINT64_C(0xffff800000000000),
	[SIDE_GUEST] = UINT64_C(0xffffc00000000000),
};

struct mapping {
	struct region region;
	enum side side;
	bool is_kernel_text;
	bool is_open_ended;
};

enum side side_of_record(const struct record *record)
{
	if ((record->misc & MISC_CPUMODE) == MISC_GUEST_KERNEL)
		return SIDE_GUEST;
	if (record_in_kernel(record) || record->type == RECORD_KSYMBOL ||
	    record->type == RECORD_TEXT_POKE)
		return SIDE_KERNEL;
	return SIDE_USER;
}

enum side side_of_marker(uint64_t marker)
{
	if (marker == CONTEXT_GUEST_KERNEL)
		return SIDE_GUEST;
	return marker == CONTEXT_KERNEL ? SIDE_KERNEL : SIDE_USER;
}

static bool names_kernel_text(const struct record *record)
{
	const char *name = record_text(record, "filename");

	return has_prefix(name, KERNEL_MAP_PREFIX) ||
	       has_prefix(name, GUEST_KERNEL_MAP_PREFIX);
}

/* Older perfs stretch the kernel's last map to the end of the address space. */
static bool is_stretched(const struct mapping *mapping)
{
	const struct region *region = &mapping->region;

	if (mapping->side == SIDE_USER)
		return region->end == UINT64_MAX;
	return region->end - region->start > OPEN_ENDED_BYTES ||
	       (region->end | PAGE_MASK) == UINT64_MAX ||
	       (region->end | PAGE_MASK) == UINT32_MAX;
}

/* Old perfs map the kernel from 0, or from its slide; pgoff is its true start. */
static void find_kernel_text(const struct record *record, struct region *region)
{
	const uint64_t text = record_num(record, "pgoff");

	if (!region->end)
		region->end = UINT64_MAX;
	if (text > region->start && text < region->end)
		region->origin = text;
}

static bool find_mapping(const struct record *record, struct mapping *mapping)
{
	const bool is_ksymbol = record_is(record, RECORD_KSYMBOL);
	struct region *region = &mapping->region;

	if (!is_ksymbol && !record_is_mapping(record))
		return false;
	*mapping =
		(struct mapping){ .side = side_of_record(record),
				  .is_kernel_text = !is_ksymbol &&
						    names_kernel_text(record) };
	region->start = record_num(record, is_ksymbol ? "addr" : "start");
	region->origin = region->start;
	region->end = add_capped(region->start, record_num(record, "len"));
	if (mapping->is_kernel_text)
		find_kernel_text(record, region);
	/* The kernel's map may end where the modules start, which is known. */
	mapping->is_open_ended = mapping->is_kernel_text ||
				 is_stretched(mapping);
	return true;
}

int relocation_add(struct relocation *relocation, const struct record *record,
		   struct diag *diag)
{
	struct regions *regions;
	struct mapping mapping;

	if (!find_mapping(record, &mapping))
		return 0;
	regions = mapping.is_open_ended ? relocation->open_ended :
					  relocation->bounded;
	regions += mapping.side;
	regions->list = arena_grow(&relocation->arena, regions->list,
				   regions->count, sizeof(mapping.region));
	if (!regions->list)
		return fail_memory(diag);
	regions->list[regions->count++] = mapping.region;
	return 0;
}

static int compare_regions(const void *left, const void *right)
{
	const struct region *a = left, *b = right;

	if (a->start != b->start)
		return a->start < b->start ? -1 : 1;
	return (a->origin > b->origin) - (a->origin < b->origin);
}

/* Regions that start together become one, and so do bounded ones that overlap. */
static void merge(struct regions *regions, bool are_bounded)
{
	struct region *list = regions->list;
	size_t last = 0;

	if (!regions->count)
		return;
	qsort(list, regions->count, sizeof(*list), compare_regions);
	for (size_t i = 1; i < regions->count; i++) {
		if (list[i].start == list[last].start ||
		    (are_bounded && list[i].start < list[last].end))
			list[last].end = max_u64(list[last].end, list[i].end);
		else
			list[++last] = list[i];
	}
	regions->count = last + 1;
}

/* Puts the regions one after the other from @base, and returns where they end. */
static uint64_t pack(struct regions *regions, bool are_bounded, uint64_t base)
{
	merge(regions, are_bounded);
	for (size_t i = 0; i < regions->count; i++) {
		struct region *region = &regions->list[i];
		const uint64_t size = are_bounded ?
					      region->end - region->start :
					      OPEN_ENDED_BYTES;

		region->new_origin = base + (region->origin & PAGE_MASK);
		base = align_up(region->new_origin + size, GAP_BYTES) +
		       GAP_BYTES;
	}
	return base;
}

void relocation_settle(struct relocation *relocation)
{
	for (enum side side = 0; side < SIDES; side++)
		pack(&relocation->bounded[side], true,
		     pack(&relocation->open_ended[side], false, bases[side]));
}

/* The last region that starts at or before @address, or NULL. */
static const struct region *region_before(const struct regions *regions,
					  uint64_t address)
{
	size_t low = 0, high = regions->count;

	while (low < high) {
		const size_t middle = low + (high - low) / 2;

		if (regions->list[middle].start <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low ? &regions->list[low - 1] : NULL;
}

static uint64_t move(const struct relocation *relocation, enum side side,
		     uint64_t address)
{
	const struct region *region =
		region_before(&relocation->bounded[side], address);

	if (region && address < region->end)
		return region->new_origin + (address - region->origin);
	region = region_before(&relocation->open_ended[side], address);
	if (!region || address >= region->end)
		return 0;
	/* Its distance from a fixed address would give the origin away. */
	if (address - region->origin >= OPEN_ENDED_BYTES)
		return region->new_origin;
	return region->new_origin + (address - region->origin);
}

uint64_t relocate(const struct relocation *relocation, enum side likely,
		  uint64_t address)
{
	uint64_t moved;

	/* 0 stands for no address, even where an old kernel map covers it. */
	if (!address)
		return 0;
	moved = move(relocation, likely, address);
	for (enum side side = 0; side < SIDES && !moved; side++)
		moved = move(relocation, side, address);
	return moved;
}

/* For anything but a user's file, pgoff is an address again. */
static bool pgoff_is_offset(const struct record *record, enum side side)
{
	const char *name = record_text(record, "filename");

	return side == SIDE_USER && name[0] == '/' && name[1] != '/' &&
	       record_num(record, "pgoff") <= UINT32_MAX;
}

const struct value *relocate_mapping(const struct relocation *relocation,
				     const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct regions *regions;
	const struct region *region;
	struct mapping mapping;
	uint64_t start;

	if (!find_mapping(record, &mapping))
		return NULL;
	regions = mapping.is_open_ended ? relocation->open_ended :
					  relocation->bounded;
	region = region_before(&regions[mapping.side], mapping.region.start);
	/* The file may have changed since its mappings were noted. */
	start = region ? region->new_origin +
				 (mapping.region.start - region->start) :
			 0;
	if (mapping.is_open_ended)
		scope_set(&body, "len", OPEN_ENDED_BYTES);
	if (record->type == RECORD_KSYMBOL) {
		scope_set(&body, "addr", start);
		return scope_find(&body, "addr");
	}
	scope_set(&body, "start", start);
	if (mapping.is_kernel_text)
		scope_set(&body, "pgoff", start);
	else if (!pgoff_is_offset(record, mapping.side))
		scope_set(&body, "pgoff", 0);
	return scope_find(&body, "start");
}
