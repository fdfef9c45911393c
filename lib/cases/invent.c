#include "cases/invent.h"

#include <inttypes.h>

#include "cases/bounds.h"
#include "layout/layouts.h"
#include "layout/spelling.h"

/* A time of day in nanoseconds, as perf record -k realtime has. */
#define FIRST_TIME UINT64_C(0x1821436587a9cbed)
#define TIME_STEP 1021
#define FIRST_COUNT UINT64_C(0x0123456789abcdef)
#define COUNT_STEP UINT64_C(0x100010001)
#define FIRST_ID UINT64_C(0xa1b2c3d4e5f6)
#define USER_BITS UINT64_C(0x7fffffffffff)
#define KERNEL_BASE UINT64_C(0xffffffff80000000)
#define KERNEL_BITS 0x3fffffff
/* Sixteen of these still have a sum. */
#define COUNT_BITS (UINT64_MAX >> 4)
#define PATH_PART_LETTERS 32

uint64_t invented_id(size_t event, uint64_t index)
{
	return FIRST_ID + ((uint64_t)event << 32) + index % IDS_OF_EVENT;
}

bool field_can_stretch(const struct field *field)
{
	if (field_is_integer(field) || field->length || field->if_read ||
	    field->role == PADDING)
		return false;
	if (field_is_bytes(field))
		return !field->size || field->counted_by;
	return field->kind != F_STRUCT && field->kind != F_ATTR;
}

/* The items of a list take turns among themselves too. */
static uint64_t turn_in(const struct inventor *inventor,
			const struct scope *scope)
{
	return inventor->turn + scope->index;
}

/* The highest of @bits is always set, and no whole byte is zero. */
static uint64_t fill_bits(struct inventor *inventor, uint64_t bits)
{
	const uint64_t in_each_byte = UINT64_C(0x1010101010101010);

	return ((rng_next(&inventor->rng) | in_each_byte) & bits) |
	       BIT(63 - __builtin_clzll(bits));
}

/*
 * In turn N, a flag is set if bit N of its position from 1 is. So a few turns
 * tell each flag from every other.
 */
static uint64_t invent_flags(struct inventor *inventor,
			     const struct flag *flags, uint64_t turn)
{
	uint64_t count = 1, word = 0;

	while (flags[count].name)
		count++;
	if (flags->is_choice)
		return flags[turn % count].value;
	turn %= 65 - (uint64_t)__builtin_clzll(count);
	for (uint64_t i = 0; i < count; i++) {
		const struct flag *flag = &flags[i];
		const uint64_t bits =
			bounds_of(inventor->owner, flag->name)->bits;

		if (flag_is_number(flag))
			flag_set(flag,
				 rng_next(&inventor->rng) &
					 (bits ? bits : flag_most(flag)),
				 &word);
		else if ((i + 1) >> turn & 1)
			word |= flag->value;
	}
	return word;
}

static uint64_t invent_address(struct inventor *inventor, bool in_kernel)
{
	if (in_kernel)
		return KERNEL_BASE | fill_bits(inventor, KERNEL_BITS);
	return fill_bits(inventor, USER_BITS);
}

static uint64_t invent_id(struct inventor *inventor, const struct field *field,
			  const struct scope *scope)
{
	const bool in_group = inventor->shape.read_format & READS_GROUP;
	const uint64_t turn = turn_in(inventor, scope);

	/* An inherited event's own id is in no list. */
	if (!strcmp(field->name, "stream_id"))
		return fill_bits(inventor, USER_BITS);
	if (in_group)
		return invented_id(scope->index, inventor->turn);
	return invented_id(turn % inventor->nr_events,
			   turn / inventor->nr_events);
}

