/* Finding the sections of a file whose header is wrong about them. */
#include "describe/mend.h"

#define MAP_WORDS (FEATURE_NUMBERS / 64)
/* Later sections are not checked against each other. */
#define MOST_TAKEN 1024
#define MOST_JUDGED_ATTRS 64
#define NOT_FOUND 0

/* The parts of the file that are accounted for so far. */
struct outline {
	struct mender *mender;
	uint64_t header_size;
	struct extent taken[MOST_TAKEN];
	size_t nr_taken;
};

struct attrs {
	uint64_t entry_size;
	struct extent extent;
};

static uint64_t end_of(struct extent extent)
{
	return extent.offset + extent.size;
}

static struct extent get_extent(struct mender *mender, uint64_t at)
{
	return (struct extent){ .offset = mender_get(mender, at, 8),
				.size = mender_get(mender, at + 8, 8) };
}

static bool is_free(const struct outline *outline, struct extent extent)
{
	const uint64_t size = outline->mender->size;

	if (extent.offset > size || extent.size > size - extent.offset)
		return false;
	for (size_t i = 0; i < outline->nr_taken; i++) {
		if (extent.offset < end_of(outline->taken[i]) &&
		    outline->taken[i].offset < end_of(extent))
			return false;
	}
	return true;
}

/* From @offset up to the next section, or to the end of the file. */
static uint64_t room_at(const struct outline *outline, uint64_t offset)
{
	uint64_t end = outline->mender->size;

	for (size_t i = 0; i < outline->nr_taken; i++) {
		if (outline->taken[i].offset >= offset)
			end = min_u64(end, outline->taken[i].offset);
	}
	return end > offset ? end - offset : 0;
}

static void take(struct outline *outline, struct extent extent)
{
	if (extent.size && outline->nr_taken < MOST_TAKEN)
		outline->taken[outline->nr_taken++] = extent;
}

static void set_extent(struct outline *outline, uint64_t at,
		       struct extent extent)
{
	mender_set(outline->mender, at, 8, extent.offset);
	mender_set(outline->mender, at + 8, 8, extent.size);
	take(outline, extent);
}

/* One of a row of sections, which usually follow each other. */
struct neighbours {
	/* Where the one before ends. */
	uint64_t start;
	/* Where the next one says that it starts, or 0. */
	uint64_t next;
	/* Its size is a multiple of this. */
	uint64_t unit;
};

/* Mends the offset and size that are stored at @at, and returns the end. */
static uint64_t mend_section(struct outline *outline, uint64_t at,
			     struct neighbours around)
{
	const struct extent stated = get_extent(outline->mender, at);
	const uint64_t offsets[] = { stated.offset, around.start };
	/* It would swallow the next one. */
	const bool is_too_long = around.next > stated.offset &&
				 around.next - stated.offset < stated.size;

	if (!stated.size)
		return around.start;
	for (size_t i = 0; i < 2 * ARRAY_SIZE(offsets); i++) {
		struct extent extent = { .offset = offsets[i % 2],
					 .size = stated.size };

		if (i >= ARRAY_SIZE(offsets))
			extent.size = room_at(outline, extent.offset);
		if (i >= ARRAY_SIZE(offsets) && around.next >= extent.offset)
			extent.size = min_u64(extent.size,
					      around.next - extent.offset);
		if ((!i && is_too_long) || !extent.size ||
		    extent.size % around.unit || !is_free(outline, extent))
			continue;
		set_extent(outline, at, extent);
		return end_of(extent);
	}
	set_extent(outline, at, (struct extent){ .offset = around.start });
	return around.start;
}

/* An entry scores if its attr has the size and its ids lie in the file. */
static int judge_attrs(struct outline *outline, struct attrs attrs)
{
	const uint64_t attr_size = attrs.entry_size - SECTION_BYTES;
	uint64_t at = attrs.extent.offset;
	int score = 0;

	if (!is_attr_size(attr_size) || !attrs.extent.size ||
	    attrs.extent.size % attrs.entry_size ||
	    !is_free(outline, attrs.extent))
		return INT_MIN / 2;
	for (size_t i = 0; i < MOST_JUDGED_ATTRS && at < end_of(attrs.extent);
	     i++, at += attrs.entry_size) {
		const struct extent ids =
			get_extent(outline->mender, at + attr_size);

		score -= 4;
		if (get_attr_size(outline->mender, at) == attr_size)
			score += 4;
		if (ids.size && ids.size % 8 == 0 && is_free(outline, ids))
			score += 4;
	}
	return score;
}

