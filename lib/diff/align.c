/*
 * Records that occur once on each side are anchors, as in a patience diff. The
 * gaps between them are aligned by edit distance, a bounded table at a time.
 */
#include "diff/align.h"

#include <stdlib.h>
#include <string.h>

/* Pairing costs the records' likeness, which is less than leaving out both. */
#define COST_UNPAIRED 2U
#define COST_NEVER (2 * COST_UNPAIRED + 1)
/* A gap that is too large for the table is taken so many records at a time. */
#define PIECE_RECORDS 128
/* Each call sorts both windows, which a run of short steps would not pay for. */
#define MOST_SHORT_STEPS 4

static const enum likeness anchor_kinds[] = { LIKE_ALL, LIKE_MOMENT };

struct gap {
	size_t from[SIDES];
	size_t to[SIDES];
};

static size_t length(const struct gap *gap, size_t side)
{
	return gap->to[side] - gap->from[side];
}

static bool has_both_sides(const struct gap *gap)
{
	return length(gap, 0) && length(gap, 1);
}

static bool alike(const struct aligner *aligner, size_t first, size_t second,
		  enum likeness likeness)
{
	const uint64_t hash =
		aligner->sides[0].sketches[first].hashes[likeness];

	return hash &&
	       hash == aligner->sides[1].sketches[second].hashes[likeness];
}

static void pair_first(struct aligner *aligner, struct gap *gap)
{
	aligner->partners[gap->from[0]++] = (uint32_t)gap->from[1]++;
}

static uint32_t pair_cost(const struct aligner *aligner, size_t first,
			  size_t second)
{
	for (enum likeness likeness = 0; likeness < LIKENESSES; likeness++) {
		if (alike(aligner, first, second, likeness))
			return likeness;
	}
	return COST_NEVER;
}

/* Cell (i, j) gets the cost of what follows i and j records of the gap. */
static void fill_costs(struct aligner *aligner, const struct gap *gap)
{
	const size_t rows = length(gap, 0), columns = length(gap, 1);

	for (size_t i = rows + 1; i-- > 0;) {
		uint32_t *row = &aligner->costs[i * (columns + 1)];
		const uint32_t *below = row + columns + 1;

		for (size_t j = columns + 1; j-- > 0;) {
			if (i == rows || j == columns) {
				row[j] = COST_UNPAIRED *
					 (uint32_t)(rows - i + columns - j);
				continue;
			}
			row[j] = (uint32_t)min_u64(
				below[j + 1] + pair_cost(aligner,
							 gap->from[0] + i,
							 gap->from[1] + j),
				min_u64(below[j], row[j + 1]) + COST_UNPAIRED);
		}
	}
}

/* Follows the cheapest way through @piece until a side of @gap is at @stop. */
static void follow_costs(struct aligner *aligner, const struct gap *piece,
			 struct gap *gap, const size_t stop[SIDES])
{
	const size_t width = length(piece, 1) + 1;

	fill_costs(aligner, piece);
	while (gap->from[0] < stop[0] && gap->from[1] < stop[1]) {
		const uint32_t *cell =
			&aligner->costs[(gap->from[0] - piece->from[0]) * width +
					gap->from[1] - piece->from[1]];

		if (*cell == cell[width + 1] + pair_cost(aligner, gap->from[0],
							 gap->from[1]))
			pair_first(aligner, gap);
		else if (*cell == cell[width] + COST_UNPAIRED)
			gap->from[0]++;
		else
			gap->from[1]++;
	}
}

/* Only the first half of a piece is trusted, since its end is arbitrary. */
static void take_piece(struct aligner *aligner, struct gap *gap)
{
	struct gap piece = *gap;
	size_t stop[SIDES];

	for (size_t side = 0; side < SIDES; side++) {
		const size_t count = min_u64(length(gap, side), PIECE_RECORDS);

		piece.to[side] = gap->from[side] + count;
		stop[side] = gap->from[side] + (count + 1) / 2;
	}
	follow_costs(aligner, &piece, gap, stop);
}

