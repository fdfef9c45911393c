/*
 * Two files that differ only in their secrets must be the same once scrubbed.
 * What is no secret is listed here from the manual, not from the fields' roles.
 */
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>

#include "../fuzz/own_parsers.h"
#include "helpers.h"

#include "base/text.h"
#include "cases/subject.h"
#include "pipeline/pipeline.h"
#include "rewrite/rewrite.h"
#include "typed.h"

#define MOST_FIELDS 1024

/* Patterns for TABLE.field, where a nested field goes by its own name. */
static const char *const public_fields[] = {
	/* These give the file its structure. */
	"*.nr",
	"*.size",
	"*.kind",
	"*.version",
	"*.fmt",
	"*.abi",
	"*.dyn_size",
	"*.misc",
	"*.record_type",
	"*.build_id_size",
	"*.attr_size",
	"FEATURE.feature",
	/* These say who, when and which event. */
	"*[._]pid",
	"*[._]tid",
	"*.ppid",
	"*.ptid",
	"*.cpu",
	"*.vcpu",
	"*.time",
	"*.id",
	"*.ids",
	"*.identifier",
	"*.stream_id",
	"*.idx",
	"*.cookie",
	"*.user_data_id",
	/* These are plain numbers of records. */
	"*.flags",
	"*.lost",
	"*.enabled",
	"*.running",
	"READ.value",
	"STAT*.*",
	"SCHEDSTAT_*.*",
	"TIME_CONV.*",
	"CPU_MAP.*",
	"AUX.*",
	"AUX_OUTPUT_HW_ID.*",
	"MMAP*.len",
	"MMAP*.pgoff",
	"MMAP2.prot",
	"KSYMBOL.len",
	"KSYMBOL.ksym_type",
	"BPF_EVENT.prog_id",
	"*.cgroup",
	"AUXTRACE.aux_offset",
	"AUXTRACE.reference",
	"AUXTRACE_ERROR.code",
	"SAMPLE.period",
	"SAMPLE.value",
	"SAMPLE.hw_idx",
	"SAMPLE.branch_counters",
	"SAMPLE.weight",
	"SAMPLE.data_src",
	"SAMPLE.transaction",
	"SAMPLE.*_page_size",
	"EVENT_UPDATE.scale",
	"EVENT_UPDATE.cpus",
	"EVENT_UPDATE.mask",
	"EVENT_UPDATE.long_size",
	"EVENT_UPDATE.*_cpu",
	"SIMPLEPERF_EVENT_ID.attr",
	"SIMPLEPERF_UNWINDING_RESULT.used_time",
	"SIMPLEPERF_UNWINDING_RESULT.error_code",
	"SIMPLEPERF_UNWINDING_RESULT.regs_*",
	/* These are the attr's. */
	"*.type",
	"*.config",
	"*.sample_*",
	"*.read_format",
	"*.wakeup_events",
	"*.bp_type",
	"*.branch_sample_type",
	"*.clockid",
	"*.aux_watermark",
	"*.aux_sample_size",
	"*.aux_action",
	/* These describe the hardware. */
	"arch.*",
	"nrcpus.*",
	"total_mem.*",
	"*_topology.*",
	"pmu_*.*",
	"cpu_pmu_caps.*",
	"cache.*",
	"cpu_domain_info.*",
	"e_machine.*",
	"cln_size.*",
	"sample_time.*",
	"clockid.*",
	"clock_data.clockid_ns",
	"compressed.*",
	"auxtrace.*",
	"group_desc.leader",
	"group_desc.members",
	"bpf_prog_info.count",
	/* These hold other structures, which get markers of their own. */
	"event_desc.name",
	"COMPRESSED*.data",
	"FEATURE.data",
	"*TRACING_DATA.data",
	"tracing_data.data",
};

struct planter {
	/* Which of the two files is being made. */
	bool second;
	struct arena arena;
	const struct field *planted[MOST_FIELDS];
	size_t nr_planted;
};

static bool is_public(const char *table, const struct field *field)
{
	char name[128];

	snprintf(name, sizeof(name), "%s.%s", table, field->name);
	for (size_t i = 0; i < ARRAY_SIZE(public_fields); i++) {
		if (!fnmatch(public_fields[i], name, 0))
			return true;
	}
	return false;
}

