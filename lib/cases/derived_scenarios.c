/* Writing the scenario of a derived case from its recipe. */
#include <inttypes.h>

#include "cases/bounds.h"
#include "cases/invent.h"
#include "cases/recipe.h"
#include "layout/layouts.h"

#define LARGEST_RECORD (RECORD_MAX_BYTES / 8 * 8)
#define USUAL_MOST_LETTERS 300
/* Enough for each choice of each field to have its turn. */
#define PLAIN_TURNS 12
#define FEW_TURNS 5
#define MOST_TURNS_TO_APPEAR 64
/* As many as tell 63 flags apart, and one with none. */
#define ATTR_TURNS 7
/* The later events' names end on both sides of a multiple of 64. */
#define LONG_NAME_DIGITS 58
/* Linux 6.1 has the attr flags and the kinds of branch below these. */
#define NEWER_ATTR_FLAGS (~(ATTR_FLAG_DEFER_CALLCHAIN - 1))
#define NEWER_BRANCH_TYPES (~(uint64_t)(BRANCH_COUNTERS - 1))

/* Each length modulo 8, a full LBR, and more than 127 and than 255. */
static const uint64_t lengths[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 32, 129, 300 };
#define FEW_LENGTHS 4

static const uint16_t cpumodes[] = { MISC_USER, MISC_KERNEL, MISC_HYPERVISOR,
				     MISC_GUEST_KERNEL, MISC_GUEST_USER };

static int finish(struct inventor *inventor, struct diag *diag)
{
	arena_release(&inventor->arena);
	return inventor->failed ? fail_memory(diag) : 0;
}

static void start_event(struct sink *out, size_t index,
			const struct recipe *recipe)
{
	static const char *const names[] = { "cycles", "instructions",
					     "branches" };
	const struct shape *shape = &recipe->shape;

	if (index < ARRAY_SIZE(names))
		sink_printf(out, "- {name: %s, ids: [", names[index]);
	else
		sink_printf(out, "- {name: e%0*zu, ids: [",
			    (int)(LONG_NAME_DIGITS + index), index);
	for (size_t i = 0; i < recipe->spare_ids; i++)
		sink_printf(out, "%zu, ", 1 + index * recipe->spare_ids + i);
	for (uint64_t i = 0; i < IDS_OF_EVENT; i++)
		sink_printf(out, "%#" PRIx64 ", ", invented_id(index, i));
	sink_printf(out,
		    "], sample_type: %#" PRIx64 ", read_format: %#" PRIx64 ", ",
		    shape->sample_type, shape->read_format);
}

static void write_events(const struct recipe *recipe, struct sink *out)
{
	const struct shape *shape = &recipe->shape;

	sink_text(out, "attr_size: 128\nevents:\n");
	for (size_t i = 0; i < recipe->nr_events; i++) {
		start_event(out, i, recipe);
		sink_printf(out,
			    "branch_sample_type: %#" PRIx64
			    ", sample_regs_user: %#" PRIx64
			    ", sample_regs_intr: %#" PRIx64 "}\n",
			    shape->branch_type, shape->regs_user,
			    shape->regs_intr);
	}
}

static bool is_mapping(uint32_t type)
{
	return type == RECORD_MMAP || type == RECORD_MMAP2;
}

/* Only the plainest samples come from a hypervisor or a guest too. */
static uint16_t choose_cpumode(const struct recipe *recipe, uint32_t type,
			       uint64_t turn)
{
	if (type == RECORD_SAMPLE && recipe->misc)
		return cpumodes[turn % ARRAY_SIZE(cpumodes)];
	if (type == RECORD_SAMPLE)
		return cpumodes[turn % 2];
	if (type == RECORD_TEXT_POKE)
		return MISC_KERNEL;
	if (is_mapping(type) || type == RECORD_CALLCHAIN_DEFERRED ||
	    type == RECORD_USER_DATA)
		return MISC_USER;
	return 0;
}

/* Each combination in turn, of the flags that leave the layout as it is. */
static uint16_t choose_misc_flags(uint32_t type, uint64_t turn)
{
	const struct flag *flag = record_type_of(type)->misc_flags;
	uint64_t apart = type == RECORD_SAMPLE ? MISC_USER_DATA : 0;
	uint16_t misc = 0;

	if (is_mapping(type))
		apart = MISC_BUILD_ID;

	for (; flag && flag->name; flag++) {
		if (flag->mask == apart)
			continue;
		if (turn & 1)
			misc |= (uint16_t)flag->value;
		turn >>= 1;
	}
	return misc;
}

