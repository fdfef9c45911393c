#include "rewrite/relocate.h"

#include <stdlib.h>

#include "base/text.h"

#define PAGE_MASK UINT64_C(0xfff)
#define USER_BASE UINT64_C(0x10000000)
#define KERNEL_BASE UINT64_C(0xffff800000000000)
#define GAP_BYTES UINT64_C(0x10000)
/* No kernel's code and modules span more. */
#define MOST_KERNEL_BYTES UINT64_C(0x7f000000)

static bool is_in_kernel(const struct record *record)
{
	return record->type == RECORD_KSYMBOL || record_in_kernel(record);
}

static bool region_of(const struct record *record, struct region *region)
{
	const bool is_ksymbol = record_is(record, RECORD_KSYMBOL);
	uint64_t text;

	if (!is_ksymbol && !record_is_mapping(record))
		return false;
	region->start = record_num(record, is_ksymbol ? "addr" : "start");
	if (__builtin_add_overflow(region->start, record_num(record, "len"),
				   &region->end))
		region->end = UINT64_MAX;
	if (!has_prefix(record_text(record, "filename"), KERNEL_MAP_PREFIX))
		return true;
	/*
	 * Old perfs map the kernel from 0 or to the very end; both tell where
	 * it is.
	 */
	text = record_num(record, "pgoff");
	if (!region->start && text < region->end)
		region->start = text;
	if (region->end >= UINT64_MAX - PAGE_MASK ||
	    (region->end | PAGE_MASK) == UINT32_MAX)
		region->end = UINT64_MAX;
	return true;
}

static int compare_regions(const void *left, const void *right)
{
	const struct region *a = left, *b = right;

	return (a->start > b->start) - (a->start < b->start);
}

/* What overlaps, in any process, moves as one; the rest is packed in order. */
static void pack(struct regions *regions, uint64_t base)
{
	struct region *list = regions->list;
	size_t kept = 0;

	if (regions->count)
		qsort(list, regions->count, sizeof(*list), compare_regions);
	for (size_t i = 0; i < regions->count; i++) {
		if (kept && list[i].start < list[kept - 1].end)
			list[kept - 1].end =
				max_u64(list[kept - 1].end, list[i].end);
		else
			list[kept++] = list[i];
	}
	regions->count = kept;
	for (size_t i = 0; i < kept; i++) {
		const uint64_t size = list[i].end == UINT64_MAX ?
					      MOST_KERNEL_BYTES :
					      list[i].end - list[i].start;

		list[i].new_start = base + (list[i].start & PAGE_MASK);
		base = align_up(list[i].new_start + size, GAP_BYTES) +
		       GAP_BYTES;
	}
}

int relocation_plan(struct relocation *relocation,
		    const struct recording *recording, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct reader reader;
	struct record record;
	int result = recording_read(recording, &reader, &quiet);

	while (result >= 0 && (result = reader_next(&reader, &record)) > 0) {
		struct regions *regions = is_in_kernel(&record) ?
						  &relocation->kernel :
						  &relocation->user;
		struct region region = { 0 };

		if (!region_of(&record, &region))
			continue;
		regions->list = arena_grow(&relocation->arena, regions->list,
					   regions->count, sizeof(region));
		if (regions->list)
			regions->list[regions->count++] = region;
		else
			result = fail_memory(&quiet);
	}
	reader_close(&reader);
	if (result == FAILURE)
		return diag_adopt(diag, &quiet, result);
	pack(&relocation->user, USER_BASE);
	pack(&relocation->kernel, KERNEL_BASE);
	return 0;
}

static int compare_to_region(const void *address, const void *candidate)
{
	const struct region *region = candidate;
	const uint64_t wanted = *(const uint64_t *)address;

	return wanted < region->start ?
		       -1 :
		       wanted > region->start && wanted >= region->end;
}

static uint64_t move(const struct regions *regions, uint64_t address)
{
	const struct region *region =
		regions->count ?
			bsearch(&address, regions->list, regions->count,
				sizeof(*region), compare_to_region) :
			NULL;

	if (!region || (region->end == UINT64_MAX &&
			address - region->start >= MOST_KERNEL_BYTES))
		return 0;
	return region->new_start + (address - region->start);
}

uint64_t relocate(const struct relocation *relocation, uint64_t address)
{
	const uint64_t moved = move(&relocation->user, address);

	return moved ? moved : move(&relocation->kernel, address);
}

bool relocate_mapping(const struct relocation *relocation,
		      const struct record *record)
{
	const char *filename;
	struct region region;
	struct scope body;
	uint64_t start;

	if (!region_of(record, &region))
		return false;
	body = record_scope(record);
	filename = scope_text(&body, "filename");
	start = move(is_in_kernel(record) ? &relocation->kernel :
					    &relocation->user,
		     region.start);
	scope_set(&body, record->type == RECORD_KSYMBOL ? "addr" : "start",
		  start);
	scope_set(&body, "len",
		  region.end == UINT64_MAX ? MOST_KERNEL_BYTES :
					     region.end - region.start);
	/* For anything but a user's file, pgoff is an address again. */
	if (has_prefix(filename, KERNEL_MAP_PREFIX))
		scope_set(&body, "pgoff", start);
	else if (is_in_kernel(record) || *filename != '/' ||
		 filename[1] == '/' || scope_num(&body, "pgoff") > UINT32_MAX)
		scope_set(&body, "pgoff", 0);
	return true;
}