static bool was_planted(const struct planter *planter,
			const struct field *field)
{
	for (size_t i = 0; i < planter->nr_planted; i++) {
		if (planter->planted[i] == field)
			return true;
	}
	return false;
}

/* An address keeps its place in its page, so the two markers share that. */
static uint64_t number_marker(const struct planter *planter, size_t width)
{
	if (width < 8)
		return planter->second ? 0x5a : 0xa5;
	return planter->second ? 0x5ec2e7a000 : 0x7a2ce5e000;
}

static void plant_bytes(struct planter *planter, struct value *value)
{
	uint8_t *bytes = arena_alloc(&planter->arena, value->num + 1, 1);

	value->bytes = memset(bytes, planter->second ? 'A' : 'B', value->num);
}

static bool plant_value(struct planter *planter, const struct field *field,
			struct value *value)
{
	if (field_is_integer(field)) {
		value->num = number_marker(planter, field_width(field));
		return true;
	}
	if (field->role == PADDING && field->size)
		value->num = field->size;
	if (field->kind != F_INTS)
		plant_bytes(planter, value);
	for (size_t i = 0; field->kind == F_INTS && i < value->num; i++)
		value->ints[i] = number_marker(planter, field_width(field));
	return value->num != 0;
}

static void plant(struct planter *planter, const char *table,
		  const struct scope *scope)
{
	for (size_t row = 0; scope->values && row < scope_rows(scope); row++) {
		const struct field *field = &scope->layout->fields[row];
		struct value *value = &scope->values[row];

		if (!field_present(field, scope))
			continue;
		for (size_t i = 0; field_is_nested(field) && i < value->num;
		     i++) {
			const struct scope item = scope_enter(scope, row, i);

			plant(planter, table, &item);
		}
		if (field_is_nested(field) || is_public(table, field))
			continue;
		/* The file's attrs may end before this field. */
		if (scope->layout->fields == attr_fields &&
		    attr_row_offset(row) >= ATTR_MIN_BYTES && !value->num)
			continue;
		if (field->role == PADDING && field->length)
			value->num = field->length(scope);
		if (plant_value(planter, field, value) &&
		    !was_planted(planter, field))
			planter->planted[planter->nr_planted++] = field;
	}
}

static int plant_in_header(void *context, struct header *header)
{
	struct planter *planter = context;

	for (size_t i = 0; i < header->nr_events; i++) {
		const struct scope attr = event_scope(header->events[i]);

		header->events[i]->name = planter->second ? "one" : "two";
		header->events[i]->unnamed = false;
		plant(planter, "attr", &attr);
	}
	for (uint64_t number = 1; number < FEATURE_NUMBERS; number++) {
		const struct scope feature = header_feature(header, number);

		if (!feature.values)
			continue;
		plant(planter, feature_type_of(number)->name, &feature);
		plant_bytes(planter, &header->features[number].tail);
	}
	return 0;
}

static int plant_in_record(void *context, struct record *record)
{
	const struct scope body = record_scope(record),
			   trailer = record_trailer_scope(record);
	struct planter *planter = context;

	/* A tracepoint's plain numbers stay; the tests below are for those. */
	if (record_is(record, RECORD_SAMPLE) &&
	    event_attr(record->event, ATTR_TYPE) == EVENT_TRACEPOINT)
		return 1;
	/* The writer compresses again what follows an empty block. */
	if (record_is_block(record))
		*scope_find(&body, "data") = (struct value){ 0 };
	/* The first numbers of Intel PT stay too. */
	if (record_is(record, RECORD_AUXTRACE_INFO))
		scope_set(&body, "kind", 2);
	plant(planter, record_type_of(record->type)->name, &body);
	plant(planter, "trailer", &trailer);
	plant_bytes(planter, &record->tail);
	return 1;
}

