/* The walker that turns values into bytes. */
#ifndef PERFSYNTH_ENCODE_ENCODE_H
#define PERFSYNTH_ENCODE_ENCODE_H

#include "model/header.h"
#include "model/record.h"

struct encoder {
	/* In memory. Padding aligns to its start. */
	struct sink bytes;
	struct encoding encoding;
	struct diag *diag;
};

int encode_scope(struct encoder *encoder, const struct scope *scope);
/* These replace the encoder's bytes. A record's payload is not among them. */
int encode_record(struct encoder *encoder, const struct record *record);
int encode_feature(struct encoder *encoder, const struct layout *layout,
		   const struct feature *feature, const struct shape *shape);

#endif
