#include "scrub/trace.h"

#include <inttypes.h>

#include "base/text.h"
#include "decode/tracing_data.h"
#include "encode/tracing_data.h"

#define COMMON_TYPE_BYTES 2
/* No program is linked below this address, so a smaller word is none. */
#define LOWEST_ADDRESS BIT(22)
/* A dynamic field holds a length above a place, each of 16 bits. */
#define LOCATION_BYTES 4
#define PLACE_BITS 16

/* The kernel's own tracepoints; a probe is named by its user. */
static const char *const public_systems[] = {
	"raw_syscalls", "syscalls", "sched",  "irq",  "timer",	    "kmem",
	"block",	"power",    "signal", "task", "exceptions",
};

/* By type or by name, these are as wide as an address and hold none. */
static const char *const quantities[] = {
	"size_t", "ssize_t", "s64",	"ktime_t",  "sector_t", "loff_t",
	"off_t",  "gfp_t",   "runtime", "vruntime", "delay",	"gfp_flags",
};

/* These are no addresses, and still tell of the machine or its user. */
static const char *const identities[] = {
	"dev_t", "ino_t", "uid_t", "gid_t", "pfn", "ino",
};

static int stub_format(struct scrubber *scrubber,
		       struct tracepoint_format *format)
{
	format->system = "N";
	format->name =
		arena_printf(&scrubber->lasting, "N:N%" PRIu64, format->id);
	format->text = arena_printf(
		&scrubber->lasting,
		"name: N%" PRIu64 "\nID: %" PRIu64 "\nformat:\n"
		"\tfield:unsigned short common_type;\toffset:0;\tsize:2;\tsigned:0;\n"
		"\tfield:int common_pid;\toffset:4;\tsize:4;\tsigned:1;\n\n\nprint fmt: \"\"\n",
		format->id, format->id);
	return format->name && format->text ? 0 : fail_memory(scrubber->diag);
}

int scrub_learn_formats(struct scrubber *scrubber, const struct value *data)
{
	/* The formats point into these bytes, and outlive their reader. */
	const uint8_t *bytes =
		arena_copy(&scrubber->lasting, data->bytes, data->num);
	struct tracing_data whole;

	if (!bytes || tracing_data_parse(&whole, bytes, data->num,
					 &scrubber->lasting) == FAILURE)
		return fail_memory(scrubber->diag);
	scrubber->tracing =
		(struct tracing_data){ .big = whole.big,
				       .long_size = whole.long_size,
				       .formats = whole.formats,
				       .nr_formats = whole.nr_formats };
	for (size_t i = 0; i < whole.nr_formats; i++) {
		struct tracepoint_format *format = &whole.formats[i];

		if (!text_is_among(format->system, public_systems,
				   ARRAY_SIZE(public_systems)) &&
		    stub_format(scrubber, format))
			return FAILURE;
		if (!table_put(&scrubber->formats, format->id, format))
			return fail_memory(scrubber->diag);
	}
	return tracepoints_load(&scrubber->tracepoints, &scrubber->tracing,
				scrubber->diag);
}

int scrub_tracing_data(struct scrubber *scrubber, struct value *data)
{
	size_t len;
	const uint8_t *bytes =
		tracing_data_encode(&scrubber->tracing, scrubber->arena, &len);

	if (!bytes)
		return fail_memory(scrubber->diag);
	*data = (struct value){ .num = align_up(len, 8),
				.bytes = bytes,
				.set = true };
	return 0;
}

const char *scrub_tracepoint_name(const struct scrubber *scrubber,
				  const struct event *event)
{
	const struct tracepoint_format *format =
		table_find(&scrubber->formats, event_attr(event, ATTR_CONFIG));

	if (!format || event_attr(event, ATTR_TYPE) != EVENT_TRACEPOINT)
		return NULL;
	return format->name;
}

static bool is_one_of(const struct trace_field *field, const char *const *list,
		      size_t count)
{
	return text_is_among(field->type, list, count) ||
	       text_is_among(field->name, list, count);
}

static uint64_t scrub_word(const struct scrubber *scrubber,
			   const struct trace_field *field, uint64_t word)
{
	const bool is_pointer = strchr(field->type, '*') != NULL;
	const bool is_small = word < LOWEST_ADDRESS ||
			      width_max(field->width) - word < LOWEST_ADDRESS;

	if (is_one_of(field, identities, ARRAY_SIZE(identities)))
		return 0;
	if (is_pointer)
		return relocate(&scrubber->relocation, SIDE_KERNEL, word);
	if (field->width < sizeof(word) && !strstr(field->type, "long"))
		return word;
	if (is_small || is_one_of(field, quantities, ARRAY_SIZE(quantities)))
		return word;
	return relocate(&scrubber->relocation, SIDE_KERNEL, word);
}