static uint64_t invent_by_role(struct inventor *inventor,
			       const struct field *field,
			       const struct scope *scope)
{
	const uint64_t all = width_max(field_width(field));

	switch (field->role) {
	case PID:
	case TID:
	case SIGNED:
		return fill_bits(inventor, PID_BITS & all);
	case CPU:
		return fill_bits(inventor, CPU_BITS);
	case TIME:
		return FIRST_TIME + TIME_STEP * inventor->serial++;
	case EVENT_ID:
		return invent_id(inventor, field, scope);
	case ADDRESS:
		return invent_address(inventor, inventor->in_kernel);
	case NUMBER:
		return fill_bits(inventor, COUNT_BITS & all);
	default:
		return fill_bits(inventor, all);
	}
}

static uint64_t invent_number(struct inventor *inventor,
			      const struct field *field,
			      const struct scope *scope)
{
	const struct bounds *bounds = bounds_of(inventor->owner, field->name);
	const uint64_t turn = turn_in(inventor, scope);
	char word[BOUNDS_WORD_BYTES];
	uint64_t number = 0;

	if (bounds->words) {
		bounds_word(bounds, turn, word);
		read_number(field, word, &number);
		return number;
	}
	if (bounds->bits)
		return fill_bits(inventor, bounds->bits);
	if (bounds->grows)
		return FIRST_COUNT + COUNT_STEP * inventor->serial++;
	/* The top of the user's stack is rarely as long as the copy of it. */
	if (field == &sample_fields[SAMPLE_STACK_DYN_SIZE])
		return scope->values[SAMPLE_STACK].num / 16 * 8;
	if (field->flags && field->role != ADDRESS)
		return invent_flags(inventor, field->flags, turn);
	return invent_by_role(inventor, field, scope);
}

static uint64_t choose_length(struct inventor *inventor,
			      const struct field *field,
			      const struct scope *scope)
{
	const struct bounds *bounds = bounds_of(inventor->owner, field->name);
	const uint64_t row = (uint64_t)(field - scope->layout->fields);
	uint64_t length = 1 + (inventor->turn + row) % 3;

	if (field->length)
		return field->length(scope);
	if (field->if_read & READS_GROUP)
		return inventor->nr_events;
	if (!field_can_stretch(field))
		return field->size;
	if (scope->holder && scope->holder->kind == F_LIST)
		length = (turn_in(inventor, scope) + row) %
			 (field_is_string(field) ? 17 : 3);
	if (field == inventor->swept ||
	    (inventor->sweeps_all && !scope->holder))
		length = inventor->swept_length;
	inventor->has_swept |= field == inventor->swept;
	if (bounds->most)
		length = min_u64(length, bounds->most);
	return max_u64(length, bounds->least);
}

static void invent_string(struct inventor *inventor, const struct field *field,
			  const struct scope *scope)
{
	const struct bounds *bounds = bounds_of(inventor->owner, field->name);
	const uint64_t length = choose_length(inventor, field, scope);
	struct sink *out = inventor->out;
	char word[BOUNDS_WORD_BYTES];

	if (bounds->words) {
		bounds_word(bounds, turn_in(inventor, scope), word);
		sink_printf(out, "\"%s\"", word);
		return;
	}
	sink_char(out, '"');
	for (uint64_t i = 0; i < length; i++) {
		if (bounds->is_path && i % PATH_PART_LETTERS == 0)
			sink_char(out, '/');
		else
			sink_char(out,
				  (char)('a' + rng_below(&inventor->rng, 26)));
	}
	sink_char(out, '"');
	inventor->bytes += field->size ? field->size : align_up(length + 1, 8);
}

/* Bytes that end on a multiple of 8 stretch by that many at a time. */
static uint64_t invent_bytes(struct inventor *inventor,
			     const struct field *field,
			     const struct scope *scope)
{
	const bool is_blank = bounds_of(inventor->owner, field->name)->is_blank;
	uint64_t length = choose_length(inventor, field, scope);

	if (field->aligned || field->kind == F_PAYLOAD)
		length = 8 * length + inventor->bytes % 8;
	sink_char(inventor->out, '"');
	for (uint64_t i = 0; i < length; i++) {
		uint8_t byte = 0;

		if (!is_blank)
			byte = (uint8_t)fill_bits(inventor, 0x1ff);
		sink_hex_bytes(inventor->out, &byte, 1);
	}
	sink_char(inventor->out, '"');
	inventor->bytes += length;
	return length;
}