static int compare_candidates(const void *a, const void *b)
{
	const struct candidate *first = a, *second = b;

	if (first->hash != second->hash)
		return first->hash < second->hash ? -1 : 1;
	return (int)first->side - (int)second->side;
}

/* Makes partners of the records whose hash occurs once on each side. */
static void pair_unique(struct aligner *aligner, const struct gap *gap,
			enum likeness likeness)
{
	struct candidate *list = aligner->candidates;
	size_t count = 0;

	for (uint32_t side = 0; side < SIDES; side++) {
		for (size_t i = gap->from[side]; i < gap->to[side]; i++) {
			const struct sketch *sketch =
				&aligner->sides[side].sketches[i];

			if (!sketch->is_blank && sketch->hashes[likeness])
				list[count++] = (struct candidate){
					.hash = sketch->hashes[likeness],
					.side = side,
					.index = (uint32_t)i
				};
		}
	}
	qsort(list, count, sizeof(*list), compare_candidates);
	for (size_t start = 0, end = 0; start < count; start = end) {
		while (end < count && list[end].hash == list[start].hash)
			end++;
		if (end - start == 2 && list[start].side != list[end - 1].side)
			aligner->partners[list[start].index] =
				list[end - 1].index;
	}
}

/* Keeps the longest ascending chain of partners, and returns its last record. */
static uint32_t keep_ascending(struct aligner *aligner, const struct gap *gap)
{
	uint32_t *partners = aligner->partners, *ends = aligner->chain_ends;
	uint32_t last, kept;
	size_t longest = 0;

	for (size_t i = gap->from[0]; i < gap->to[0]; i++) {
		size_t low = 0, high = longest;

		if (partners[i] == NO_PARTNER)
			continue;
		while (low < high) {
			const size_t middle = (low + high) / 2;

			if (partners[ends[middle]] < partners[i])
				low = middle + 1;
			else
				high = middle;
		}
		aligner->chain_links[i] = low ? ends[low - 1] : NO_PARTNER;
		ends[low] = (uint32_t)i;
		longest = max_u64(longest, low + 1);
	}
	last = longest ? ends[longest - 1] : NO_PARTNER;
	kept = last;
	for (size_t i = gap->to[0]; i-- > gap->from[0];) {
		if (i == kept)
			kept = aligner->chain_links[i];
		else
			partners[i] = NO_PARTNER;
	}
	return last;
}

static uint32_t find_anchors(struct aligner *aligner, const struct gap *gap,
			     size_t kind)
{
	pair_unique(aligner, gap, anchor_kinds[kind]);
	return keep_ascending(aligner, gap);
}

static void align_gap(struct aligner *aligner, struct gap gap, size_t kind);

static void align_between_anchors(struct aligner *aligner,
				  const struct gap *gap, size_t next_kind)
{
	struct gap rest = *gap;

	for (size_t i = gap->from[0]; i < gap->to[0]; i++) {
		const size_t partner = aligner->partners[i];
		struct gap before = rest;

		if (partner == NO_PARTNER)
			continue;
		before.to[0] = i;
		before.to[1] = partner;
		align_gap(aligner, before, next_kind);
		rest.from[0] = i + 1;
		rest.from[1] = partner + 1;
	}
	align_gap(aligner, rest, next_kind);
}

/* Both ends of the gap are known to be in step. */
static void align_gap(struct aligner *aligner, struct gap gap, size_t kind)
{
	while (has_both_sides(&gap) &&
	       alike(aligner, gap.from[0], gap.from[1], LIKE_ALL))
		pair_first(aligner, &gap);
	while (has_both_sides(&gap) &&
	       alike(aligner, gap.to[0] - 1, gap.to[1] - 1, LIKE_ALL))
		aligner->partners[--gap.to[0]] = (uint32_t)--gap.to[1];
	if (!has_both_sides(&gap))
		return;
	if ((length(&gap, 0) + 1) * (length(&gap, 1) + 1) <= TABLE_CELLS) {
		const struct gap whole = gap;

		follow_costs(aligner, &whole, &gap, whole.to);
	} else if (kind < ARRAY_SIZE(anchor_kinds)) {
		find_anchors(aligner, &gap, kind);
		align_between_anchors(aligner, &gap, kind + 1);
	} else {
		while (has_both_sides(&gap))
			take_piece(aligner, &gap);
	}
}

