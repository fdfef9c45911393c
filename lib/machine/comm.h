/* A thread's name. Those who inherit it share it, so a fork copies nothing. */
#ifndef PERFSYNTH_MACHINE_COMM_H
#define PERFSYNTH_MACHINE_COMM_H

#include "base/recycler.h"

/* The kernel's limit on a name, with its NUL. A file may hold longer ones. */
#define COMM_BYTES 16

struct comm {
	size_t users;
	size_t len;
	/* For a printer that keeps a copy of @text which outlasts the name. */
	const char *kept;
	/* At least COMM_BYTES can be read, so a printer copies in one go. */
	char text[];
};

/* Returns a copy of @text with one user, or NULL when memory runs out. */
struct comm *comm_new(struct recycler *memory, const char *text);
/* What a thread is called until a record names it. It may be put in @room. */
const char *comm_of_unnamed(uint32_t tid, char room[COMM_BYTES]);
/* Adds a user, and returns @comm. */
struct comm *comm_share(struct comm *comm);
/* Frees the name when its last user leaves. */
void comm_drop(struct recycler *memory, struct comm *comm);

#endif