static int scrubbed(int fd)
{
	const struct source source = { .kind = SOURCE_RECORDING,
				       .recording = { .name = "secret",
						      .fd = fd } };
	const struct pipeline pipeline = { .source = &source,
					   .choice = encoding_unchosen(),
					   .scrub = true };
	struct diag diag = { 0 };
	struct recording result;

	ck_assert_msg(!pipeline_open(&pipeline, &result, &diag), "%s%s",
		      diag.error, diag.first_fault);
	return result.fd;
}

static struct sink plant_and_scrub(struct planter *planter, int fd)
{
	const struct edit edit = { .header = plant_in_header,
				   .record = plant_in_record,
				   .context = planter,
				   .keeps_carriers = true };
	const struct recording recording = { .name = "plain", .fd = fd };
	const struct rewrite rewrite = { .recording = &recording,
					 .choice = encoding_unchosen(),
					 .edits = &edit,
					 .nr_edits = 1 };
	struct diag diag = { 0 };
	struct destination to = { .fd = memory_file("", 0, &diag),
				  .name = "marked" };
	struct sink bytes;
	int clean;

	ck_assert_msg(!rewrite_to(&rewrite, &to, &diag), "%s%s", diag.error,
		      diag.first_fault);
	clean = scrubbed(to.fd);
	bytes = bytes_of(clean);
	file_close(&clean);
	file_close(&to.fd);
	arena_release(&planter->arena);
	return bytes;
}

static void assert_nothing_shows(struct planter *planter, int fd,
				 const char *what)
{
	struct sink files[2];

	for (size_t i = 0; i < ARRAY_SIZE(files); i++) {
		planter->second = i;
		files[i] = plant_and_scrub(planter, fd);
	}
	ck_assert_msg(sinks_equal(&files[0], &files[1]),
		      "a marker survives in %s", what);
	sink_release(&files[0]);
	sink_release(&files[1]);
	file_close(&fd);
}

static void assert_all_planted(const struct planter *planter, const char *table,
			       const struct layout *layout)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];

		if (field_is_nested(field))
			assert_all_planted(planter, table, &field->items);
		else
			ck_assert_msg(is_public(table, field) ||
					      was_planted(planter, field),
				      "no file has %s.%s", table, field->name);
	}
}

static void try_corpus(struct planter *planter)
{
	struct catalog catalog = { 0 };
	struct diag diag = { 0 };
	char corpus[PATH_MAX];

	ck_assert(!find_own_corpus(corpus, &diag) &&
		  !catalog_add_cases(&catalog, corpus, &diag));
	for (size_t i = 0; i < catalog.count; i++) {
		struct subject subject;
		int fd = memory_file("", 0, &diag);

		ck_assert_msg(!subject_load(&subject, &catalog.tests[i],
					    &diag) &&
				      !subject_write(&subject, &subject.stated,
						     fd, &diag),
			      "%s", diag.error);
		if (subject.finding ||
		    subject_hides_abi(&subject, &subject.stated))
			file_close(&fd);
		else
			assert_nothing_shows(planter, fd, subject.test->name);
		subject_release(&subject);
	}
	arena_release(&catalog.arena);
}

START_TEST(a_marker_in_every_field_leaves_no_trace)
{
	struct planter planter = { 0 };
	char scenario[2048];

	try_corpus(&planter);
	assert_nothing_shows(
		&planter,
		file_from(
			"features: {bpf_prog_info: {data: 01}}\nrecords: [event_update: {kind: cpus, cpus: {kind: range}}, event_update: {kind: cpus, cpus: {kind: mask, long_size: 8}}]",
			NULL),
		"rare fields");
	assert_nothing_shows(
		&planter,
		file_from(
			"{attr_size: 160, events: [{reserved: 1, tail: '01'}]}",
			NULL),
		"a long attr");
	for (size_t i = 0; i < nr_typed_records; i++) {
		const struct typed *typed = &typed_records[i];

		snprintf(scenario, sizeof(scenario),
			 "{pipe: true, events: [{%s}], records: [%s]}",
			 typed->event, typed->item);
		if (!record_type_of(strtoul(typed->words, NULL, 16))->carrier)
			assert_nothing_shows(&planter,
					     file_from(scenario, NULL),
					     typed->item);
	}
	for (size_t i = 0; i < nr_typed_features; i++) {
		const struct typed *typed = &typed_features[i];

		snprintf(scenario, sizeof(scenario),
			 "{events: [{%s}], features: {%s}}", typed->event,
			 typed->item);
		if (!has_prefix(typed->item, "tracing_data"))
			assert_nothing_shows(&planter,
					     file_from(scenario, NULL),
					     typed->item);
	}
	for (uint32_t type = 0; type < RECORD_NUMBERS; type++)
		assert_all_planted(&planter, record_type_of(type)->name,
				   &record_type_of(type)->layout);
	for (uint64_t number = 1; number <= last_known_feature(); number++)
		assert_all_planted(&planter, feature_type_of(number)->name,
				   &feature_type_of(number)->layout);
	assert_all_planted(&planter, "trailer", &trailer_layout);
}
END_TEST