/* One payload on its way: @out starts as zeros of the same length. */
struct copy {
	struct scrubber *scrubber;
	const struct value *in;
	struct sink out;
	bool big;
};

static void copy_numbers(struct copy *copy, const struct trace_field *field)
{
	const size_t width = field->width;

	/* An array of bytes is some buffer's contents. */
	if (width != 2 && width != 4 && width != 8 && field->size != 1)
		return;
	for (size_t at = field->offset;
	     width && at + width <= field->offset + field->size; at += width)
		store_uint(copy->out.data + at, width, copy->big,
			   scrub_word(copy->scrubber, field,
				      load_uint(copy->in->bytes + at, width,
						copy->big)));
}

static const char *alias_at(struct copy *copy, size_t at, size_t room)
{
	struct scrubber *scrubber = copy->scrubber;
	const char *text =
		arena_copy(scrubber->arena, copy->in->bytes + at, room);

	return text ? alias_of_name(&scrubber->aliases, text, scrubber->arena) :
		      NULL;
}

static int copy_text(struct copy *copy, const struct trace_field *field)
{
	const char *alias = alias_at(copy, field->offset, field->size);

	if (!alias)
		return fail_memory(copy->scrubber->diag);
	if (strlen(alias) < field->size)
		memcpy(copy->out.data + field->offset, alias,
		       strlen(alias) + 1);
	return 0;
}

static int copy_dynamic(struct copy *copy, const struct trace_field *field)
{
	const size_t origin =
		field->is_relative ? field->offset + LOCATION_BYTES : 0;
	const uint64_t location = load_uint(copy->in->bytes + field->offset,
					    LOCATION_BYTES, copy->big);
	size_t at = origin + (uint16_t)location,
	       len = (size_t)(location >> PLACE_BITS);

	if (at + len > copy->in->num)
		return 0;
	if (field->is_text && len) {
		const char *alias = alias_at(copy, at, len);

		if (!alias)
			return fail_memory(copy->scrubber->diag);
		if (strlen(alias) >= len) {
			at = copy->out.len;
			sink_fill(&copy->out, 0,
				  align_up(strlen(alias) + 1, 8));
		}
		len = strlen(alias) + 1;
		if (!copy->out.error)
			memcpy(copy->out.data + at, alias, len);
	}
	store_uint(copy->out.data + field->offset, LOCATION_BYTES, copy->big,
		   len << PLACE_BITS | (uint16_t)(at - origin));
	return 0;
}

static int copy_field(struct copy *copy, const struct trace_field *field)
{
	if (field->offset + field->size > copy->in->num)
		return 0;
	if (field->is_dynamic)
		return field->size == LOCATION_BYTES ?
			       copy_dynamic(copy, field) :
			       0;
	if (field->is_text)
		return copy_text(copy, field);
	copy_numbers(copy, field);
	return 0;
}

static int copy_fields(struct copy *copy, uint64_t id)
{
	struct trace_field field;

	sink_fill(&copy->out, 0, copy->in->num);
	for (size_t i = 0;
	     !copy->out.error &&
	     tracepoint_field(&copy->scrubber->tracepoints, id, i, &field);
	     i++) {
		if (copy_field(copy, &field))
			return FAILURE;
	}
	if (sink_flush(&copy->out, copy->scrubber->diag))
		return FAILURE;
	/* perf finds a payload's format by this, and crashes if there is none. */
	if (copy->out.len >= COMMON_TYPE_BYTES)
		store_uint(copy->out.data, COMMON_TYPE_BYTES, copy->big, id);
	return 0;
}

int scrub_payload(struct scrubber *scrubber, const struct event *event,
		  struct value *raw)
{
	struct copy copy = { .scrubber = scrubber,
			     .in = raw,
			     .big = scrubber->tracing.big };
	int result = copy_fields(&copy, event_attr(event, ATTR_CONFIG));

	if (!result) {
		raw->bytes = arena_copy(scrubber->arena, sink_string(&copy.out),
					copy.out.len);
		raw->room += (uint32_t)(copy.out.len - raw->num);
		raw->num = copy.out.len;
		if (!raw->bytes)
			result = fail_memory(scrubber->diag);
	}
	sink_release(&copy.out);
	return result;
}
