#include "cases/writers.h"

/* Releases of Linux and its perf, in order. 2.6.38 is RELEASE(2, 38). */
#define RELEASE(major, minor) (100 * (major) + (minor))
#define STILL_WRITTEN UINT32_MAX

#define LAST_WITHOUT_TRAILER RELEASE(2, 37)
#define LAST_WITH_SHORT_HEADER RELEASE(2, 32)
#define LAST_WITH_OLD_MAGIC RELEASE(3, 3)
#define FIRST_WITH_PIPE RELEASE(2, 35)
#define FIRST_WITH_READ_LOST RELEASE(6, 0)

static const char *const names[] = {
	[WRITTEN_BY_RECORDER] = "recorder",
	[WRITTEN_BY_SIMPLEPERF] = "simpleperf",
	[WRITTEN_BY_HIPERF] = "hiperf",
	[WRITTEN_BY_NOBODY] = "nobody",
	[WRITTEN_BY_PROPOSAL] = "proposal",
};

/* The numbers from @first up to the next row's came with @release. */
struct arrival {
	uint32_t first;
	uint32_t release;
};

/* Each list ends with a row of zeros. */
static const struct arrival record_arrivals[] = {
	{ RECORD_MMAP, RELEASE(2, 31) },
	{ RECORD_MMAP2, RELEASE(3, 12) },
	{ RECORD_AUX, RELEASE(4, 1) },
	{ RECORD_LOST_SAMPLES, RELEASE(4, 2) },
	{ RECORD_SWITCH, RELEASE(4, 3) },
	{ RECORD_NAMESPACES, RELEASE(4, 12) },
	{ RECORD_KSYMBOL, RELEASE(5, 1) },
	{ RECORD_CGROUP, RELEASE(5, 7) },
	{ RECORD_TEXT_POKE, RELEASE(5, 9) },
	{ RECORD_AUX_OUTPUT_HW_ID, RELEASE(5, 16) },
	{ RECORD_CALLCHAIN_DEFERRED, RELEASE(6, 19) },
	{ RECORD_ATTR, RELEASE(2, 35) },
	{ RECORD_ID_INDEX, RELEASE(3, 19) },
	{ RECORD_AUXTRACE_INFO, RELEASE(4, 2) },
	{ RECORD_THREAD_MAP, RELEASE(4, 5) },
	{ RECORD_TIME_CONV, RELEASE(4, 7) },
	{ RECORD_FEATURE, RELEASE(4, 14) },
	{ RECORD_COMPRESSED, RELEASE(5, 2) },
	{ RECORD_FINISHED_INIT, RELEASE(6, 0) },
	{ RECORD_COMPRESSED2, RELEASE(6, 16) },
	{ 0 },
};

/* By the number of the bit in sample_type. */
static const struct arrival sample_arrivals[] = {
	{ 0, RELEASE(2, 31) },	{ 11, RELEASE(3, 4) },	{ 12, RELEASE(3, 7) },
	{ 14, RELEASE(3, 10) }, { 16, RELEASE(3, 12) }, { 17, RELEASE(3, 13) },
	{ 18, RELEASE(3, 19) }, { 19, RELEASE(4, 14) }, { 20, RELEASE(5, 5) },
	{ 21, RELEASE(5, 7) },	{ 22, RELEASE(5, 11) }, { 0 },
};

/* These serve the old magic only, so they stop at the first one after it. */
static const struct arrival feature_arrivals[] = {
	{ FEATURE_TRACING_DATA, RELEASE(2, 33) },
	{ FEATURE_HOSTNAME, RELEASE(3, 2) },
	{ FEATURE_BRANCH_STACK, RELEASE(3, 4) },
	{ 0 },
};

/*
 * Every size that an attr has had, and the perfs that wrote it. The default
 * size stands for the later ones too, so it is held against no new record.
 */
static const struct {
	uint32_t bytes;
	uint32_t first;
	uint32_t last;
} attr_sizes[] = {
	{ 64, RELEASE(2, 31), RELEASE(2, 38) },
	{ 72, RELEASE(2, 39), RELEASE(3, 3) },
	{ 80, RELEASE(3, 4), RELEASE(3, 6) },
	{ 96, RELEASE(3, 7), RELEASE(3, 18) },
	{ 104, RELEASE(3, 19), RELEASE(4, 0) },
	{ 112, RELEASE(4, 1), RELEASE(5, 4) },
	{ 120, RELEASE(5, 5), RELEASE(5, 12) },
	{ 128, RELEASE(5, 13), STILL_WRITTEN },
	{ 136, RELEASE(6, 3), STILL_WRITTEN },
	{ 144, RELEASE(6, 19), STILL_WRITTEN },
};

