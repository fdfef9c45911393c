/* The list of the cases that are derived from the layout table. */
#include "cases/catalog.h"

#include <inttypes.h>

#include "base/text.h"
#include "cases/invent.h"
#include "cases/writers.h"
#include "layout/layouts.h"

#define PLAIN_SAMPLE (HAS_IP | HAS_TID | HAS_TIME | HAS_CPU | HAS_PERIOD)
#define PLAIN_READ (READS_ENABLED | READS_RUNNING | READS_ID)
/* What perf record asks of x86-64, without and with the XMM registers. */
#define USER_REGS 0xff0fff
#define INTR_REGS UINT64_C(0xffffffff00ff0fff)
/* And of AArch64, with the vector granule. */
#define AARCH64_REGS UINT64_C(0x4001ffffffff)
#define GROUP_EVENTS 3
#define SPARE_IDS 300
/* The strings of a list this long take each length from 0 to 16. */
#define EACH_STRING_LENGTH 18

#define UNDECODABLE "the trace cannot be decoded"
#define NO_SAMPLES "it has counts, not samples"

static const char *const not_for_others[RECORD_NUMBERS] = {
	[RECORD_AUXTRACE_INFO] = UNDECODABLE,
	[RECORD_AUXTRACE_ERROR] = UNDECODABLE,
	[RECORD_STAT_CONFIG] = NO_SAMPLES,
	[RECORD_STAT] = NO_SAMPLES,
	[RECORD_STAT_ROUND] = NO_SAMPLES,
};

/* These tell how to read the rest of the file, so gen works them out. */
#define STRUCTURAL_FEATURES                                    \
	(BIT(FEATURE_TRACING_DATA) | BIT(FEATURE_EVENT_DESC) | \
	 BIT(FEATURE_AUXTRACE) | BIT(FEATURE_DIR_FORMAT) |     \
	 BIT(FEATURE_COMPRESSED))
/* A reader may parse what these hold, or check it against the machine. */
#define CHECKED_FEATURES                                     \
	(BIT(FEATURE_BPF_PROG_INFO) | BIT(FEATURE_BPF_BTF) | \
	 BIT(FEATURE_CPU_DOMAIN_INFO))

struct deriver {
	struct catalog *catalog;
	struct diag *diag;
	/* Sticks, so that the lists below read as lists. */
	int result;
};

static void add(struct deriver *deriver, const struct recipe *recipe,
		const char *name, const char *title)
{
	struct arena *arena = &deriver->catalog->arena;
	struct sink lower = { 0 };

	sink_text(&lower, "derived-");
	sink_lower(&lower, name ? name : "");
	if (!deriver->result && (lower.error || !name))
		deriver->result = fail_memory(deriver->diag);
	if (!deriver->result)
		deriver->result = catalog_add_recipe(
			deriver->catalog, recipe,
			arena_copy(arena, lower.data, lower.len), title,
			deriver->diag);
	sink_release(&lower);
}

static struct recipe recipe_for(uint32_t type, uint64_t sample_type)
{
	struct recipe recipe = {
		.write = write_invented_records,
		.reach = REACH_BIG,
		/* No recorder asks for a stream id, or omits AUXTRACE_INFO. */
		.written_by_nobody = (sample_type & HAS_STREAM_ID) ||
				     type == RECORD_AUXTRACE,
		.not_for_others = not_for_others[type],
		.type = type,
		.shape = { .sample_type = sample_type,
			   .read_format = PLAIN_READ },
		.nr_events = 1,
	};

	if (sample_type & HAS_BRANCH_STACK)
		recipe.shape.branch_type = BRANCH_ANY;
	if (sample_type & HAS_REGS_USER)
		recipe.shape.regs_user = USER_REGS;
	if (sample_type & HAS_REGS_INTR)
		recipe.shape.regs_intr = INTR_REGS;
	return recipe;
}

