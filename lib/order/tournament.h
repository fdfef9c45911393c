/*
 * Finds the earliest of a row of times, the leftmost if several are equal. A
 * change replays one path whose nodes are known beforehand, so unlike a heap it
 * has no branch to mispredict.
 */
#ifndef PERFSYNTH_ORDER_TOURNAMENT_H
#define PERFSYNTH_ORDER_TOURNAMENT_H

#include "base/util.h"

/* Every time is above 0. This one is that of a seat that nobody has. */
#define NEVER UINT64_MAX

struct contender {
	uint64_t time;
	size_t seat;
};

/* All zeros is empty. */
struct tournament {
	/* Node 1 is the winner, and the children of node n are 2n and 2n + 1. */
	struct contender *nodes;
	size_t nr_seats;
	size_t capacity;
};

/* Makes at least @count empty seats; false when memory runs out. */
bool tournament_reset(struct tournament *tournament, size_t count);
/* Call once every seat's time is set. */
void tournament_play(struct tournament *tournament);
void tournament_release(struct tournament *tournament);

static inline void tournament_seat(struct tournament *tournament, size_t seat,
				   uint64_t time)
{
	tournament->nodes[tournament->nr_seats + seat].time = time;
}

static inline struct contender
tournament_winner(const struct tournament *tournament)
{
	return tournament->nodes[1];
}

/* Gives a seat another time. */
static inline void tournament_replay(struct tournament *tournament, size_t seat,
				     uint64_t time)
{
	struct contender *nodes = tournament->nodes;

	for (size_t at = tournament->nr_seats + seat; at > 1; at /= 2) {
		const struct contender rival = nodes[at ^ 1];
		/* An odd node's rival is on its left, and wins a tie. */
		const size_t beaten = -(size_t)(rival.time - at % 2 < time);

		nodes[at] = (struct contender){ time, seat };
		seat ^= (seat ^ rival.seat) & beaten;
		time = min_u64(time, rival.time);
	}
	nodes[1] = (struct contender){ time, seat };
}

#endif