static void assert_scrubbed_text(const char *scenario, enum format format,
				 const char *expected)
{
	struct print_options options = print_options_default();
	int fd = file_from(scenario, NULL), clean = scrubbed(fd);
	struct sink text;

	options.format = format;
	text = text_of(clean, &options);
	ck_assert_msg(strstr(sink_string(&text), expected), "%s",
		      sink_string(&text));
	sink_release(&text);
	file_close(&clean);
	file_close(&fd);
}

#define KERNEL \
	"mmap: {pid: -1, misc: kernel, filename: '[kernel.kallsyms]_text', "
#define SCRUBBED_KERNEL \
	"[0xffff800000000000(0x8000000) @ 0xffff800000000000]: x [kernel.kallsyms]_text\nPERF_RECORD_SAMPLE: cycles ip:0xffff800000000123 "

/* A record list, and what verify prints of it afterwards. */
static const char *const moves[][2] = {
	/* perf 3.8 maps the kernel from its slide to the end of memory. */
	{ KERNEL
	  "start: 0x1ae00000, len: 0xffffffffa51fffff, pgoff: 0xffffffff9be00000}, sample: {misc: kernel, ip: 0xffffffff9be00123}",
	  SCRUBBED_KERNEL },
	{ KERNEL
	  "start: 0xffffffff9be00000, len: 0x24200000, pgoff: 0xffffffff9be00000}, sample: {misc: kernel, ip: 0xffffffff9be00123}",
	  SCRUBBED_KERNEL },
	{ KERNEL
	  "start: 0, len: 0, pgoff: 0xffffffff9be00000}, sample: {misc: kernel, ip: 0xffffffff9be00123}",
	  SCRUBBED_KERNEL },
	{ KERNEL
	  "start: 0xffffffff81000000, len: 0x7f000000}, sample: {misc: kernel, ip: 0xffffffffa0000123}",
	  "ip:0xffff800000000000 " },
	{ "mmap: {misc: kernel, pid: -1, filename: /m.ko, start: 0xffffffffc0001000, len: 0x3fffefff}",
	  "[0xffff800000000000(0x8000000) @ 0]" },
	{ "mmap: {misc: kernel, pid: -1, filename: /m.ko, start: 0xffffffffc0001000, len: 0x2000, pgoff: 5}",
	  "[0xffff800000000000(0x2000) @ 0]" },
	{ "mmap: {misc: guest_kernel, filename: '[guest.kernel.kallsyms]_text', start: 0xffffffff81000000}",
	  "[0xffffc00000000000(0x8000000) @ 0xffffc00000000000]: x [guest.kernel.kallsyms]_text" },
	{ "ksymbol: {addr: 0xffffffffc0001234, len: 16, name: bpf_prog}",
	  "addr ffff800000000234 len 16" },
	/* Maps that overlap move together, and the next one keeps its distance.
	 */
	{ "mmap: {start: 0x7000, len: 0x3000}, mmap: {start: 0x8000, len: 0x4000, pgoff: 0x1000}",
	  "[0x10001000(0x4000) @ 0x1000]" },
	{ "mmap: {start: 0x7000, len: 0x1000}, mmap: {start: 0x8000, len: 0x1000}",
	  "[0x10020000(0x1000) @ 0]" },
	{ "mmap: {start: 0x7000, pgoff: 0x7000, filename: //anon}",
	  "[0x10000000(0x100000) @ 0]: x //anon" },
	{ "sample: 0x7fff, mmap: {start: 0x7000, len: 0x1000}",
	  "ip:0x10000fff " },
	{ "sample: 0x8000, mmap: {start: 0x7000, len: 0x1000}", "ip:0 " },
	{ "sample: 0x6fff, mmap: {start: 0x7000, len: 0x1000}", "ip:0 " },
	/* On some machines the kernel's addresses are a process's too. */
	{ KERNEL
	  "start: 0x7000}, mmap: {start: 0x7000}, sample: {callchain: [kernel, 0x7001, user, 0x7002, user_deferred, 0x7003]}",
	  "[kernel 0xffff800000000001 user 0x10000002 user_deferred 0x7003]" },
};