uint32_t released_attr_size(size_t index)
{
	return index < ARRAY_SIZE(attr_sizes) ? attr_sizes[index].bytes : 0;
}

const char *written_by_name(enum written_by written_by)
{
	return names[written_by];
}

int written_by_read(const struct scenario *scenario, enum written_by *stated,
		    struct diag *diag)
{
	const struct node *node = scenario_get(scenario, "written_by");

	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		*stated = (enum written_by)i;
		if (!node || name_equal(names[i], node->text))
			return 0;
	}
	return fail_expected(
		diag, node, "recorder, simpleperf, hiperf, nobody or proposal");
}

static uint32_t arrival_of(const struct arrival *row, uint32_t number)
{
	while (row[1].release && row[1].first <= number)
		row++;
	return row->release;
}

/* The first release that had each of the subject's types from @from to @end. */
static uint64_t first_with_records(const struct subject *subject, uint32_t from,
				   uint32_t end)
{
	uint64_t first = 0;

	for (uint32_t type = from; type < end; type++) {
		if (subject->source.scenario.survey.uses[type])
			first = max_u64(first,
					arrival_of(record_arrivals, type));
	}
	return first;
}

static uint64_t first_kernel(const struct subject *subject)
{
	uint64_t first = first_with_records(subject, 0, RECORD_ATTR);

	for (uint32_t bit = 0; bit < 64; bit++) {
		if (subject->sample_type & BIT(bit))
			first = max_u64(first,
					arrival_of(sample_arrivals, bit));
	}
	if (subject->read_format & READS_LOST)
		return max_u64(first, FIRST_WITH_READ_LOST);
	return first;
}

/* A perf may be newer than its kernel, but cannot ask for what it never knew. */
static uint64_t first_perf(const struct subject *subject,
			   const struct encoding *encoding)
{
	uint64_t first = max_u64(first_kernel(subject),
				 first_with_records(subject, RECORD_ATTR,
						    RECORD_NUMBERS));

	if (encoding->pipe)
		first = max_u64(first, FIRST_WITH_PIPE);
	if (encoding->compress)
		first = max_u64(first,
				arrival_of(record_arrivals, RECORD_COMPRESSED));
	if (encoding->magic != MAGIC_OLD ||
	    encoding->header_size == SHORT_HEADER_BYTES)
		return first;
	for (uint32_t number = 0; number < FEATURE_NUMBERS; number++) {
		if (subject->has_feature[number])
			first = max_u64(first,
					arrival_of(feature_arrivals, number));
	}
	return first;
}

static uint64_t last_perf(const struct encoding *encoding, uint64_t last)
{
	if (encoding->magic == MAGIC_OLD)
		last = min_u64(last, LAST_WITH_OLD_MAGIC);
	if (encoding->header_size == SHORT_HEADER_BYTES)
		last = min_u64(last, LAST_WITH_SHORT_HEADER);
	return last;
}

static bool some_release_wrote(const struct subject *subject,
			       const struct encoding *encoding)
{
	/* perf stat takes no samples, and so never asks for the trailer. */
	const bool is_stat = subject->source.scenario.survey.uses[RECORD_STAT];

	if (encoding->abi == ABI_LEGACY && !is_stat &&
	    first_kernel(subject) > LAST_WITHOUT_TRAILER)
		return false;
	for (size_t i = 0; i < ARRAY_SIZE(attr_sizes); i++) {
		if (attr_sizes[i].bytes == encoding->attr_size)
			return max_u64(attr_sizes[i].first,
				       first_perf(subject, encoding)) <=
			       last_perf(encoding, attr_sizes[i].last);
	}
	return false;
}

enum written_by subject_written_by(const struct subject *subject,
				   const struct encoding *encoding)
{
	const struct scenario *scenario = &subject->source.scenario;
	const enum written_by stated = subject->written_by;

	if (stated == WRITTEN_BY_PROPOSAL || encoding->abi == ABI_ALL_TIMED ||
	    scenario->survey.uses[RECORD_USER_DATA] ||
	    (subject->sample_type & HAS_USER_DATA_ID))
		return WRITTEN_BY_PROPOSAL;
	if (is_other_recorder(stated))
		return stated;
	if (stated == WRITTEN_BY_NOBODY || subject->test->defect ||
	    !some_release_wrote(subject, encoding))
		return WRITTEN_BY_NOBODY;
	return WRITTEN_BY_RECORDER;
}