/* The kernel never writes these flags in another combination. */
static uint16_t make_consistent(const struct inventor *inventor, uint32_t type,
				uint16_t misc)
{
	const bool is_switch = type == RECORD_SWITCH ||
			       type == RECORD_SWITCH_CPU_WIDE;

	if (is_switch && (misc & MISC_PREEMPT))
		return misc | MISC_SWITCH_OUT;
	if (type != RECORD_MMAP2)
		return misc;
	if (bounds_number(bounds_of("mmap2", "prot"), inventor->turn) &
	    MAPPED_EXEC)
		return misc & (uint16_t)~MISC_MMAP_DATA;
	return misc | MISC_MMAP_DATA;
}

/* A task's own record is about the task that the trailer names. */
static void write_trailer(struct inventor *inventor, const struct layout *body)
{
	struct value values[TRAILER_ROWS] = { 0 };
	const struct scope scope = { .layout = &trailer_layout,
				     .values = values,
				     .shape = &inventor->shape };

	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		const struct field *field = &trailer_layout.fields[row];

		if (!field_present(field, &scope))
			continue;
		if (field->role == PADDING ||
		    (row <= TRAILER_TID && layout_find(body, field->name)))
			inventor->bytes += field_width(field);
		else
			invent_field(inventor, &scope, row, "sample_id.");
	}
}

static void write_record(struct inventor *inventor, const struct recipe *recipe,
			 uint32_t type)
{
	const struct record_type *record = record_type_of(type);
	const uint16_t cpumode = choose_cpumode(recipe, type, inventor->turn);
	const uint16_t misc = make_consistent(
		inventor, type,
		cpumode | choose_misc_flags(type, inventor->turn / 2) |
			(type == RECORD_MMAP2 ? recipe->misc : 0));

	inventor->owner = record->name;
	inventor->in_kernel = type == RECORD_KSYMBOL ||
			      cpumode == MISC_KERNEL ||
			      cpumode == MISC_GUEST_KERNEL;
	inventor->bytes = RECORD_HEADER_BYTES;
	inventor->has_swept = false;
	sink_printf(inventor->out, "- %s: {misc: %#x, ", record->name, misc);
	invent_fields(inventor, &record->layout, misc);
	if (type < RECORD_ATTR && type != RECORD_SAMPLE)
		write_trailer(inventor, &record->layout);
	sink_text(inventor->out, "}\n");
	arena_reset(&inventor->arena);
}

/* The bytes of this turn's record with that length; 0 if it lacks the field. */
static uint64_t measure(struct inventor *inventor, const struct recipe *recipe,
			uint64_t length)
{
	const size_t mark = inventor->out->len;

	inventor->swept_length = length;
	write_record(inventor, recipe, recipe->type);
	inventor->out->len = mark;
	return inventor->has_swept ? inventor->bytes : 0;
}

/* Skips the turns in which the swept field is absent; false if it always is. */
static bool await_swept(struct inventor *inventor, const struct recipe *recipe)
{
	for (size_t i = 0; i < MOST_TURNS_TO_APPEAR; i++, inventor->turn++) {
		if (measure(inventor, recipe, 1))
			return true;
	}
	return false;
}

static uint64_t longest(struct inventor *inventor, const struct recipe *recipe)
{
	const struct field *field = inventor->swept;
	const uint64_t most = bounds_of(inventor->owner, field->name)->most;
	uint64_t with_one;

	if (most)
		return most;
	if (field_is_string(field))
		return field->size ? field->size - 1U : USUAL_MOST_LETTERS;
	with_one = measure(inventor, recipe, 1);
	return 1 + (LARGEST_RECORD - with_one) /
			   (measure(inventor, recipe, 2) - with_one);
}

static void write_length(struct inventor *inventor, const struct recipe *recipe,
			 uint64_t length)
{
	inventor->swept_length = length;
	write_record(inventor, recipe, recipe->type);
	inventor->turn++;
}

static void sweep_field(struct inventor *inventor, const struct recipe *recipe,
			const struct field *field)
{
	const size_t count = recipe->goes_far ? ARRAY_SIZE(lengths) :
						FEW_LENGTHS;

	inventor->swept = field;
	for (size_t i = 0; i < count && await_swept(inventor, recipe); i++) {
		if (lengths[i] < longest(inventor, recipe))
			write_length(inventor, recipe, lengths[i]);
	}
	if (recipe->goes_far && await_swept(inventor, recipe))
		write_length(inventor, recipe, longest(inventor, recipe));
	inventor->swept = NULL;
}

