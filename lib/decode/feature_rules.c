/* perf's rules for the contents of header features. */
#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

#include "decode/rules.h"
#include "decode/tracing_data.h"

#define MOST_CAPABILITIES 512
#define MOST_DOMAINS 64

/* The feature at hand. */
struct subject {
	struct reader *reader;
	const struct decoder *decoder;
	struct scope scope;
};

/* The most that perf 7.2 takes for a number, or for the length of a list. */
static const struct {
	uint64_t feature;
	const char *field;
	uint64_t most;
} ceilings[] = {
	{ FEATURE_NRCPUS, "available", 1048576 },
	{ FEATURE_CMDLINE, "args", 1048576 },
	{ FEATURE_NUMA_TOPOLOGY, "nodes", 4096 },
	{ FEATURE_PMU_MAPPINGS, "pmus", 4096 },
	{ FEATURE_GROUP_DESC, "groups", 32768 },
	{ FEATURE_CACHE, "caches", 32768 },
	{ FEATURE_MEM_TOPOLOGY, "nodes", 4096 },
	{ FEATURE_BPF_PROG_INFO, "count", 131072 },
	{ FEATURE_BPF_BTF, "btfs", 131072 },
	{ FEATURE_CPU_PMU_CAPS, "caps", MOST_CAPABILITIES },
	{ FEATURE_HYBRID_TOPOLOGY, "pmus", 4096 },
	{ FEATURE_PMU_CAPS, "pmus", 4096 },
	{ FEATURE_CPU_DOMAIN_INFO, "max_domains", MOST_DOMAINS },
};

static int check_at_most(const struct subject *subject,
			 const struct scope *scope, const char *field,
			 uint64_t most)
{
	char path[FIELD_PATH_BYTES];

	if (scope_num(scope, field) <= most)
		return 0;
	scope_path(scope, field, path);
	return decode_fault(subject->decoder, "too-many", 0, path,
			    "found %" PRIu64 ", expected at most %" PRIu64,
			    scope_num(scope, field), most);
}

static int check_version(const struct subject *subject)
{
	const uint64_t version = scope_num(&subject->scope, "version");

	if (version == 1)
		return 0;
	return decode_fault(subject->decoder, "version-unknown", 0, "version",
			    "found %" PRIu64 ", expected 1", version);
}

static int check_directory(const struct subject *subject)
{
	if (!subject->reader->nr_parts)
		return decode_fault(
			subject->decoder, "in-plain-file", 0, NULL,
			"found it in a plain file, expected the directory that holds the file");
	/* Version 0 has all its data in the main file. */
	if (!scope_num(&subject->scope, "version"))
		return 0;
	return check_version(subject);
}

/* perf takes a pipe's header as it comes, and a file's in the right order. */
static bool comes_before(const struct subject *subject, uint64_t offset)
{
	return subject->reader->header.encoding.pipe &&
	       subject->decoder->place.offset < offset;
}

static int check_has_cpus(const struct subject *subject, const char *which)
{
	const struct reader *reader = subject->reader;
	const struct scope cpus =
		header_feature(&reader->header, FEATURE_NRCPUS);

	if (scope_num(&cpus, which) &&
	    !comes_before(subject, reader->feature_at[FEATURE_NRCPUS]))
		return 0;
	/* An NRCPUS that is malformed has been reported and left out. */
	if (reader->feature_at[FEATURE_NRCPUS] &&
	    !header_has(&reader->header, FEATURE_NRCPUS))
		return MALFORMED;
	return decode_fault(
		subject->decoder, "nrcpus-missing", 0, NULL,
		"found no %s CPU, expected the nrcpus feature to count some first",
		which);
}

static int check_cpu_topology(const struct subject *subject)
{
	static const char *const lists[] = { "sockets", "cores", "dies" };
	int result = check_has_cpus(subject, "available");

	for (size_t i = 0; i < ARRAY_SIZE(lists) && !result; i++)
		result = check_at_most(subject, &subject->scope, lists[i],
				       subject->scope.shape->nr_cpus);
	return result;
}