static void add_record_type(struct deriver *deriver, uint32_t type)
{
	const struct record_type *record = record_type_of(type);
	struct arena *arena = &deriver->catalog->arena;
	struct recipe recipe = recipe_for(type, PLAIN_SAMPLE);

	if (!record_type_known(type) || record->carrier ||
	    type == RECORD_SAMPLE ||
	    (!record->layout.count && !record->misc_flags))
		return;
	recipe.goes_far = true;
	add(deriver, &recipe, record->name,
	    arena_printf(arena, "Each field of %s", record->name));
	for (size_t row = 0; row < record->layout.count; row++) {
		const struct field *field = &record->layout.fields[row];

		if (!field->if_misc || !field_can_stretch(field))
			continue;
		recipe.misc = field->if_misc;
		add(deriver, &recipe,
		    arena_printf(arena, "%s-%s", record->name, field->name),
		    arena_printf(arena, "Each field of %s with %s",
				 record->name, field->name));
	}
}

static const char *name_of_bit(uint64_t bit)
{
	const struct flag *flag = attr_fields[ATTR_SAMPLE_TYPE].flags;

	while (flag->mask != bit)
		flag++;
	return flag->name;
}

static void add_sample_bit(struct deriver *deriver, const struct flag *flag)
{
	struct arena *arena = &deriver->catalog->arena;
	struct recipe recipe =
		recipe_for(RECORD_SAMPLE, PLAIN_SAMPLE ^ flag->mask);
	const char *with = flag->mask & PLAIN_SAMPLE ? "without" : "with";

	/* perf asks for these two whatever it is told. */
	if (flag->mask & (HAS_IP | HAS_TID))
		return;
	if (flag->mask & PLAIN_SAMPLE)
		recipe.reach = REACH_LITTLE;
	/* These are the largest records that go through pipes and zstd. */
	if (flag->mask == HAS_STACK_USER)
		recipe.reach = REACH_COMPRESSED;
	recipe.swept = flag->mask;
	recipe.goes_far = true;
	add(deriver, &recipe,
	    arena_printf(arena, "sample-%s-%s", with, flag->name),
	    arena_printf(arena, "Samples %s %s", with, flag->name));
}

/* The lowest bit that brings the row, if it is the first row to have it. */
static uint64_t bit_starting_at(size_t row)
{
	const uint64_t bits = sample_fields[row].if_sample;

	if (row && sample_fields[row - 1].if_sample == bits)
		return 0;
	return bits & -bits & ~HAS_USER_DATA_ID;
}

/* A reader that misplaces one field cannot be judged on a sample that has all. */
static void add_pairs_after(struct deriver *deriver, size_t first_row,
			    uint64_t first)
{
	struct arena *arena = &deriver->catalog->arena;

	for (size_t row = first_row + 1; row < SAMPLE_ROWS; row++) {
		const uint64_t later = bit_starting_at(row);
		struct recipe recipe =
			recipe_for(RECORD_SAMPLE, PLAIN_SAMPLE | first | later);

		if (!later)
			continue;
		recipe.reach = REACH_LITTLE;
		recipe.swept = first;
		add(deriver, &recipe,
		    arena_printf(arena, "%s-then-%s", name_of_bit(first),
				 name_of_bit(later)),
		    arena_printf(arena, "Samples with %s, then %s",
				 name_of_bit(first), name_of_bit(later)));
	}
}

/* The rows before READ are each followed by the period of a plain sample. */
static void add_pairs(struct deriver *deriver, size_t row)
{
	uint64_t bits = sample_fields[row].if_sample;

	if (row < SAMPLE_READ || !bit_starting_at(row))
		return;
	for (; bits; bits &= bits - 1)
		add_pairs_after(deriver, row, bits & -bits);
}

/* The user's registers are the later field that most readers look at. */
static void add_branch_form(struct deriver *deriver, const struct field *field)
{
	struct arena *arena = &deriver->catalog->arena;
	struct recipe recipe = recipe_for(
		RECORD_SAMPLE, PLAIN_SAMPLE | HAS_BRANCH_STACK | HAS_REGS_USER);

	if (!field->if_branch)
		return;
	recipe.shape.branch_type |= field->if_branch;
	recipe.swept = HAS_BRANCH_STACK;
	add(deriver, &recipe,
	    arena_printf(arena, "%s-then-regs_user", field->name),
	    arena_printf(arena, "Samples with %s, then regs_user",
			 field->name));
}

