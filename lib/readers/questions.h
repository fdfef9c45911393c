/* How an adapter gets the answers that cases state. Private to readers/. */
#ifndef PERFSYNTH_READERS_QUESTIONS_H
#define PERFSYNTH_READERS_QUESTIONS_H

#include "readers/adapter.h"
#include "yaml/node.h"

struct question {
	struct check check;
	/* A command that prints why the reader cannot answer; or NULL. */
	const char *lacks;
	/* What it can be asked about though the checks lack it. */
	struct capabilities with;
};

/* @node, which may be NULL, has the questions or names their directory. */
int questions_read(struct adapter *adapter, const struct node *node,
		   struct diag *diag);
/* NULL if the adapter has none of that name. */
const struct question *question_named(const struct adapter *adapter,
				      const char *name);

#endif