static bool take_cpu(const char **text, unsigned long *cpu)
{
	char *end;

	if (!isdigit((unsigned char)**text))
		return false;
	*cpu = strtoul(*text, &end, 0);
	*text = end;
	return *cpu < CPU_NUMBERS;
}

/* Such as "0-3,8". A node with only memory has none. */
static bool is_cpu_list(const char *text)
{
	while (*text) {
		unsigned long first, last;

		if (!take_cpu(&text, &first))
			return false;
		if (*text == '-') {
			text++;
			if (!take_cpu(&text, &last) || last < first)
				return false;
		}
		if (*text && *text++ != ',')
			return false;
	}
	return true;
}

static int check_numa_topology(const struct subject *subject)
{
	for (size_t i = 0; i < scope_count(&subject->scope, "nodes"); i++) {
		const struct scope node =
			scope_item(&subject->scope, "nodes", i);
		char path[FIELD_PATH_BYTES];

		if (is_cpu_list(scope_text(&node, "cpus")))
			continue;
		scope_path(&node, "cpus", path);
		return decode_fault(
			subject->decoder, "cpus-invalid", 0, path,
			"found '%.40s', expected a list such as 0-3,8",
			scope_text(&node, "cpus"));
	}
	return 0;
}

static int check_group(const struct subject *subject, const struct scope *group,
		       uint64_t *end)
{
	const uint64_t leader = scope_num(group, "leader"),
		       members = scope_num(group, "members");
	char path[FIELD_PATH_BYTES];

	scope_path(group, members ? "leader" : "members", path);
	if (!members)
		return decode_fault(subject->decoder, "members-zero", 0, path,
				    "found 0, expected at least the leader");
	if (leader < *end)
		return decode_fault(subject->decoder, "overlap", 0, path,
				    "found %" PRIu64
				    ", expected at least %" PRIu64
				    ", where the group before it ends",
				    leader, *end);
	*end = leader + members;
	if (*end > subject->reader->header.nr_events)
		return report_long_group(subject->reader, subject->decoder,
					 *end);
	return 0;
}

static int check_groups(const struct subject *subject)
{
	const struct header *header = &subject->reader->header;
	const size_t count = scope_count(&subject->scope, "groups");
	uint64_t end = 0;

	/* perf 4.16 wrote a pipe's features before its attrs. */
	if (count && (!header->nr_events ||
		      comes_before(subject, header->events[0]->attr_at))) {
		warn_once(
			subject->reader, subject->decoder, "before-attrs", 0,
			NULL,
			"found no event yet, expected the ATTR records first; perf stops here");
		return 0;
	}
	for (size_t i = 0; i < count; i++) {
		const struct scope group =
			scope_item(&subject->scope, "groups", i);

		if (check_group(subject, &group, &end))
			return MALFORMED;
	}
	return 0;
}

static int check_capabilities(const struct subject *subject)
{
	for (size_t i = 0; i < scope_count(&subject->scope, "pmus"); i++) {
		const struct scope pmu = scope_item(&subject->scope, "pmus", i);

		if (check_at_most(subject, &pmu, "caps", MOST_CAPABILITIES))
			return MALFORMED;
	}
	return 0;
}

/* Each has the sizes of two parts, a word of flags, and then those parts. */
static int check_programs(const struct subject *subject)
{
	const struct value *data = scope_find(&subject->scope, "data");
	const uint64_t count = scope_num(&subject->scope, "count");
	struct cursor cursor = { .bytes = data->bytes,
				 .end = data->num,
				 .big = subject->decoder->cursor.big };

	for (uint64_t i = 0; i < count; i++) {
		uint64_t info, arrays;

		if (!cursor_uint(&cursor, 4, &info) ||
		    !cursor_uint(&cursor, 4, &arrays) ||
		    !cursor_bytes(&cursor, 8 + info + arrays))
			return decode_fault(subject->decoder, "overflow", 0,
					    "count",
					    "found %" PRIu64
					    ", expected at most %" PRIu64,
					    count, i);
	}
	return 0;
}