START_TEST(addresses_move_with_their_maps)
{
	char scenario[1024];

	snprintf(scenario, sizeof(scenario), "records: [%s]", moves[_i][0]);
	assert_scrubbed_text(scenario, FORMAT_FPRINTF, moves[_i][1]);
}
END_TEST

/* A system, a field at offset 8, its size and value, and what is left of it. */
static const struct {
	const char *system, *field;
	int size;
	const char *value, *print, *expected;
} payloads[] = {
	{ "sched", "pid_t f", 4, "7654321", "d", "7654321" },
	{ "sched", "char f[16]", 16, "secret", "s", "N3" },
	{ "sched", "__data_loc char[] f", 4, "secret", "s", "N3" },
	{ "sched", "__data_loc char[] f", 4, "s", "s", "N5" },
	{ "sched", "__rel_loc char[] f", 4, "secret", "s", "N3" },
	{ "sched", "u8 f", 1, "200", "d", "200" },
	{ "sched", "short f", 2, "300", "d", "300" },
	{ "sched", "long f", 8, "-2", "ld", "-2" },
	{ "sched", "long f", 8, "0x3fffff", "lx", "3fffff" },
	{ "sched", "long f", 8, "0x400000", "lx", "0" },
	{ "sched", "long f", 8, "0x7000123", "lx", "10000123" },
	{ "sched", "unsigned long f", 4, "0x7000123", "x", "10000123" },
	{ "sched", "void * f", 8, "0x123", "lx", "0" },
	{ "kmem", "size_t f", 8, "0x7000123", "lx", "7000123" },
	{ "block", "dev_t f", 4, "9", "d", "0" },
};

START_TEST(a_payload_keeps_its_plain_numbers)
{
	const char *field = payloads[_i / 2].field, *argument = "REC->f";
	char scenario[1024], expected[64];

	if (has_prefix(field, "__data_loc"))
		argument = "__get_str(f)";
	if (has_prefix(field, "__rel_loc"))
		argument = "__get_rel_str(f)";
	snprintf(
		scenario, sizeof(scenario),
		"{endian: %s, events: [{name: '%s:demo', format: \"name: demo\\nID: 7\\nformat:\\n"
		"\\tfield:unsigned short common_type;\\toffset:0;\\tsize:2;\\tsigned:0;\\n\\n"
		"\\tfield:%s;\\toffset:8;\\tsize:%d;\\tsigned:0;\\n\\nprint fmt: \\\"<%%%s>\\\", %s\\n\"}],"
		"records: [comm: secret, mmap: {start: 0x7000000}, sample: {fields: {f: %s}}]}",
		_i % 2 ? "big" : "little", payloads[_i / 2].system, field,
		payloads[_i / 2].size, payloads[_i / 2].print, argument,
		payloads[_i / 2].value);
	snprintf(expected, sizeof(expected), "<%s>", payloads[_i / 2].expected);
	pass_every_format(true);
	assert_scrubbed_text(scenario, FORMAT_SCRIPT, expected);
	pass_every_format(false);
}
END_TEST

SUITE(scrub)
{
	tcase_add_test(tests, a_marker_in_every_field_leaves_no_trace);
	tcase_add_loop_test(tests, addresses_move_with_their_maps, 0,
			    ARRAY_SIZE(moves));
	tcase_add_loop_test(tests, a_payload_keeps_its_plain_numbers, 0,
			    2 * ARRAY_SIZE(payloads));
}
