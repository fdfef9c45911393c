/* The files that make up a recording, with no look inside them. */
#ifndef PERFSYNTH_DESCRIBE_MEMBERS_H
#define PERFSYNTH_DESCRIBE_MEMBERS_H

#include "decode/recording.h"

struct members {
	struct arena arena;
	/* The file with the header. */
	int fd;
	/* The paths of a directory's other files. */
	const char **parts;
	size_t nr_parts;
};

/* Call members_close() whatever this returns. */
int members_open(struct members *members, const struct recording *recording,
		 struct diag *diag);
void members_close(struct members *members);
/* Returns a descriptor. */
int open_member(const char *path, struct diag *diag);
/* A nameless file, in memory if it is to hold no more than a few @bytes. */
int working_file(uint64_t bytes, struct diag *diag);

#endif