static void settle(struct aligner *aligner, const size_t counts[SIDES])
{
	const bool is_short = counts[0] < aligner->sides[0].count / 4 &&
			      counts[1] < aligner->sides[1].count / 4;

	aligner->short_steps = is_short ? aligner->short_steps + 1 : 0;
	memcpy(aligner->settled, counts, sizeof(aligner->settled));
}

/* What follows the last anchor waits until more has been read. */
static bool settle_to_last_anchor(struct aligner *aligner, struct gap gap)
{
	if (aligner->short_steps >= MOST_SHORT_STEPS)
		return false;
	for (size_t kind = 0; kind < ARRAY_SIZE(anchor_kinds); kind++) {
		const size_t last = find_anchors(aligner, &gap, kind);

		if (last == NO_PARTNER)
			continue;
		gap.to[0] = last + 1;
		gap.to[1] = (size_t)aligner->partners[last] + 1;
		align_between_anchors(aligner, &gap, kind + 1);
		settle(aligner, gap.to);
		return true;
	}
	return false;
}

static uint64_t last_time(const struct stretch *stretch)
{
	for (size_t i = stretch->count; i-- > 0;) {
		if (stretch->sketches[i].time)
			return stretch->sketches[i].time;
	}
	return 0;
}

/* A record that repeats the one before it would agree at any distance. */
static bool differ_only_in_clock(const struct aligner *aligner)
{
	const size_t count =
		min_u64(aligner->sides[0].count, aligner->sides[1].count);
	size_t agreeing = 0;

	for (size_t i = 1; i < count; i++)
		agreeing += alike(aligner, i, i, LIKE_BUT_TIME) &&
			    !alike(aligner, i - 1, i, LIKE_BUT_TIME);
	return agreeing > count / 4;
}

/* Returns the side that must read on to reach the other's time, or SIDES. */
static size_t side_behind(const struct aligner *aligner)
{
	const uint64_t first = last_time(&aligner->sides[0]);
	const uint64_t second = last_time(&aligner->sides[1]);
	const size_t side = second < first;

	if (!first || !second || first == second ||
	    aligner->sides[side].is_last || differ_only_in_clock(aligner))
		return SIDES;
	return side;
}

static void catch_up(struct aligner *aligner, struct gap *gap, size_t behind)
{
	if (alike(aligner, gap->from[0], gap->from[1], LIKE_ALL))
		pair_first(aligner, gap);
	else
		gap->from[behind]++;
}

static void settle_half(struct aligner *aligner, struct gap gap)
{
	const size_t behind = side_behind(aligner);

	while (2 * gap.from[0] < gap.to[0] && 2 * gap.from[1] < gap.to[1]) {
		if (behind < SIDES)
			catch_up(aligner, &gap, behind);
		else
			take_piece(aligner, &gap);
	}
	settle(aligner, gap.from);
}

void align(struct aligner *aligner)
{
	const struct stretch *sides = aligner->sides;
	const struct gap all = { .to = { sides[0].count, sides[1].count } };

	for (size_t i = 0; i < sides[0].count; i++)
		aligner->partners[i] = NO_PARTNER;
	if (!has_both_sides(&all) || (sides[0].is_last && sides[1].is_last)) {
		align_gap(aligner, all, 0);
		settle(aligner, all.to);
	} else if (!settle_to_last_anchor(aligner, all)) {
		settle_half(aligner, all);
	}
}
