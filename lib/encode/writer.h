/* Writes a perf.data file, one record at a time. */
#ifndef PERFSYNTH_ENCODE_WRITER_H
#define PERFSYNTH_ENCODE_WRITER_H

#include "base/zstd_stream.h"
#include "encode/encode.h"
#include "encode/output.h"

/* From the writer: a stored block does not hold the records that follow it. */
#define STALE_BLOCK (-3)

/* What one compressed record has room for. */
#define MOST_PACKED_BYTES (RECORD_MAX_BYTES - 32)

struct extent {
	uint64_t offset;
	uint64_t size;
};

struct writer {
	/* The caller sets these, and leaves the rest zero. */
	struct header *header;
	struct destination to;
	/*
	 * Follow the compressed blocks that are among the records. Otherwise
	 * those are dropped, and the encoding decides what is compressed.
	 */
	bool keep_blocks;
	/* Add no feature for the compression: a later record may carry it. */
	bool keep_features;
	/* The records are a directory's, even if they go into one file. */
	bool from_directory;
	/* Write the records alone, with no header and no sections. */
	bool records_only;
	/* Cut blocks after this many bytes, even inside a record. */
	uint64_t block_size;

	struct encoder encoder;
	struct arena arena;
	struct sink file;
	struct sink part;
	uint32_t nr_parts;
	/* Of the sections that a reader has to hold in memory. */
	uint64_t header_bytes;
	/* Where records go: @file or @part. */
	struct sink *out;

	size_t next_section;
	/* By section_key(): those that the header lists by themselves. */
	struct table listed;
	/* When it was opened; later ones come with their own ATTR records. */
	size_t nr_events;
	struct extent attrs, event_types, data;
	struct extent features[FEATURE_NUMBERS];
	struct extent *ids;
	struct extent *auxtraces;
	size_t nr_auxtraces;

	/* Records on their way into the block of type @block_type. */
	struct sink plain;
	struct sink packed;
	uint32_t block_type;
	struct deflater deflater;
	/* What a stored block holds, to check the inner records against. */
	struct inflater stored;
	size_t stored_at;
};

int writer_open(struct writer *writer, const struct encoding *encoding,
		struct diag *diag);
int writer_record(struct writer *writer, const struct record *record);
/* Completes the file if @result is 0, frees the writer, returns the result. */
int writer_close(struct writer *writer, int result);

#endif
