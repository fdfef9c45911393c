#include "order/tournament.h"

#include <stdlib.h>

bool tournament_reset(struct tournament *tournament, size_t count)
{
	size_t seats = 1;

	while (seats < count)
		seats *= 2;
	if (seats > tournament->capacity) {
		tournament_release(tournament);
		tournament->nodes = calloc(2 * seats, sizeof(struct contender));
		if (!tournament->nodes)
			return false;
		tournament->capacity = seats;
	}
	tournament->nr_seats = seats;
	for (size_t seat = 0; seat < seats; seat++)
		tournament->nodes[seats + seat] =
			(struct contender){ NEVER, seat };
	return true;
}

void tournament_play(struct tournament *tournament)
{
	struct contender *nodes = tournament->nodes;

	for (size_t at = tournament->nr_seats - 1; at; at--)
		nodes[at] = nodes[2 * at + (nodes[2 * at + 1].time <
					    nodes[2 * at].time)];
}

void tournament_release(struct tournament *tournament)
{
	free(tournament->nodes);
	*tournament = (struct tournament){ 0 };
}
