#ifndef PERFSYNTH_DECODE_PROTOBUF_H
#define PERFSYNTH_DECODE_PROTOBUF_H

#include "decode/decode.h"

/*
 * Decodes the rest of the cursor into @scope's one field, which is_protobuf.
 * It reports nothing when it returns MALFORMED. *@is_exact says whether the
 * values would be encoded as the same bytes: unknown fields are passed over.
 */
int decode_messages(struct decoder *decoder, const struct scope *scope,
		    bool *is_exact);

#endif