static void put_number(struct inventor *inventor, const struct field *field,
		       uint64_t number)
{
	spell_number(inventor->out, field, number);
	inventor->bytes += field_width(field);
}

/* A chain that starts in the kernel goes on in user space halfway. */
static uint64_t invent_frame(struct inventor *inventor, uint64_t index,
			     uint64_t count)
{
	const uint64_t first_user = inventor->in_kernel ? (count + 1) / 2 : 0;

	if (index == first_user)
		return CONTEXT_USER;
	if (!index)
		return CONTEXT_KERNEL;
	return invent_address(inventor, index < first_user);
}

static void invent_scope(struct inventor *inventor, const struct scope *scope);

static void invent_item(struct inventor *inventor, const struct scope *scope,
			const struct field *field, size_t index)
{
	const struct scope item = {
		.layout = &field->items,
		.values = arena_alloc(&inventor->arena, field->items.count,
				      sizeof(struct value)),
		.shape = scope->shape,
		.misc = scope->misc,
		.parent = scope,
		.holder = field,
		.index = index,
	};

	sink_char(inventor->out, '{');
	invent_scope(inventor, &item);
	sink_char(inventor->out, '}');
}

static uint64_t invent_list(struct inventor *inventor,
			    const struct field *field,
			    const struct scope *scope)
{
	const uint64_t count = choose_length(inventor, field, scope);

	sink_char(inventor->out, '[');
	for (uint64_t i = 0; i < count; i++) {
		sink_text(inventor->out, i ? ", " : "");
		if (field->kind == F_LIST)
			invent_item(inventor, scope, field, i);
		else if (field == &sample_fields[SAMPLE_CALLCHAIN])
			put_number(inventor, field,
				   invent_frame(inventor, i, count));
		else
			put_number(inventor, field,
				   invent_number(inventor, field, scope));
	}
	sink_char(inventor->out, ']');
	return count;
}

void invent_field(struct inventor *inventor, const struct scope *scope,
		  size_t row, const char *prefix)
{
	const struct field *field = &scope->layout->fields[row];
	struct value *value = &scope->values[row];

	sink_printf(inventor->out, "%s%s: ", prefix, field->name);
	if (field_is_integer(field)) {
		value->num = invent_number(inventor, field, scope);
		put_number(inventor, field, value->num);
	} else if (field_is_string(field)) {
		invent_string(inventor, field, scope);
	} else if (field_is_bytes(field)) {
		value->num = invent_bytes(inventor, field, scope);
	} else if (field->kind == F_LIST || field->kind == F_INTS) {
		value->num = invent_list(inventor, field, scope);
	} else {
		invent_item(inventor, scope, field, 0);
	}
	sink_text(inventor->out, ", ");
}

static void invent_scope(struct inventor *inventor, const struct scope *scope)
{
	inventor->failed |= !scope->values;
	for (size_t row = 0; scope->values && row < scope->layout->count;
	     row++) {
		const struct field *field = &scope->layout->fields[row];

		if (!field_present(field, scope))
			continue;
		/* Every other record is as an older writer left it. */
		if (field->optional && field->role != PADDING &&
		    inventor->turn % 2)
			return;
		if (field->role != PADDING && !field_is_computed(field))
			invent_field(inventor, scope, row, "");
		else if (field_is_integer(field))
			inventor->bytes += field_width(field);
	}
}

void invent_fields(struct inventor *inventor, const struct layout *layout,
		   uint16_t misc)
{
	const struct scope scope = {
		.layout = layout,
		.values = arena_alloc(&inventor->arena, layout->count + 1,
				      sizeof(struct value)),
		.shape = &inventor->shape,
		.misc = misc,
	};

	invent_scope(inventor, &scope);
}
