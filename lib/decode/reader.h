/*
 * Reads a perf.data file's records in file order. What is malformed is reported
 * as a finding, and reading goes on where it can.
 */
#ifndef PERFSYNTH_DECODE_READER_H
#define PERFSYNTH_DECODE_READER_H

#include "base/zstd_stream.h"
#include "decode/decode.h"
#include "decode/input.h"
#include "decode/recorders.h"
#include "model/header.h"
#include "model/record.h"

struct read_options {
	/* Take sample_id_all for all_timed, though the file has no mark. */
	bool all_timed;
	/* Without this, an AUXTRACE payload has a length but no bytes. */
	bool keep_payloads;
	/* As header.old_names. */
	bool old_names;
	const struct observer *observer;
};

/* A part of the file that the header accounts for. */
struct claim {
	struct section section;
	uint64_t offset;
	uint64_t size;
	/* Where the offset and size are stored. */
	uint64_t stated_at;
};

struct reader {
	struct header header;
	struct read_options options;
	/* Set by reader_apply_perfs_rules(). */
	bool has_perfs_rules;
	struct diag *diag;
	/* For messages. */
	const char *name;
	struct input input;

	/* Holds the values of the record that was decoded last. */
	struct arena arena;
	struct value trailer[TRAILER_ROWS];
	/* With room for the longest that a record can hold. */
	uint64_t *callchain;
	struct sink payload;

	struct claim *claims;
	size_t nr_claims;
	/* Where each feature's contents were last found. */
	uint64_t feature_at[FEATURE_NUMBERS];
	/* Whether the file says that it has each, readable or not. */
	bool announced[FEATURE_NUMBERS];
	/* The paths of a directory's files, the main one first. */
	const char **parts;
	uint32_t nr_parts;
	uint32_t part;

	struct inflater inflater;
	size_t inflated_at;
	uint64_t block_offset;
	uint64_t block_bytes;

	/* Of the next record, with those that make up a pipe's header. */
	uint64_t index;
	/* Of those, by type. */
	uint64_t leading[RECORD_NUMBERS];
	/* As sample_id_position() and trailer_id_position(), for event 0. */
	int sample_id_at;
	int trailer_id_at;
	/* No record boundary is known any more, in the file or in the blocks. */
	bool derailed;
	bool blocks_derailed;
	/* An attr is known to be missing, so an unknown id is no news. */
	bool lost_attr;
	/* Counts the events that were added, and the changes to their names. */
	uint64_t event_changes;
	/* From a config to its last tracepoint, until a table has named them. */
	struct table tracepoints;
	struct recorder_state recorder;
	/* What is newer than we know is reported once. */
	struct table reported;
};

/*
 * @path is a file, a directory or "-". Returns MALFORMED only if no record can
 * be read. Call reader_close() whatever these return.
 */
int reader_open(struct reader *reader, const char *path,
		const struct read_options *options, struct diag *diag);
/* Reads a seekable @fd from its start, and leaves it open. */
int reader_open_fd(struct reader *reader, int fd, const char *name,
		   const struct read_options *options, struct diag *diag);
void reader_close(struct reader *reader);
/*
 * Makes a reader that was just opened also report what it can read and perf
 * will not: in the header now, and in the records as they are read.
 */
int reader_apply_perfs_rules(struct reader *reader);

/*
 * Returns 1 with the next record, or 0 at the end. A FORM_RECORD is known to be
 * well-formed, but a sample has no body yet. It is valid until the next call.
 */
int reader_next(struct reader *reader, struct record *record);
/* Gives a body to a record that has none; its bytes may be a copy. */
int reader_decode(struct reader *reader, struct record *record);
/*
 * Takes a decoded sample's pid, tid, period and ip, and @chain, from its raw
 * data. Changes nothing if that is too short.
 */
int reader_unpack_off_cpu(struct reader *reader, const struct record *record,
			  struct value *chain);
/* reader_next() and reader_decode() together. */
int reader_next_decoded(struct reader *reader, struct record *record);
/* Reads all that is left, for its findings and what it adds to the header. */
int reader_skip_to_end(struct reader *reader);
/* Fills header.sections, so that a writer lays the file out the same way. */
int reader_keep_layout(struct reader *reader);
/* Of the @field, which may be NULL, at byte @at of the record. */
struct place reader_place(const struct reader *reader,
			  const struct record *record, const char *field,
			  size_t at);

#endif
