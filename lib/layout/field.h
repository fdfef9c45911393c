/*
 * The language of the layout table. A layout is an array of fields in wire
 * order; its contents are an array of values with the same indexes.
 */
#ifndef PERFSYNTH_LAYOUT_FIELD_H
#define PERFSYNTH_LAYOUT_FIELD_H

#include "base/arena.h"
#include "layout/numbers.h"

enum field_kind {
	F_U8 = 1,
	F_U16 = 2,
	F_U32 = 4,
	F_U64 = 8,
	/* 64 bits of C bit-fields, which big-endian writers fill from the top. */
	F_BITS,
	/* Text, a NUL and padding. */
	F_STRING,
	/* A header feature's string: its u32 size, then as F_STRING. */
	F_TEXT,
	F_BYTES,
	/* Bytes after the record, outside the size in its header. */
	F_PAYLOAD,
	/* Integers of the kind .item. */
	F_INTS,
	/* Any number of .items. */
	F_LIST,
	/* One of .items. */
	F_STRUCT,
	/* As F_STRUCT, but cut or extended to the size that it states. */
	F_ATTR,
};

/* What a field means: this picks its text form, default and scrubbing. */
enum field_role {
	/* Hex. Scrubbing blanks it, so that is safe for a new field. */
	OPAQUE,
	/* Decimal, and tells nothing about the machine or its user. */
	NUMBER,
	/* The same in hex, or by name. */
	CODE,
	SIGNED,
	REAL,
	/* The length of a later field. */
	COUNT,
	/* The size of the list item that holds it. */
	EXTENT,
	PADDING,
	PID,
	TID,
	CPU,
	TIME,
	EVENT_ID,
	ADDRESS,
	REGS_ABI,
	/* Words that a 32-bit big-endian writer stores half by half. */
	BITMAP,
	/* Of a thread, a file, a host or the like. */
	NAME,
	BUILD_ID,
};

/*
 * A name for (word & mask) == value. With value 0 and several bits in the
 * mask, unless @is_choice, it names the number under the mask instead.
 */
struct flag {
	const char *name;
	uint64_t mask;
	uint64_t value;
	bool is_choice;
};

#define FLAG(name, bit)        \
	{                      \
		name, bit, bit \
	}
#define CHOICE(name, value)                   \
	{                                     \
		name, UINT64_MAX, value, true \
	}

struct field;
struct scope;

struct layout {
	const struct field *fields;
	size_t count;
};

#define LAYOUT(fields)                     \
	{                                  \
		fields, ARRAY_SIZE(fields) \
	}
/* The rows from @first on, for a layout that is the end of another. */
#define LAYOUT_FROM(fields, first)                               \
	{                                                        \
		(fields) + (first), ARRAY_SIZE(fields) - (first) \
	}
#define LAYOUT_MAX_FIELDS 80

struct field {
	const char *name;
	enum field_kind kind;
	enum field_role role;

	/* The field is present if all of these that are set hold. */
	uint64_t if_sample;
	uint8_t if_read;
	uint8_t unless_read;
	uint32_t if_branch;
	uint16_t if_misc;
	uint16_t unless_misc;
	bool (*if_true)(const struct scope *scope);
	/* What @if_true asks, in words, unless the field is omissible. */
	const char *when;
	/* Older writers stop before this field. */
	bool optional;
	/*
	 * Some writers leave it out with nothing to say so. Its @if_true looks
	 * at value.omitted.
	 */
	bool omissible;

	/*
	 * How long it is: as the COUNT field this many rows up says, or @size
	 * bytes, or as computed. With none of them it takes all that is left.
	 * An F_BITS word has @size bytes, or 8.
	 */
	uint8_t counted_by;
	uint16_t size;
	uint64_t (*length)(const struct scope *scope);
	/* Bytes that are zero-padded to end on a multiple of 8. */
	bool aligned;
	/* An F_STRING or F_TEXT that ends with its NUL. */
	bool unpadded;
	/* An EXTENT that counts only what follows it. */
	bool excludes_itself;
	/* A feature's only field, an F_LIST as in layout/protobuf.h. */
	bool is_protobuf;
	/* An F_STRING that needs no NUL if its text takes all the room. */
	bool may_fill;

	enum field_kind item;
	struct layout items;
	/* Ends with a NULL name. */
	const struct flag *flags;
	/*
	 * Names for its bits that only scenarios have; other formats show the
	 * number. They hold if @parts_if_sample is 0 or in the sample_type.
	 */
	const struct flag *parts;
	uint64_t parts_if_sample;
	/* Its parts are the architecture's registers. */
	bool is_register_mask;

	/* A bare scalar in place of the mapping sets this field. */
	bool main;
	/* The default, as a scenario would write it; "=x" copies field x. */
	const char *preset;
};

