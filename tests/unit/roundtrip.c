/* Seeded random records, through every encoding and through YAML. */
#include "helpers.h"

#include "encode/writer.h"
#include "layout/equal.h"
#include "print/print.h"

#define RECORDS 120

struct sample_file {
	struct rng rng;
	struct header header;
	struct record records[RECORDS];
	int fd;
};

static void *allocate(struct sample_file *file, size_t count, size_t size)
{
	void *memory = arena_alloc(&file->header.arena, count + 1, size);

	/* A passing ck_assert() costs a system call. */
	if (!memory)
		ck_abort_msg("out of memory");
	return memory;
}

/* Small numbers select variants; large ones fill every byte. */
static uint64_t random_number(struct sample_file *file, size_t width)
{
	return rng_below(&file->rng, 2) ?
		       rng_below(&file->rng, 20) :
		       rng_next(&file->rng) & width_max(width);
}

static void randomize(struct sample_file *file, const struct scope *scope)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];
		struct value *value = &scope->values[row];
		uint8_t *bytes;

		if (!field_present(field, scope) || field_is_computed(field))
			continue;
		value->set = true;
		if (field_is_integer(field)) {
			value->num = random_number(file, field_width(field));
			continue;
		}
		value->num = field->length ?
				     field->length(scope) :
			     field->kind == F_STRUCT ?
				     1 :
				     rng_below(&file->rng,
					       field->size ? field->size : 18);
		value->bytes = bytes =
			allocate(file, value->num,
				 sizeof(*value) * (field->items.count + 1));
		for (size_t i = 0; i < value->num; i++) {
			if (field->kind == F_INTS) {
				value->ints[i] =
					random_number(file, field->item);
			} else if (field_is_nested(field)) {
				const struct scope item =
					scope_enter(scope, row, i);

				randomize(file, &item);
			} else {
				bytes[i] =
					(uint8_t)(1 +
						  rng_below(&file->rng,
							    rng_below(&file->rng,
								      8) ?
								    126 :
								    255));
			}
		}
	}
}

static uint64_t random_flags(struct sample_file *file, enum attr_row row)
{
	uint64_t named = 0;

	for (const struct flag *flag = attr_fields[row].flags; flag->name;
	     flag++)
		named |= flag->mask;
	return rng_next(&file->rng) & named;
}

static void add_events(struct sample_file *file, struct diag *diag)
{
	const uint64_t read_format = random_flags(file, ATTR_READ_FORMAT);

	for (uint64_t id = 1; id <= 3; id++) {
		struct event *event = header_add_event(&file->header, diag);
		const uint64_t *taken;

		event->ids = (struct value){ 1, .ints = allocate(file, 1,
								 sizeof(id)) };
		event->ids.ints[0] = id;
		event->attr[ATTR_SAMPLE_TYPE].num =
			random_flags(file, ATTR_SAMPLE_TYPE) | HAS_IDENTIFIER;
		event->attr[ATTR_READ_FORMAT].num = read_format;
		event->attr[ATTR_BRANCH_SAMPLE_TYPE].num =
			random_flags(file, ATTR_BRANCH_SAMPLE_TYPE);
		event->attr[ATTR_SAMPLE_REGS_USER].num =
			rng_below(&file->rng, 256);
		event->attr[ATTR_SAMPLE_REGS_INTR].num = rng_next(&file->rng);
		ck_assert(!header_index_event(&file->header, event, &taken,
					      diag));
	}
}