static int report_taken(const struct subject *subject, const struct scope *item,
			const char *problem, const char *field, uint64_t limit)
{
	char path[FIELD_PATH_BYTES];

	scope_path(item, field, path);
	return decode_fault(subject->decoder, problem, 0, path,
			    "found %" PRIu64 ", expected one below %" PRIu64
			    " that no earlier entry has",
			    scope_num(item, field), limit);
}

/* With each below the limit and none twice, there cannot be too many. */
static int check_domains(const struct subject *subject, const struct scope *cpu)
{
	const uint64_t limit = scope_num(cpu, "max_domains");
	uint64_t seen = 0;

	for (size_t i = 0; i < scope_count(cpu, "domains"); i++) {
		const struct scope item = scope_item(cpu, "domains", i);
		const uint64_t domain = scope_num(&item, "domain");

		if (domain >= limit || (seen & BIT(domain)))
			return report_taken(subject, &item, "domain-invalid",
					    "domain", limit);
		seen |= BIT(domain);
	}
	return 0;
}

/* perf reads an entry for each CPU that is online. */
static int check_domain_info(const struct subject *subject)
{
	const struct scope cpus =
		header_feature(&subject->reader->header, FEATURE_NRCPUS);
	const size_t online = scope_count(&cpus, "online"),
		     limit = scope_count(&cpus, "available"),
		     count = scope_count(&subject->scope, "cpus");
	struct table seen = { 0 };
	int result = check_has_cpus(subject, "online");

	if (!result && count < online)
		return decode_fault(
			subject->decoder, "cpus-missing", 0, "cpus",
			"found %zu, expected the %zu that are online", count,
			online);
	for (size_t i = 0; i < online && !result; i++) {
		const struct scope item =
			scope_item(&subject->scope, "cpus", i);
		const uint64_t cpu = scope_num(&item, "cpu");

		if (cpu >= limit || table_find(&seen, cpu))
			result = report_taken(subject, &item, "cpu-invalid",
					      "cpu", limit);
		else if (!table_put(&seen, cpu, subject->reader))
			result = fail_memory(subject->reader->diag);
		else
			result = check_domains(subject, &item);
	}
	table_release(&seen);
	return result;
}

static void check_described_attr(const struct subject *subject,
				 const struct scope *attr)
{
	const uint64_t size = scope_num(attr, "size"),
		       room = scope_num(attr, "attr_size");
	char path[FIELD_PATH_BYTES];

	if (max_u64(size, ATTR_MIN_BYTES) > room)
		warn_once(subject->reader, subject->decoder, "attr-size-short",
			  4, "attr_size",
			  "found %" PRIu64 ", expected at least %" PRIu64
			  "; perf ignores the feature",
			  room, max_u64(size, ATTR_MIN_BYTES));
	for (size_t row = 0; row < ATTR_ROWS; row++) {
		const uint64_t bits = attr_unknown_bits(attr->values, row);

		if (!bits)
			continue;
		scope_path(attr, attr_fields[row].name, path);
		warn_once(
			subject->reader, subject->decoder, "bits-unknown", 0,
			path,
			"found bits 0x%" PRIx64
			", expected those that perf 7.2 knows; it ignores the feature",
			bits);
	}
}

static int check_event_desc(const struct subject *subject)
{
	const size_t count = scope_count(&subject->scope, "events");

	if (!count)
		warn_once(
			subject->reader, subject->decoder, "no-events", 0,
			"events.nr",
			"found 0, expected at least 1; perf ignores the feature");
	for (size_t i = 0; i < count; i++) {
		const struct scope event =
			scope_item(&subject->scope, "events", i);
		const struct scope attr = scope_item(&event, "attr", 0);

		check_described_attr(subject, &attr);
	}
	return 0;
}

