/* What a reader does for the files of simpleperf and hiperf. */
#ifndef PERFSYNTH_DECODE_RECORDERS_H
#define PERFSYNTH_DECODE_RECORDERS_H

#include "decode/decode.h"
#include "model/header.h"
#include "model/record.h"

struct reader;

/* A record of simpleperf's that is too long for its header comes in pieces. */
struct pieces {
	struct sink bytes;
	/* Of the first piece. */
	uint64_t offset;
	/* What reader.index is if no other record has come between. */
	uint64_t next_index;
	/* The end has not come yet. */
	bool is_open;
	/* It has come, and @bytes is a well-formed record. */
	bool is_whole;
};

/* All zeros is empty. */
struct recorder_state {
	struct pieces pieces;
	/* The nodes of hiperf's stack table, by pid and index. */
	struct table stack_nodes;
	uint64_t *stack;
};

void recorder_state_release(struct recorder_state *state);

/*
 * For the record that was read last. Returns 0 for a piece of a split record,
 * but turns the last piece into the whole. Returns 1 otherwise, or FAILURE.
 */
int reader_join(struct reader *reader, struct record *record);
/*
 * If hiperf has moved a decoded sample's callchain to its stack table, sets
 * @chain and returns true. The chain is valid until the next call.
 */
bool reader_unpack_stack(struct reader *reader, const struct record *sample,
			 struct value *chain);

/* The rest is private to decode/. */

/* By a file's map of features, since perf's own are read first. */
void recognise_recorder(struct header *header, const struct value *map);
/* As read_feature(), for a feature that the header has just been given. */
int read_recorders_feature(struct reader *reader, struct decoder *decoder,
			   uint64_t number);
/* The form that one of perf's features has in this file; NULL for perf's. */
const struct feature_type *form_of_feature(const struct reader *reader,
					   const struct cursor *bytes,
					   uint64_t number);

/* Gives a TRACING_DATA that holds its data the type that says so. */
void recognise_old_tracing_data(struct record *record, bool big);
/* Call for each record that is no plain sample, once it is parsed. */
int follow_simpleperf(struct reader *reader, const struct record *record);
/* Reports a split record that has not ended, if there is one. */
void abandon_pieces(struct reader *reader);
int name_simpleperf_events(struct reader *reader);

enum hiperf_habit {
	HIPERF_UNPADDED,
	HIPERF_NO_AVAILABLE_CPUS,
	HIPERF_ONE_ARGUMENT,
	HIPERF_NO_TRAILER,
};

/* In a file of hiperf's, makes a note of it the first time and returns true. */
bool is_hiperfs_habit(struct reader *reader, enum hiperf_habit habit,
		      const struct place *place);
/* Whether hiperf has made this record up, and so given it no trailer. */
bool hiperf_omits_trailer(const struct reader *reader,
			  const struct record *record);
/* Whether a decoded sample's last bytes are its place in the stack table. */
bool hiperf_sample_has_stack_id(const struct reader *reader,
				const struct record *sample);
int index_hiperf_stacks(struct reader *reader);

#endif
