/* Which rows of a summary's table are shown. */
#include "print/summary.h"

typedef bool row_order(const struct row *a, const struct row *b);

static bool is_busier(const struct row *a, const struct row *b)
{
	if (a->counts.samples != b->counts.samples)
		return a->counts.samples > b->counts.samples;
	return a->key < b->key;
}

static bool is_more_troubled(const struct row *a, const struct row *b)
{
	if (a->counts.lost != b->counts.lost)
		return a->counts.lost > b->counts.lost;
	if (a->counts.throttles != b->counts.throttles)
		return a->counts.throttles > b->counts.throttles;
	return is_busier(a, b);
}

/* Returns the new length of the sorted list, whose last row may fall off. */
static size_t insert(struct row *list, size_t count, size_t room,
		     const struct row *row, row_order *precedes)
{
	size_t at = count;

	for (; at && precedes(row, &list[at - 1]); at--) {
		if (at < room)
			list[at] = list[at - 1];
	}
	if (at < room)
		list[at] = *row;
	return min_u64(count + 1, room);
}

void ranking_offer(struct ranking *ranking, const struct row *row)
{
	ranking->nr_rows++;
	counts_add(&ranking->sum, &row->counts);
	ranking->nr_busiest = insert(ranking->busiest, ranking->nr_busiest,
				     BUSIEST_ROWS, row, is_busier);
	if (row->counts.lost || row->counts.throttles)
		ranking->nr_troubled = insert(ranking->troubled,
					      ranking->nr_troubled,
					      ARRAY_SIZE(ranking->troubled),
					      row, is_more_troubled);
}

size_t ranking_list(const struct ranking *ranking,
		    const struct row *shown[BUSIEST_ROWS + TROUBLED_ROWS])
{
	size_t count = 0;

	for (; count < ranking->nr_busiest; count++)
		shown[count] = &ranking->busiest[count];
	for (size_t i = 0;
	     i < ranking->nr_troubled && count < BUSIEST_ROWS + TROUBLED_ROWS;
	     i++) {
		if (is_busier(&ranking->busiest[ranking->nr_busiest - 1],
			      &ranking->troubled[i]))
			shown[count++] = &ranking->troubled[i];
	}
	return count;
}
