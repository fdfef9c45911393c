/* What the public functions share. Private to api/. */
#ifndef PERFSYNTH_API_HANDLE_H
#define PERFSYNTH_API_HANDLE_H

#include "defect/defects.h"
#include "order/delivery.h"
#include "perfsynth.h"
#include "print/print.h"

enum file_state {
	FILE_CLOSED,
	FILE_OPENED,
	FILE_AT_RECORD,
	FILE_AT_END,
};

struct open_file {
	enum file_state state;
	/* Apart from the handle's, since its findings last from call to call. */
	struct diag diag;
	struct reader reader;
	struct delivery delivery;
	struct record record;
	/* The integers that say where the sections lie, which no header keeps. */
	struct spot *framing;
	size_t nr_framing;
	bool lacks_memory;
};

struct perfsynth {
	struct diag diag;
	struct encoding choice;
	const struct defect *defect;
	struct print_options print;
	perfsynth_listener *listener;
	void *listener_context;
	/* Holds the options' values. */
	struct arena arena;
	struct sink generated;
	struct sink text;
	struct open_file file;
};

/* Fails for a NULL handle, or for a NULL in place of the argument @name. */
int need_argument(struct perfsynth *handle, const void *argument,
		  const char *name);
/* Returns a descriptor. No bytes need no address. */
int open_bytes(struct perfsynth *handle, const void *data, size_t size);
/* For one reading of a file. @handle may be NULL. */
struct diag diag_for_listener(struct perfsynth *handle);
void close_file(struct perfsynth *handle);
/* For a caller that reads the open file by itself, from its first record. */
int take_all_records(struct perfsynth *handle);

#endif
