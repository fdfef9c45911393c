/* One record, apart from any encoding. */
#ifndef PERFSYNTH_MODEL_RECORD_H
#define PERFSYNTH_MODEL_RECORD_H

#include "base/cursor.h"
#include "layout/recorders.h"
#include "model/event.h"

enum record_form {
	FORM_RECORD,
	/* Bytes in the data that are no well-formed record; see .tail. */
	FORM_JUNK,
	/* In a directory, the start of the file that .tail names. */
	FORM_PART,
};

struct record {
	enum record_form form;
	uint32_t type;
	uint16_t misc;
	/* Whether it lies in the compressed block before it. */
	bool inner;
	/* A compressed block that is to be written with no look inside. */
	bool opaque;
	/* It has no trailer though the ABI has one, as happens with hiperf. */
	bool omits_trailer;
	/* Computed, unless set. */
	struct value size;
	/* The event that decides its layout; NULL for perf's own records. */
	const struct event *event;
	/* By the type's layout. NULL until a record from a file is decoded. */
	struct value *body;
	/*
	 * By trailer_layout, for a kernel record that is no sample. What the
	 * file does not have is not set.
	 */
	struct value *trailer;
	/* Set if the body is followed by anything but the usual padding. */
	struct value tail;

	/* From the reader: the stored bytes, and where they were. */
	const uint8_t *bytes;
	uint64_t offset;
	uint32_t part;
	/* What it is sorted by; 0 if it has no time. */
	uint64_t time;
};

/* Member by member: clearing the whole struct is several times slower. */
static inline void record_start(struct record *record, const uint8_t *bytes,
				uint64_t offset, uint32_t part)
{
	record->form = FORM_RECORD;
	record->type = 0;
	record->misc = 0;
	record->inner = false;
	record->opaque = false;
	record->omits_trailer = false;
	record->size = (struct value){ 0 };
	record->event = NULL;
	record->body = NULL;
	record->trailer = NULL;
	record->tail = (struct value){ 0 };
	record->bytes = bytes;
	record->offset = offset;
	record->part = part;
	record->time = 0;
}

/* record_header_layout, unrolled, since every record is framed with it. */
static inline void record_store_header(const struct record *record, uint8_t *to,
				       size_t size, bool big)
{
	store_uint(to, 4, big, stored_record_number(record->type));
	store_uint(to + 4, 2, big, record->misc);
	store_uint(to + RECORD_SIZE_AT, 2, big,
		   record->size.set ? record->size.num : size);
}
static inline void record_load_header(struct record *record, bool big)
{
	record->type = (uint32_t)load_uint(record->bytes, 4, big);
	record->misc = (uint16_t)load_uint(record->bytes + 4, 2, big);
	record->size.num = load_uint(record->bytes + RECORD_SIZE_AT, 2, big);
}

static inline bool record_is(const struct record *record, uint32_t type)
{
	return record->form == FORM_RECORD && record->type == type;
}

static inline bool record_is_block(const struct record *record)
{
	return record_is(record, RECORD_COMPRESSED) ||
	       record_is(record, RECORD_COMPRESSED2);
}

/* Of a record that simpleperf has split. */
static inline bool record_is_piece(const struct record *record)
{
	return record_is(record, SIMPLEPERF_SPLIT) ||
	       record_is(record, SIMPLEPERF_SPLIT_END);
}

static inline bool record_is_mapping(const struct record *record)
{
	return record_is(record, RECORD_MMAP) ||
	       record_is(record, RECORD_MMAP2);
}

/* The part of a callchain that comes after its sample. */
static inline bool record_is_user_half(const struct record *record)
{
	return record_is(record, RECORD_CALLCHAIN_DEFERRED) ||
	       record_is(record, RECORD_USER_DATA);
}

/* The host's or a guest's. */
static inline bool record_in_kernel(const struct record *record)
{
	const uint16_t cpumode = record->misc & MISC_CPUMODE;

	return cpumode == MISC_KERNEL || cpumode == MISC_GUEST_KERNEL;
}

/* Whether the sample-id ABI gives this type a trailer. */
static inline bool type_takes_trailer(uint32_t type)
{
	return type < RECORD_ATTR && type != RECORD_SAMPLE &&
	       record_type_known(type);
}

struct scope record_scope(const struct record *record);
struct scope record_trailer_scope(const struct record *record);
/* Whether a file of this ABI has a place for that row of the trailer. */
bool record_stores_trailer_row(const struct record *record, uint32_t abi,
			       size_t row);
/* 0 and "" for a field that the body does not have. */
uint64_t record_num(const struct record *record, const char *name);
const char *record_text(const struct record *record, const char *name);
/* The field that follows the record, if its type has one; or NULL. */
struct value *record_payload(const struct record *record);

#endif