/* Of two guesses that look alike, the one with more stated numbers wins. */
static struct attrs find_attrs(struct outline *outline)
{
	struct mender *mender = outline->mender;
	const struct attrs stated = {
		.entry_size = mender_get(mender, header_at(FILE_ATTR_SIZE), 8),
		.extent = get_extent(mender, header_at(FILE_ATTRS_OFFSET))
	};
	const uint64_t types =
		mender_get(mender, header_at(FILE_EVENT_TYPES_OFFSET), 8);
	const uint64_t data =
		mender_get(mender, header_at(FILE_DATA_OFFSET), 8);
	const uint64_t end = types && types < data ? types : data;
	const uint64_t offsets[] = { stated.extent.offset,
				     end - stated.extent.size,
				     data - stated.extent.size,
				     outline->header_size };
	struct attrs best = { 0 };
	int best_score = INT_MIN / 4;

	for (size_t i = 0; i < 2 * 3 * ARRAY_SIZE(offsets); i++) {
		const uint64_t offset = offsets[i / 6];
		const uint64_t entry_size =
			i / 3 % 2 ?
				get_attr_size(mender, offset) + SECTION_BYTES :
				stated.entry_size;
		const uint64_t sizes[] = { stated.extent.size, end - offset,
					   entry_size };
		const struct attrs guess = {
			.entry_size = entry_size,
			.extent = { .offset = offset, .size = sizes[i % 3] }
		};
		const int score = judge_attrs(outline, guess) +
				  (offset == stated.extent.offset) +
				  (entry_size == stated.entry_size) +
				  (guess.extent.size == stated.extent.size);

		if (score > best_score) {
			best = guess;
			best_score = score;
		}
	}
	return best;
}

static void mend_entries(struct outline *outline, struct attrs attrs)
{
	struct mender *mender = outline->mender;
	const uint64_t attr_size = attrs.entry_size - SECTION_BYTES;
	const uint64_t end = end_of(attrs.extent);
	struct neighbours around = { .start = outline->header_size, .unit = 8 };

	if (attrs.extent.offset == outline->header_size)
		around.start = end;
	for (uint64_t at = attrs.extent.offset; at < end;
	     at += attrs.entry_size) {
		const uint64_t next = at + attrs.entry_size;

		if (get_attr_size(mender, at) != attr_size)
			mender_set(mender, attr_size_at(at), 4, attr_size);
		around.next = 0;
		if (next < end)
			around.next = mender_get(mender, next + attr_size, 8);
		around.start = mend_section(outline, at + attr_size, around);
	}
}

static uint64_t map_word_at(size_t word)
{
	return header_at(FILE_FEATURES) + 8 * word;
}

static uint64_t count_features(const struct outline *outline)
{
	uint64_t count = 0;

	if (outline->header_size != FILE_HEADER_BYTES)
		return 0;
	for (size_t word = 0; word < MAP_WORDS; word++)
		count += (uint64_t)__builtin_popcountll(
			mender_get(outline->mender, map_word_at(word), 8));
	return count;
}

static void drop_last_features(struct mender *mender, uint64_t count)
{
	for (size_t word = MAP_WORDS; word-- > 0;) {
		uint64_t bits = mender_get(mender, map_word_at(word), 8);

		for (; bits && count; count--)
			bits &= ~BIT(63 - __builtin_clzll(bits));
		mender_set(mender, map_word_at(word), 8, bits);
	}
}

/*
 * The first feature follows the table, so its offset tells how many entries a
 * table at @at has room for. Returns 0 if there seems to be no table.
 */
static uint64_t table_room(struct mender *mender, uint64_t at)
{
	const uint64_t size = mender_get(mender, at, 8) - at;

	if (size % SECTION_BYTES || size / SECTION_BYTES > FEATURE_NUMBERS)
		return 0;
	return size / SECTION_BYTES;
}

static bool entries_follow(struct mender *mender, uint64_t at)
{
	const uint64_t end = end_of(get_extent(mender, at));

	return end == mender->size ||
	       end == mender_get(mender, at + SECTION_BYTES, 8);
}

