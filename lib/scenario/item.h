/* One entry of a scenario's "records". Private to scenario/. */
#ifndef PERFSYNTH_SCENARIO_ITEM_H
#define PERFSYNTH_SCENARIO_ITEM_H

#include "yaml/node.h"

/* What an item of "records" is, if not a record type. */
enum item_kind {
	ITEM_RECORD,
	/* A record by its type's number. */
	ITEM_NUMBERED,
	ITEM_DEFAULTS,
	ITEM_REPEAT,
	ITEM_FILE,
	ITEM_BYTES,
	ITEM_TEXT,
};

struct item {
	enum item_kind kind;
	uint32_t type;
	/* NULL for a bare name. */
	const struct node *value;
	const struct mark *mark;
	/* How often it is played. */
	uint64_t repeat;
};

int item_parse(const struct node *node, struct item *item, struct diag *diag);

#endif