static void add_read_format(struct deriver *deriver, uint32_t type,
			    uint64_t format, const char *name)
{
	const bool is_group = format & READS_GROUP;
	const bool is_sample = type == RECORD_SAMPLE;
	struct arena *arena = &deriver->catalog->arena;
	struct recipe recipe = recipe_for(
		type, PLAIN_SAMPLE | (is_group ? HAS_ID : 0) |
			      (is_sample ? HAS_READ | HAS_CALLCHAIN : 0));
	const uint64_t times = format & (READS_ENABLED | READS_RUNNING);

	recipe.shape.read_format = format;
	recipe.nr_events = is_group ? GROUP_EVENTS : 1;
	if (!(format & READS_LOST) || !times)
		recipe.reach = REACH_LITTLE;
	/* perf always asks for the id, and for both times or neither. */
	recipe.written_by_nobody = !(format & READS_ID) ||
				   times == READS_ENABLED ||
				   times == READS_RUNNING;
	add(deriver, &recipe,
	    arena_printf(arena, "%s-%s-%s", record_type_of(type)->name,
			 is_group ? "group" : "counter", name),
	    arena_printf(arena, "%s of a %s, with %s",
			 record_type_of(type)->name,
			 is_group ? "group" : "counter", name));
}

/* Each flag alone, and all together. perf needs the id in a sample. */
static void add_read_formats(struct deriver *deriver, uint64_t group)
{
	uint64_t all = group;

	for (const struct flag *flag = attr_fields[ATTR_READ_FORMAT].flags;
	     flag->name; flag++) {
		if ((all | READS_GROUP) & flag->mask)
			continue;
		all |= flag->mask;
		add_read_format(deriver, RECORD_SAMPLE,
				group | READS_ID | flag->mask, flag->name);
		add_read_format(deriver, RECORD_READ, group | flag->mask,
				flag->name);
	}
	add_read_format(deriver, RECORD_SAMPLE, all, "everything");
	add_read_format(deriver, RECORD_READ, all, "everything");
}

static void add_whole_samples(struct deriver *deriver)
{
	struct recipe recipe = recipe_for(RECORD_SAMPLE, PLAIN_SAMPLE);
	uint64_t all = 0;

	recipe.reach = REACH_PIPE;
	recipe.goes_far = true;
	recipe.ending = "- sample: {pid: 0}\n- sample: {pid: -1}\n";
	add(deriver, &recipe, "sample", "Each field of a plain sample");
	recipe.ending = NULL;
	recipe.reach = REACH_LITTLE;
	recipe.misc = MISC_CPUMODE;
	add(deriver, &recipe, "sample-cpumodes", "Samples in each cpumode");
	for (size_t row = 0; row < SAMPLE_ROWS; row++)
		all |= bit_starting_at(row);
	recipe = recipe_for(RECORD_SAMPLE, all);
	add(deriver, &recipe, "sample-with-everything",
	    "Samples with every field");
	recipe = recipe_for(RECORD_SAMPLE,
			    PLAIN_SAMPLE | HAS_REGS_USER | HAS_STACK_USER);
	recipe.shape.regs_user = AARCH64_REGS;
	recipe.ending = "features: {arch: aarch64}\n";
	add(deriver, &recipe, "sample-with-34-registers",
	    "Samples with a register mask of more than 32 bits");
}

/* Where the id is depends on the fields before it, or after it in a trailer. */
static void add_ids(struct deriver *deriver, uint64_t bits, const char *name,
		    const char *title)
{
	struct recipe recipe = recipe_for(RECORD_SAMPLE, PLAIN_SAMPLE ^ bits);

	recipe.nr_events = GROUP_EVENTS;
	recipe.spare_ids = SPARE_IDS;
	recipe.goes_far = true;
	add(deriver, &recipe, name, title);
}

static void add_attrs(struct deriver *deriver, uint64_t size, enum reach reach,
		      const char *name, const char *title)
{
	struct recipe recipe =
		recipe_for(RECORD_SAMPLE, PLAIN_SAMPLE | HAS_IDENTIFIER);

	recipe.write = write_invented_attrs;
	recipe.reach = reach;
	recipe.written_by_nobody = true;
	recipe.size = size;
	add(deriver, &recipe, name, title);
}

