/* Fitting a header and records to another encoding. Private to rewrite/. */
#ifndef PERFSYNTH_REWRITE_CONVERT_H
#define PERFSYNTH_REWRITE_CONVERT_H

#include "model/header.h"
#include "model/record.h"

struct conversion {
	struct encoding from;
	struct encoding to;
	bool force;
	struct diag *diag;
	/* The sample rows, and beyond them other things, that were warned of. */
	uint64_t warned;
	struct value trailer[TRAILER_ROWS];
};

int convert_header(struct conversion *conversion, struct header *header);
int convert_record(struct conversion *conversion, const struct header *header,
		   struct record *record);

#endif