static void make_record(struct sample_file *file, struct record *record)
{
	const struct header *header = &file->header;
	struct scope scope;

	do
		record->type = rng_below(&file->rng, 3) ?
				       rng_below(&file->rng, RECORD_NUMBERS) :
				       RECORD_SAMPLE;
	while (!record_type_known(record->type) ||
	       record_type_of(record->type)->carrier);
	record->misc = (uint16_t)rng_next(&file->rng);
	if (record->type < RECORD_ATTR)
		record->event =
			header->events[record->type == RECORD_SAMPLE ||
						       header->encoding.abi ==
							       ABI_SAMPLE_ID ?
					       rng_below(&file->rng, 3) :
					       0];
	record->body = allocate(file, LAYOUT_MAX_FIELDS, sizeof(struct value));
	record->trailer = allocate(file, TRAILER_ROWS, sizeof(struct value));
	scope = record_scope(record);
	randomize(file, &scope);
	if (record->type == RECORD_ID_INDEX && !scope_num(&scope, "entries"))
		scope_find(&scope, "guests")->set = false;
	if (!record->event)
		return;
	if (record->type == RECORD_SAMPLE) {
		record->body[SAMPLE_IDENTIFIER].num =
			event_first_id(record->event);
		record->body[SAMPLE_STACK_DYN_SIZE].num = 0;
	}
	scope = record_trailer_scope(record);
	randomize(file, &scope);
	record->trailer[TRAILER_IDENTIFIER].num = event_first_id(record->event);
}

static void make_file(struct sample_file *file, int seed)
{
	struct diag diag = { 0 };
	struct writer writer = { &file->header };
	int result;

	*file = (struct sample_file){ { (uint64_t)seed },
				      .fd = memory_file("", 0, &diag) };
	ck_assert(nth_encoding((size_t)seed, &file->header.encoding));
	add_events(file, &diag);
	ck_assert(!header_add_basic_features(&file->header, 1, &diag));
	writer.to = (struct destination){ file->fd, "random" };
	result = writer_open(&writer, &file->header.encoding, &diag);
	for (size_t i = 0; i < RECORDS && !result; i++) {
		make_record(file, &file->records[i]);
		result = writer_record(&writer, &file->records[i]);
	}
	ck_assert_msg(!writer_close(&writer, result), "%s", diag.error);
}

static void assert_same(const struct record *wanted, const struct record *found,
			uint32_t abi)
{
	struct scope left = record_scope(wanted), right = record_scope(found);
	char path[FIELD_PATH_BYTES];

	ck_assert_uint_eq(found->type, wanted->type);
	ck_assert_uint_eq(found->misc, wanted->misc);
	ck_assert_msg(scopes_equal(&left, &right, path), "%s of %s", path,
		      record_type_of(found->type)->name);
	if (!found->trailer || abi != ABI_SAMPLE_ID)
		return;
	left = record_trailer_scope(wanted);
	right = record_trailer_scope(found);
	ck_assert_msg(scopes_equal(&left, &right, path), "the trailer's %s",
		      path);
}

static void ignore_spot(void *context, const struct spot *spot)
{
}

/* An observer makes the reader walk the table in place of an event's plan. */
START_TEST(records_come_back_in_every_encoding)
{
	const struct observer observer = { ignore_spot };
	const struct read_options options = { .keep_payloads = true,
					      .observer = _i % 2 ? &observer :
								   NULL };
	struct sample_file file;
	struct diag diag = { 0 };
	struct reader reader;
	struct record record;
	size_t count = 0;

	make_file(&file, _i / 2);
	ck_assert(!reader_open_fd(&reader, file.fd, "random", &options, &diag));
	while (reader_next_decoded(&reader, &record) > 0) {
		ck_assert_msg(!diag.faults && count <= RECORDS, "%s",
			      diag.first_fault);
		if (!record_is_block(&record))
			assert_same(&file.records[count++], &record,
				    file.header.encoding.abi);
	}
	ck_assert_uint_eq(count, RECORDS);
	reader_close(&reader);
	header_release(&file.header);
	file_close(&file.fd);
}
END_TEST

START_TEST(yaml_gives_the_same_bytes)
{
	struct sample_file file;

	make_file(&file, _i);
	assert_yaml_gives_back(file.fd);
	header_release(&file.header);
	file_close(&file.fd);
}
END_TEST

SUITE(roundtrip)
{
	tcase_add_loop_test(tests, records_come_back_in_every_encoding, 0,
			    2 * count_encodings());
	tcase_add_loop_test(tests, yaml_gives_the_same_bytes, 0,
			    count_encodings());
}
