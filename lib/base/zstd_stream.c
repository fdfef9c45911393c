#include "base/zstd_stream.h"

#include <zstd_errors.h>

#define STEP_BYTES (128 * KIB)
/* A file states the level, and those above this take hundreds of megabytes. */
#define MOST_LEVEL 9

void inflater_feed(struct inflater *inflater, const uint8_t *bytes, size_t len)
{
	inflater->block = (ZSTD_inBuffer){ bytes, len, 0 };
	inflater->busy = len != 0;
}

int inflater_step(struct inflater *inflater, struct diag *diag)
{
	ZSTD_outBuffer out = { sink_extend(&inflater->plain, STEP_BYTES),
			       STEP_BYTES, 0 };
	size_t result;

	if (!inflater->stream)
		inflater->stream = ZSTD_createDStream();
	if (!inflater->stream || !out.dst)
		return fail_memory(diag);
	result =
		ZSTD_decompressStream(inflater->stream, &out, &inflater->block);
	inflater->plain.len -= out.size - out.pos;
	inflater->busy = inflater->block.pos < inflater->block.size ||
			 out.pos == out.size;
	if (!ZSTD_isError(result))
		return 0;
	inflater->busy = false;
	if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation)
		return fail_memory(diag);
	inflater->problem = ZSTD_getErrorName(result);
	return MALFORMED;
}

void inflater_release(struct inflater *inflater)
{
	ZSTD_freeDStream(inflater->stream);
	sink_release(&inflater->plain);
	*inflater = (struct inflater){ 0 };
}

static int compress(struct deflater *deflater, ZSTD_inBuffer *in,
		    ZSTD_EndDirective directive, struct sink *sink,
		    struct diag *diag)
{
	size_t left;

	do {
		ZSTD_outBuffer out = { sink_extend(sink, STEP_BYTES),
				       STEP_BYTES, 0 };

		if (!out.dst)
			return fail_memory(diag);
		left = ZSTD_compressStream2(deflater->stream, &out, in,
					    directive);
		sink->len -= out.size - out.pos;
		if (ZSTD_isError(left))
			return fail(diag, "zstd: %s", ZSTD_getErrorName(left));
	} while (in->pos < in->size || (directive == ZSTD_e_flush && left));
	return 0;
}

int deflater_block(struct deflater *deflater, const uint8_t *bytes, size_t len,
		   struct sink *out, struct diag *diag)
{
	ZSTD_inBuffer in = { bytes, len, 0 };

	if (!deflater->stream) {
		deflater->stream = ZSTD_createCStream();
		if (!deflater->stream)
			return fail_memory(diag);
		ZSTD_CCtx_setParameter(deflater->stream,
				       ZSTD_c_compressionLevel,
				       deflater->level < MOST_LEVEL ?
					       deflater->level :
					       MOST_LEVEL);
	}
	/* In two steps, as perf does, so that its blocks come out the same. */
	if (compress(deflater, &in, ZSTD_e_continue, out, diag))
		return FAILURE;
	return compress(deflater, &in, ZSTD_e_flush, out, diag);
}

void deflater_release(struct deflater *deflater)
{
	ZSTD_freeCStream(deflater->stream);
	deflater->stream = NULL;
}