static void sweep_layout(struct inventor *inventor, const struct recipe *recipe,
			 const struct layout *layout)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];

		if (field->if_sample && !(field->if_sample & recipe->swept))
			continue;
		if (field->kind == F_STRUCT)
			sweep_layout(inventor, recipe, &field->items);
		else if (field_can_stretch(field))
			sweep_field(inventor, recipe, field);
	}
}

int write_invented_records(const struct recipe *recipe, struct sink *out,
			   struct diag *diag)
{
	struct inventor inventor = { .out = out,
				     .shape = recipe->shape,
				     .nr_events = recipe->nr_events };
	const uint64_t turns = recipe->goes_far ? PLAIN_TURNS : FEW_TURNS;

	write_events(recipe, out);
	sink_printf(out, "defaults: {cpu: %d}\nrecords:\n", CPU_BITS);
	/* Samples have no trailer, and the one record that all readers know
	 * does. */
	if (recipe->type == RECORD_SAMPLE)
		write_record(&inventor, recipe, RECORD_COMM);
	sweep_layout(&inventor, recipe, &record_type_of(recipe->type)->layout);
	/* These come last, to show that the longest was stepped over. */
	for (uint64_t i = 0; i < turns; i++)
		write_length(&inventor, recipe, 0);
	return finish(&inventor, diag);
}

static uint64_t allowed_bits(size_t row, bool is_newest)
{
	if (row == ATTR_FLAGS)
		return is_newest ? ~ATTR_FLAG_USER_DATA : ~NEWER_ATTR_FLAGS;
	if (row == ATTR_BRANCH_SAMPLE_TYPE && !is_newest)
		return ~NEWER_BRANCH_TYPES;
	return row == ATTR_AUX_ACTION && !is_newest ? 0 : UINT64_MAX;
}

static void write_attr(struct inventor *inventor, uint64_t bytes)
{
	const bool is_newest = bytes == ATTR_KNOWN_BYTES;
	struct value values[ATTR_ROWS] = { 0 };
	const struct scope scope = { .layout = &attr_layout,
				     .values = values,
				     .shape = &inventor->shape };
	uint64_t end = 0;

	for (size_t row = 0; row < ATTR_TAIL; row++) {
		const struct field *field = &attr_fields[row];
		const size_t mark = inventor->out->len;

		end += field_width(field);
		if (end > bytes || field->role == PADDING || row == ATTR_SIZE ||
		    row == ATTR_SAMPLE_TYPE || row == ATTR_READ_FORMAT)
			continue;
		invent_field(inventor, &scope, row, "");
		inventor->out->len = mark;
		sink_printf(inventor->out, "%s: %#" PRIx64 ", ", field->name,
			    values[row].num & allowed_bits(row, is_newest));
	}
}

int write_invented_attrs(const struct recipe *recipe, struct sink *out,
			 struct diag *diag)
{
	struct inventor inventor = { .out = out,
				     .shape = recipe->shape,
				     .nr_events = ATTR_TURNS,
				     .owner = "attr" };

	sink_printf(out, "attr_size: [%" PRIu64, recipe->size);
	/* The same values in a larger attr tell whether the size is to blame. */
	if (recipe->size < encoding_default().attr_size)
		sink_printf(out, ", %d", ATTR_KNOWN_BYTES);
	sink_text(out, "]\nevents:\n");
	for (; inventor.turn < ATTR_TURNS; inventor.turn++) {
		start_event(out, inventor.turn, recipe);
		write_attr(&inventor, recipe->size);
		sink_text(out, "}\n");
	}
	sink_printf(out, "defaults: {cpu: %d}\nrecords:\n", CPU_BITS);
	for (size_t i = 0; i < ATTR_TURNS; i++)
		write_length(&inventor, recipe, 0);
	return finish(&inventor, diag);
}

int write_invented_features(const struct recipe *recipe, struct sink *out,
			    struct diag *diag)
{
	struct inventor inventor = { .out = out,
				     .nr_events = recipe->nr_events,
				     .turn = recipe->size,
				     .swept_length = recipe->size,
				     .sweeps_all = true };

	inventor.shape.nr_cpus =
		bounds_number(bounds_of("nrcpus", "available"), 0);
	write_events(recipe, out);
	sink_text(out, "records: [comm]\nfeatures:\n");
	for (uint32_t number = 1; number <= last_known_feature(); number++) {
		const struct feature_type *feature = feature_type_of(number);

		if (!(recipe->features & BIT(number)))
			continue;
		inventor.owner = feature->name;
		sink_printf(out, "  %s: {", feature->name);
		invent_fields(&inventor, &feature->layout, 0);
		sink_text(out, "}\n");
	}
	return finish(&inventor, diag);
}
