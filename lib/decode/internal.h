/* What the reader's own files share. Private to decode/. */
#ifndef PERFSYNTH_DECODE_INTERNAL_H
#define PERFSYNTH_DECODE_INTERNAL_H

#include "decode/reader.h"

/* An empty FEATURE of a kind that cannot be empty ends a pipe's features. */
bool is_end_mark(uint64_t number, size_t len);

/* As findings name them. */
extern const char *const section_names[SECTION_KINDS];

bool in_file(const struct reader *reader, uint64_t offset, uint64_t size);
/* Reports it, and returns MALFORMED. */
int claim_past_end(struct reader *reader, const struct claim *claim);
int add_claim(struct reader *reader, const struct claim *claim);
/* Sorts the claims too. */
void check_overlaps(struct reader *reader);

/* A decoder of nothing, to report on the file as a whole. */
struct decoder decoder_about(struct reader *reader, const char *subject);
struct decoder reader_decoder(struct reader *reader, const uint8_t *bytes,
			      size_t len, uint64_t offset);
/* Starts after the record's header. */
struct decoder record_decoder(struct reader *reader,
			      const struct record *record);
/* For a group that ends at event @end, after the last. Returns MALFORMED. */
int report_long_group(const struct reader *reader,
		      const struct decoder *decoder, uint64_t end);
int read_file_header(struct reader *reader);
int read_file_sections(struct reader *reader, const struct value *file_header);
/* For a file whose records need an attr. Returns MALFORMED. */
int report_no_attrs(struct reader *reader);
int read_pipe_header(struct reader *reader);
/* @decoder's bytes must live as long as the header. */
int read_feature(struct reader *reader, struct decoder *decoder,
		 uint64_t number);
/* @at is where the attr is, and @ids_at its ids. */
int read_event(struct reader *reader, const struct value *attr,
	       const struct value *ids, uint64_t at, uint64_t ids_at);
/* Reads a feature from bytes that do not last. */
int absorb_feature(struct reader *reader, uint64_t number,
		   const struct value *data, uint64_t offset);
/* Applies a record that says something about the header. */
int absorb_record(struct reader *reader, const struct record *record);
/* @name must live as long as the header. */
void name_event(struct reader *reader, struct event *event, const char *name);
void name_events_by_type(struct reader *reader, uint64_t config,
			 const char *name);
/* @feature is the decoder that has just taken the tracing data as bytes. */
int name_tracepoints(struct reader *reader, const struct decoder *feature);
/* These look ahead from the sample's count of branches, and an MMAP2's start. */
bool lacks_hw_idx(const struct decoder *decoder, const struct scope *sample);
bool lacks_prot(const struct cursor *body, uint16_t misc);
/* Decodes an off-CPU sample's raw data into @scope, and reports nothing. */
int decode_off_cpu(struct reader *reader, const struct record *sample,
		   const struct scope *scope, bool skim);
/* Takes a record's bytes, and returns 0 or MALFORMED. */
int parse_record(struct reader *reader, struct record *record);

/* What is reported only once. Below these, a key is a record's type. */
#define SEEN_ATTR_TAIL BIT(40)
#define SEEN_END BIT(41)
#define SEEN_UNPADDED BIT(42)
/* To these, a row of the attr, a feature's number and a habit are added. */
#define SEEN_NEW_BITS BIT(43)
#define SEEN_FEATURE BIT(44)
#define SEEN_HABIT BIT(45)
/* This one is joined with a hash. */
#define SEEN_WARNING BIT(63)

/* True the first time that it is asked about @key. */
bool reader_first_sight(struct reader *reader, uint64_t key);

/* Larger than any type that Linux will assign; such a header is garbage. */
#define MOST_PLAUSIBLE_TYPE 0xffff

/* Makes the first @len bytes of the record junk, and returns 1. */
static inline int junk(struct record *record, size_t len)
{
	record->form = FORM_JUNK;
	record->tail = (struct value){ .num = len,
				       .bytes = record->bytes,
				       .set = true };
	return 1;
}

static inline bool header_plausible(const struct record *record)
{
	return record->type <= MOST_PLAUSIBLE_TYPE &&
	       record->size.num >= RECORD_HEADER_BYTES;
}

/*
 * Whether a record whose type is garbage still has a size to go by: it is
 * aligned, and leads to a known record or to the end of the @len bytes.
 */
bool size_is_confirmed(const struct reader *reader, const struct record *record,
		       size_t len);
/* Says why the @len bytes that are left do not start with a whole record. */
void report_framing(struct reader *reader, const struct record *record,
		    size_t len);

void start_block(struct reader *reader, const struct record *record);
/* Returns 0 if the blocks so far hold no further record. */
int next_inner(struct reader *reader, struct record *record, bool last);

/* For any record but a plain sample. Returns 1, or FAILURE. */
int check_unusual(struct reader *reader, struct record *record);

/* Takes a whole record. Returns 1, even if it turns out to be junk. */
static inline int accept_record(struct reader *reader, struct record *record)
{
	const int result = parse_record(reader, record);

	reader->index++;
	if (result && record->type == RECORD_ATTR)
		reader->lost_attr = true;
	if (result)
		return result == FAILURE ? FAILURE :
					   junk(record, record->size.num);
	if (record->type == RECORD_SAMPLE && !(record->size.num % 8))
		return 1;
	return check_unusual(reader, record);
}

#endif