static uint64_t find_table(struct mender *mender, uint64_t from, uint64_t least,
			   uint64_t most)
{
	for (uint64_t at = from; at < mender->size && !mender->failed; at++) {
		const uint64_t room = table_room(mender, at);

		if (room >= least && room <= most && entries_follow(mender, at))
			return at;
	}
	return NOT_FOUND;
}

static uint64_t find_data_offset(struct outline *outline, uint64_t after_attrs)
{
	struct mender *mender = outline->mender;
	const uint64_t stated =
		mender_get(mender, header_at(FILE_DATA_OFFSET), 8);
	const struct extent types =
		get_extent(mender, header_at(FILE_EVENT_TYPES_OFFSET));
	uint64_t guess = after_attrs;

	if (types.offset == after_attrs && is_free(outline, types))
		guess = end_of(types);
	if (stated < outline->header_size ||
	    !is_free(outline, (struct extent){ .offset = stated }))
		return guess;
	if (!records_start_at(mender, stated, mender->size) &&
	    records_start_at(mender, guess, mender->size))
		return guess;
	return stated;
}

static uint64_t find_data_size(struct outline *outline, uint64_t offset)
{
	struct mender *mender = outline->mender;
	const struct extent stated = {
		.offset = offset,
		.size = mender_get(mender, header_at(FILE_DATA_SIZE), 8)
	};
	const uint64_t count = count_features(outline);
	const uint64_t room = room_at(outline, offset);
	const bool is_possible = stated.size && stated.size <= room;
	uint64_t table = NOT_FOUND;

	if (count && table_room(mender, end_of(stated)) == count &&
	    stated.size <= room)
		return stated.size;
	/* perf leaves room for the features that it then fails to write. */
	if (count)
		table = find_table(mender, offset, count,
				   is_possible ? count : FEATURE_NUMBERS);
	if (table != NOT_FOUND && table - offset <= room)
		return table - offset;
	return is_possible ? stated.size : room;
}

/* Returns where the feature table starts. One that is cut off is made anew. */
static uint64_t mend_data(struct outline *outline, uint64_t after_attrs)
{
	struct mender *mender = outline->mender;
	struct extent data = { .offset =
				       find_data_offset(outline, after_attrs) };
	uint64_t table, room, count = count_features(outline);

	data.size = find_data_size(outline, data.offset);
	set_extent(outline, header_at(FILE_DATA_OFFSET), data);
	table = end_of(data);
	room = table_room(mender, table);
	if (room && room < count && entries_follow(mender, table)) {
		drop_last_features(mender, count - room);
		count = room;
	}
	mender_grow(mender, table + count * SECTION_BYTES);
	take(outline,
	     (struct extent){ .offset = table, .size = count * SECTION_BYTES });
	return table;
}

static void mend_features(struct outline *outline, uint64_t table,
			  uint64_t file_end)
{
	const uint64_t end = table + count_features(outline) * SECTION_BYTES;
	struct neighbours around = { .start = end, .unit = 1 };

	for (uint64_t at = table; at < end; at += SECTION_BYTES) {
		const uint64_t next = at + SECTION_BYTES;

		if (at >= file_end)
			mender_set(outline->mender, at, 8, end);
		around.next =
			next < end ? mender_get(outline->mender, next, 8) : 0;
		around.start = mend_section(outline, at, around);
	}
}

void mend_sections(struct mender *mender, uint64_t header_size)
{
	struct outline outline = { .mender = mender,
				   .header_size = header_size };
	const uint64_t file_end = mender->size;
	struct attrs attrs;
	uint64_t table;

	take(&outline, (struct extent){ .size = header_size });
	attrs = find_attrs(&outline);
	if (!attrs.entry_size)
		return;
	mender_set(mender, header_at(FILE_ATTR_SIZE), 8, attrs.entry_size);
	set_extent(&outline, header_at(FILE_ATTRS_OFFSET), attrs.extent);
	table = mend_data(&outline, end_of(attrs.extent));
	mend_entries(&outline, attrs);
	mend_section(&outline, header_at(FILE_EVENT_TYPES_OFFSET),
		     (struct neighbours){ .start = end_of(attrs.extent),
					  .unit = 1 });
	mend_features(&outline, table, file_end);
}
