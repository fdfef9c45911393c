#ifndef PERFSYNTH_ENCODE_PROTOBUF_H
#define PERFSYNTH_ENCODE_PROTOBUF_H

#include "encode/encode.h"

/* Encodes the list in @row, whose field is_protobuf. */
int encode_messages(struct encoder *encoder, const struct scope *scope,
		    size_t row);

#endif
