/* One zstd stream that is cut into blocks, in each direction. */
#ifndef PERFSYNTH_BASE_ZSTD_STREAM_H
#define PERFSYNTH_BASE_ZSTD_STREAM_H

#include <zstd.h>

#include "base/sink.h"

/* All zeros is a stream at its start. */
struct inflater {
	ZSTD_DStream *stream;
	ZSTD_inBuffer block;
	/* Whether the block may give more. */
	bool busy;
	/* What has come out; the caller consumes it. */
	struct sink plain;
	/* Set when inflater_step() returns MALFORMED. */
	const char *problem;
};

/* @bytes must stay valid while the inflater is busy. */
void inflater_feed(struct inflater *inflater, const uint8_t *bytes, size_t len);
/* Appends a bounded amount to @plain. Reports no finding. */
int inflater_step(struct inflater *inflater, struct diag *diag);
void inflater_release(struct inflater *inflater);

struct deflater {
	ZSTD_CStream *stream;
	int level;
};

/* Appends to @out all that a reader needs to get @bytes back. */
int deflater_block(struct deflater *deflater, const uint8_t *bytes, size_t len,
		   struct sink *out, struct diag *diag);
void deflater_release(struct deflater *deflater);

#endif