struct value {
	/* An integer; or the number of bytes, integers or items. */
	uint64_t num;
	union {
		/* A string's @num covers leftovers after its NUL too. */
		const uint8_t *bytes;
		uint64_t *ints;
		struct value *items;
	};
	/* With @has_room: the stored size, where it is not the usual one. */
	uint32_t room;
	bool has_room;
	/* A COUNT or EXTENT that is not set is computed. */
	bool set;
	/* An omissible field that this record lacks. */
	bool omitted;
};

/* What, outside a record, decides its layout. */
struct shape {
	uint64_t sample_type;
	uint64_t read_format;
	uint64_t branch_type;
	uint64_t regs_user;
	uint64_t regs_intr;
	uint64_t nr_cpus;
	/* The bytes that an entry of the attr section has for its attr. */
	uint64_t attr_room;
};

/* A layout with its values, and the way to it from the record. */
struct scope {
	const struct layout *layout;
	struct value *values;
	const struct shape *shape;
	uint16_t misc;
	const struct scope *parent;
	/* The parent's field that holds this, and the item's number. */
	const struct field *holder;
	size_t index;
};

static inline bool field_is_integer(const struct field *field)
{
	return field->kind <= F_BITS;
}

static inline bool field_is_string(const struct field *field)
{
	return field->kind == F_STRING || field->kind == F_TEXT;
}

static inline bool field_is_bytes(const struct field *field)
{
	return field->kind == F_BYTES || field->kind == F_PAYLOAD;
}

static inline bool field_is_nested(const struct field *field)
{
	return field->kind >= F_LIST;
}

static inline bool field_is_computed(const struct field *field)
{
	return field->role == COUNT || field->role == EXTENT;
}

/* The bytes in an integer field, or in one item of F_INTS. */
static inline size_t field_width(const struct field *field)
{
	if (field->kind == F_INTS)
		return field->item;
	if (field->kind == F_BITS)
		return field->size ? field->size : 8;
	return field->kind;
}

static inline bool field_present(const struct field *field,
				 const struct scope *scope)
{
	const struct shape *shape = scope->shape;

	return (!field->if_sample || (shape->sample_type & field->if_sample)) &&
	       (shape->read_format & field->if_read) == field->if_read &&
	       !(shape->read_format & field->unless_read) &&
	       (shape->branch_type & field->if_branch) == field->if_branch &&
	       (scope->misc & field->if_misc) == field->if_misc &&
	       !(scope->misc & field->unless_misc) &&
	       (!field->if_true || field->if_true(scope));
}

static inline const char *value_text(const struct value *value)
{
	return value->bytes ? (const char *)value->bytes : "";
}

/* @text must outlive the value. */
struct value string_value(const char *text);

/* The first row called @name, or NULL. */
const struct field *layout_find(const struct layout *layout, const char *name);
/* How many rows the values hold, given that optional ones may be left off. */
size_t scope_rows(const struct scope *scope);
/* The scope of item @index of the nested field in row @row. */
struct scope scope_enter(const struct scope *scope, size_t row, size_t index);

/* The present field called @name, here or in an enclosing scope, or NULL. */
struct value *scope_find(const struct scope *scope, const char *name);
/* These give 0 and "" for a field that is not there. */
uint64_t scope_num(const struct scope *scope, const char *name);
const char *scope_text(const struct scope *scope, const char *name);
size_t scope_count(const struct scope *scope, const char *name);
struct scope scope_item(const struct scope *scope, const char *name,
			size_t index);
/* These do nothing for a field that is not there. */
void scope_set(const struct scope *scope, const char *name, uint64_t num);
void scope_set_text(const struct scope *scope, const char *name,
		    const char *text);
/* Gives a nested field @count empty items; false when memory runs out. */
bool scope_make_items(const struct scope *scope, const char *name, size_t count,
		      struct arena *arena);

#define FIELD_PATH_BYTES 128

/* Spells the way to a field, such as "branch_stack[2].from". */
void scope_path(const struct scope *scope, const char *name,
		char path[FIELD_PATH_BYTES]);

/* The bytes that a string or byte field takes at @offset, unless overridden. */
uint64_t field_usual_room(const struct field *field, const struct value *value,
			  size_t offset);

/* Converts an F_BITS word between the two byte orders' numberings. */
uint64_t bits_to_big(const struct field *field, uint64_t word);
uint64_t bits_from_big(const struct field *field, uint64_t word);

/* Converts a BITMAP word between a u64 and a big-endian writer's two u32s. */
static inline uint64_t swap_halves(uint64_t word)
{
	return word << 32 | word >> 32;
}

static inline bool flag_is_number(const struct flag *flag)
{
	return !flag->value && !flag->is_choice;
}

/* The number under the flag's mask. */
static inline uint64_t flag_number(const struct flag *flag, uint64_t word)
{
	return (word & flag->mask) >> __builtin_ctzll(flag->mask);
}

static inline uint64_t flag_most(const struct flag *flag)
{
	return flag_is_number(flag) ? flag_number(flag, UINT64_MAX) : 1;
}

#endif