static void add_attr_size(struct deriver *deriver, uint32_t size)
{
	struct arena *arena = &deriver->catalog->arena;

	if (size == encoding_default().attr_size)
		add_attrs(deriver, size, REACH_PIPE, "attr",
			  "Each field and flag of an attr");
	else if (size == ATTR_KNOWN_BYTES)
		add_attrs(deriver, size, REACH_PIPE, "attr-newest",
			  "Each field and flag of the newest attr");
	else
		add_attrs(deriver, size, REACH_LITTLE,
			  arena_printf(arena, "attr-%" PRIu32, size),
			  arena_printf(arena,
				       "Each field of an attr of %" PRIu32
				       " bytes",
				       size));
}

static void add_features(struct deriver *deriver, uint64_t features,
			 uint64_t length, enum reach reach, const char *name,
			 const char *title)
{
	struct recipe recipe = recipe_for(RECORD_COMM, PLAIN_SAMPLE);

	recipe.write = write_invented_features;
	recipe.reach = reach;
	recipe.features = features;
	recipe.size = length;
	recipe.written_by_nobody = !length;
	if (features & CHECKED_FEATURES)
		recipe.not_for_others = "what the features hold means nothing";
	if (features & BIT(FEATURE_GROUP_DESC)) {
		recipe.nr_events = GROUP_EVENTS;
		recipe.shape.sample_type |= HAS_ID;
	}
	add(deriver, &recipe, name, title);
}

/* Alone, no other feature's fault can hide it. Some count by the CPUs. */
static void add_lone_feature(struct deriver *deriver, uint64_t number)
{
	struct arena *arena = &deriver->catalog->arena;
	const char *name = feature_type_of(number)->name;

	add_features(deriver, BIT(number) | BIT(FEATURE_NRCPUS),
		     EACH_STRING_LENGTH, REACH_LITTLE,
		     arena_printf(arena, "feature-%s", name),
		     arena_printf(arena, "Each field of the feature %s", name));
}

static void add_header(struct deriver *deriver)
{
	uint64_t plain = 0;

	for (uint64_t number = 1; number <= last_known_feature(); number++) {
		if (feature_type_of(number)->layout.count)
			plain |= BIT(number);
	}
	plain &= ~(STRUCTURAL_FEATURES | CHECKED_FEATURES |
		   BIT(FEATURE_GROUP_DESC));
	for (size_t i = 0; released_attr_size(i); i++)
		add_attr_size(deriver, released_attr_size(i));
	for (uint64_t number = 1; number <= last_known_feature(); number++) {
		if (plain & BIT(number))
			add_lone_feature(deriver, number);
	}
	add_features(deriver, plain, 0, REACH_BIG, "features-empty",
		     "Features with empty lists and strings");
	add_features(deriver, plain, 3, REACH_BIG, "features-short",
		     "Features with short lists and strings");
	add_features(deriver, plain, 64, REACH_BIG, "features-long",
		     "Features with long lists and strings");
	add_features(deriver, BIT(FEATURE_GROUP_DESC), 3, REACH_BIG,
		     "features-group", "A group that the second event leads");
	add_features(deriver, CHECKED_FEATURES, 18, REACH_BIG,
		     "features-opaque", "Features of BPF and of the scheduler");
}

int catalog_add_derived(struct catalog *catalog, struct diag *diag)
{
	struct deriver deriver = { .catalog = catalog, .diag = diag };

	for (uint32_t type = 1; type < RECORD_NUMBERS; type++)
		add_record_type(&deriver, type);
	add_whole_samples(&deriver);
	for (const struct flag *flag = attr_fields[ATTR_SAMPLE_TYPE].flags;
	     flag->name; flag++)
		add_sample_bit(&deriver, flag);
	for (size_t row = 0; row < SAMPLE_ROWS; row++) {
		add_pairs(&deriver, row);
		add_branch_form(&deriver, &sample_fields[row]);
	}
	add_read_formats(&deriver, 0);
	add_read_formats(&deriver, READS_GROUP);
	add_ids(&deriver, HAS_ID, "events-by-id", "Events told apart by id");
	add_ids(&deriver, HAS_ID | HAS_ADDR | HAS_STREAM_ID,
		"events-by-later-id", "Events told apart by an id after addr");
	add_ids(&deriver, HAS_ID | HAS_TIME | HAS_CPU, "events-by-earlier-id",
		"Events told apart by id, without time or cpu");
	add_ids(&deriver, HAS_IDENTIFIER, "events-by-identifier",
		"Events told apart by identifier");
	add_header(&deriver);
	return deriver.result;
}
