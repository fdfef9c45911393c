#include "machine/comm.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static size_t comm_bytes(size_t len)
{
	return sizeof(struct comm) + max_u64(len + 1, COMM_BYTES);
}

struct comm *comm_new(struct recycler *memory, const char *text)
{
	const size_t len = strlen(text);
	struct comm *comm = recycler_take(memory, comm_bytes(len));

	if (!comm)
		return NULL;
	comm->users = 1;
	comm->len = len;
	memcpy(comm->text, text, len + 1);
	return comm;
}

const char *comm_of_unnamed(uint32_t tid, char room[COMM_BYTES])
{
	if (!tid)
		return "swapper";
	snprintf(room, COMM_BYTES, ":%" PRId32, (int32_t)tid);
	return room;
}

struct comm *comm_share(struct comm *comm)
{
	comm->users++;
	return comm;
}

void comm_drop(struct recycler *memory, struct comm *comm)
{
	if (!--comm->users)
		recycler_return(memory, comm, comm_bytes(comm->len));
}
