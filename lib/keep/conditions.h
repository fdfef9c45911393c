/* What --keep asks of a record. */
#ifndef PERFSYNTH_KEEP_CONDITIONS_H
#define PERFSYNTH_KEEP_CONDITIONS_H

#include "model/header.h"
#include "model/record.h"

enum keep_key {
	KEEP_PID,
	KEEP_TID,
	KEEP_CPU,
	KEEP_TIME,
	KEEP_TYPE,
	/* The values of the keys from here on are names. */
	KEEP_COMM,
	KEEP_EVENT,
	KEEP_KEYS,
};

/* What --help says of the option. */
#define KEEP_ARGUMENT "KEY=VALUE"
#define KEEP_HELP "only these: pid, tid, comm, cpu, event, type or time=FROM,TO"

struct condition;

/* All zeros is none. */
struct conditions {
	struct arena arena;
	struct condition *items;
	size_t count;
	/* A bit for each key that is among them. */
	uint64_t keys;
};

/* What a record says of itself. */
struct traits {
	/* By key, for those that are numbers. */
	uint64_t values[KEEP_COMM];
	/* A bit for each of those that it has. */
	uint64_t known;
};

/* Adds one that is spelt KEY=VALUE. */
int conditions_add(struct conditions *conditions, const char *text,
		   struct diag *diag);
void conditions_release(struct conditions *conditions);

static inline bool conditions_have(const struct conditions *conditions,
				   enum keep_key key)
{
	return conditions->keys & BIT(key);
}

/*
 * Says by index whether each event meets them. Fails if they name an event or a
 * field of the samples that the header does not have.
 */
int conditions_choose_events(const struct conditions *conditions,
			     const struct header *header, bool *chosen,
			     struct diag *diag);
bool conditions_take_name(const struct conditions *conditions,
			  const char *comm);
/* Asks those whose values are numbers. What a record lacks does not hold. */
bool conditions_take(const struct conditions *conditions,
		     const struct traits *traits);
/* The last time that they take. */
uint64_t conditions_end(const struct conditions *conditions);

/* The record must be decoded. */
struct traits traits_of(const struct record *record);

#endif