static int check_build_ids(const struct subject *subject)
{
	for (size_t i = 0; i < scope_count(&subject->scope, "files"); i++) {
		const struct scope file =
			scope_item(&subject->scope, "files", i);
		const uint32_t room = scope_find(&file, "filename")->room;
		char path[FIELD_PATH_BYTES];

		if (room < PATH_MAX)
			continue;
		scope_path(&file, "filename", path);
		warn_once(
			subject->reader, subject->decoder, "name-too-long", 0,
			path,
			"found %" PRIu32
			" bytes, expected fewer than %d; perf reads no further entry",
			room, PATH_MAX);
	}
	return 0;
}

/* perf goes by the fields, and in a pipe holds their end against the size. */
static int check_tracing_data(const struct subject *subject)
{
	const struct value *data = scope_find(&subject->scope, "data");
	struct decoder decoder = *subject->decoder;
	struct tracing_data tracing;
	struct arena arena = { 0 };
	const int result =
		tracing_data_parse(&tracing, data->bytes, data->num, &arena);

	arena_release(&arena);
	if (result)
		return fail_memory(subject->reader->diag);
	decoder.place.category = NULL;
	decoder.place.subject = "tracing data";
	if (tracing.is_cut)
		return decode_fault(
			&decoder, "cut", tracing.len, NULL,
			"found its end, expected the texts that follow the formats");
	if (subject->reader->header.encoding.pipe &&
	    align_up(tracing.len, 8) != data->num)
		return decode_fault(&decoder, "size-mismatch", tracing.len,
				    NULL,
				    "found %" PRIu64
				    " bytes, expected %" PRIu64,
				    data->num, align_up(tracing.len, 8));
	return 0;
}

/* Each stops at its first fault, with MALFORMED. */
static int (*const checks[])(const struct subject *subject) = {
	[FEATURE_TRACING_DATA] = check_tracing_data,
	[FEATURE_BUILD_ID] = check_build_ids,
	[FEATURE_EVENT_DESC] = check_event_desc,
	[FEATURE_CPU_TOPOLOGY] = check_cpu_topology,
	[FEATURE_NUMA_TOPOLOGY] = check_numa_topology,
	[FEATURE_GROUP_DESC] = check_groups,
	[FEATURE_CACHE] = check_version,
	[FEATURE_MEM_TOPOLOGY] = check_version,
	[FEATURE_DIR_FORMAT] = check_directory,
	[FEATURE_BPF_PROG_INFO] = check_programs,
	[FEATURE_CLOCK_DATA] = check_version,
	[FEATURE_PMU_CAPS] = check_capabilities,
	[FEATURE_CPU_DOMAIN_INFO] = check_domain_info,
};

static void check_empty(const struct subject *subject, uint64_t number)
{
	/* Build ids have no count, so an empty list has no bytes. */
	if (number == FEATURE_BUILD_ID ||
	    !feature_type_of(number)->layout.count)
		return;
	warn_once(
		subject->reader, subject->decoder, "empty", 0, NULL,
		"found no bytes, expected its fields; perf 7.2 may refuse the file");
}

int apply_feature_rules(struct reader *reader, uint64_t number)
{
	const struct decoder decoder = about_feature(reader, number);
	const struct subject subject = {
		.reader = reader,
		.decoder = &decoder,
		.scope = header_feature(&reader->header, number),
	};

	if (!number || number > last_known_feature())
		return 0;
	if (!subject.scope.values) {
		check_empty(&subject, number);
		return 0;
	}
	for (size_t i = 0; i < ARRAY_SIZE(ceilings); i++) {
		if (ceilings[i].feature == number &&
		    check_at_most(&subject, &subject.scope, ceilings[i].field,
				  ceilings[i].most))
			return 0;
	}
	if (number < ARRAY_SIZE(checks) && checks[number] &&
	    checks[number](&subject) == FAILURE)
		return FAILURE;
	return 0;
}
