#include "print/options.h"

#include <stdio.h>

#include "base/text.h"
#include "model/encoding.h"

static const char *const format_names[FORMATS] = { "fprintf", "script", "stats",
						   "threads", "faults", "json",
						   "yaml" };
static const char *const dialect_names[DIALECTS] = { "3.3", "4.16", "6.1",
						     "6.12", "7.2" };

/* By bit. */
static const char *const column_names[] = {
	"comm",
	"tid",
	"pid",
	"time",
	"cpu",
	"event",
	"trace",
	"ip",
	"sym",
	"symoff",
	"dso",
	"addr",
	"period",
	"misc",
	"weight",
	"ins_lat",
	"retire_lat",
	"phys_addr",
	"data_page_size",
	"code_page_size",
	"brstack",
	"dsoff",
	"data_src",
};

static const char *const column_set_names[COLUMN_SETS] = {
	[EVENT_HARDWARE] = "hw",      [EVENT_SOFTWARE] = "sw",
	[EVENT_TRACEPOINT] = "trace", [EVENT_RAW] = "raw",
	[EVENT_BREAKPOINT] = "break",
};

struct option_row {
	struct print_option option;
	/* A switch sets the bool here, or shows these record types. */
	size_t member;
	uint8_t shows[3];
	const char *const *names;
	size_t name_count;
};

static const struct option_row rows[] = {
	{ { "format", 0, "NAME", "what to print (fprintf)" },
	  .names = format_names,
	  .name_count = FORMATS },
	{ { "dialect", 0, "VERSION",
	    "print as this release of perf does (7.2)" },
	  .names = dialect_names,
	  .name_count = DIALECTS },
	{ { "abi", 0, "all-timed",
	    "read an all-timed file that gen has not marked" } },
	{ { "header", 0, NULL, "show the events and features first" },
	  offsetof(struct print_options, header) },
	{ { "header-only", 0, NULL, "show nothing else" },
	  offsetof(struct print_options, header_only) },
	{ { "file-order", 0, NULL, "do not sort the records by time" },
	  offsetof(struct print_options, file_order) },
	{ { "fields", 'F', "LIST", "the fields to show", true },
	  .names = column_names,
	  .name_count = ARRAY_SIZE(column_names) },
	{ { "hide-call-graph", 'G', NULL,
	    "show the ip in place of the callchain", true },
	  offsetof(struct print_options, hide_callchains) },
	{ { "ns", 0, NULL, "show times with nine decimals", true },
	  offsetof(struct print_options, nanoseconds) },
	{ { "no-merge-callchains", 0, NULL,
	    "show deferred callchains by themselves", true },
	  offsetof(struct print_options, no_merge) },
	{ { "symfs", 0, "DIR", "look for binaries below DIR", true } },
	{ { "kallsyms", 0, "FILE", "take the kernel's symbols from FILE",
	    true } },
	{ { "show-task-events", 0, NULL, "show COMM, FORK and EXIT records",
	    true },
	  .shows = { RECORD_COMM, RECORD_FORK, RECORD_EXIT } },
	{ { "show-mmap-events", 0, NULL, "show MMAP and MMAP2 records", true },
	  .shows = { RECORD_MMAP, RECORD_MMAP2 } },
	{ { "show-lost-events", 0, NULL, "show LOST records", true },
	  .shows = { RECORD_LOST } },
	{ { "show-switch-events", 0, NULL, "show context switches", true },
	  .shows = { RECORD_SWITCH, RECORD_SWITCH_CPU_WIDE } },
	{ { "show-namespace-events", 0, NULL, "show NAMESPACES records", true },
	  .shows = { RECORD_NAMESPACES } },
	{ { "show-cgroup-events", 0, NULL, "show CGROUP records", true },
	  .shows = { RECORD_CGROUP } },
	{ { "show-round-events", 0, NULL, "show FINISHED_ROUND records", true },
	  .shows = { RECORD_FINISHED_ROUND } },
	{ { "show-bpf-events", 0, NULL, "show KSYMBOL and BPF records", true },
	  .shows = { RECORD_KSYMBOL, RECORD_BPF_EVENT, RECORD_BPF_METADATA } },
	{ { "show-text-poke-events", 0, NULL,
	    "show KSYMBOL and TEXT_POKE records", true },
	  .shows = { RECORD_KSYMBOL, RECORD_TEXT_POKE } },
};

struct print_options print_options_default(void)
{
	return (struct print_options){ .dialect = DIALECT_7_2 };
}

const struct print_option *print_option_at(size_t index)
{
	return index < ARRAY_SIZE(rows) ? &rows[index].option : NULL;
}

void print_option_values(const struct print_option *option, struct sink *out)
{
	const struct option_row *row = (const struct option_row *)option;

	for (size_t i = 0; i < row->name_count; i++)
		sink_printf(out, "%s%s", i ? ", " : "", row->names[i]);
}

const char *column_name(enum column column)
{
	return column_names[__builtin_ctz(column)];
}

/* The index of @text among @names, or FAILURE. */
static int choose(const char *what, const char *text, const char *const *names,
		  size_t count, struct diag *diag)
{
	struct sink list = { 0 };

	for (size_t i = 0; i < count; i++) {
		if (names[i] && name_equal(names[i], text))
			return (int)i;
	}
	for (size_t i = 0; i < count; i++) {
		if (names[i])
			sink_printf(&list, "%s%s", list.len ? ", " : "",
				    names[i]);
	}
	diag_set_error(diag, "%s: found '%.60s', expected one of %s", what,
		       text, sink_string(&list));
	sink_release(&list);
	return FAILURE;
}

static int parse_columns(char *list, struct column_choice *choice,
			 struct diag *diag)
{
	const bool relative = strpbrk(list, "+-");
	char *rest;

	if (!relative)
		*choice = (struct column_choice){ .replaced = true };
	choice->chosen = true;
	for (char *name = strtok_r(list, ",", &rest); name;
	     name = strtok_r(NULL, ",", &rest)) {
		const bool has_sign = *name == '+' || *name == '-';
		const int bit = choose("-F", name + has_sign, column_names,
				       ARRAY_SIZE(column_names), diag);

		if (bit < 0)
			return FAILURE;
		if (has_sign != relative)
			return fail(
				diag,
				"-F: give every field a + or a -, or none of them");
		*(*name == '-' ? &choice->removed : &choice->added) |= 1U
								       << bit;
		*(*name == '-' ? &choice->added : &choice->removed) &=
			~(1U << bit);
	}
	return 0;
}

static int set_columns(struct print_options *options, const char *value,
		       struct diag *diag)
{
	const char *colon = strchr(value, ':');
	char copy[512];
	int only = -1;

	if (!*value || strlen(value) >= sizeof(copy))
		return fail(diag,
			    "-F: found '%.60s', expected a list of fields",
			    value);
	if (colon) {
		snprintf(copy, sizeof(copy), "%.*s", (int)(colon - value),
			 value);
		only = choose("-F", copy, column_set_names, COLUMN_SETS, diag);
		if (only < 0)
			return FAILURE;
	}
	for (int set = 0; set < COLUMN_SETS; set++) {
		snprintf(copy, sizeof(copy), "%s", colon ? colon + 1 : value);
		if ((only < 0 || only == set) &&
		    parse_columns(copy, &options->columns[set], diag))
			return FAILURE;
	}
	return 0;
}

static int set_value(struct print_options *options, const char *name,
		     const char *value, struct diag *diag)
{
	const char *const abis[] = { abi_name(ABI_SAMPLE_ID),
				     abi_name(ABI_LEGACY),
				     abi_name(ABI_ALL_TIMED) };
	int index = 0;

	if (!strcmp(name, "fields"))
		return set_columns(options, value, diag);
	if (!strcmp(name, "symfs")) {
		options->symfs = value;
	} else if (!strcmp(name, "kallsyms")) {
		options->kallsyms = value;
	} else if (!strcmp(name, "abi")) {
		index = choose(name, value, abis, ARRAY_SIZE(abis), diag);
		options->all_timed = index == ABI_ALL_TIMED;
	} else if (!strcmp(name, "format")) {
		index = choose(name, value, format_names, FORMATS, diag);
		options->format = index < 0 ? options->format :
					      (enum format)index;
	} else {
		index = choose(name, value, dialect_names, DIALECTS, diag);
		options->dialect = index < 0 ? options->dialect :
					       (enum dialect)index;
	}
	return index < 0 ? FAILURE : 0;
}

int print_options_set(struct print_options *options, const char *name,
		      const char *value, struct diag *diag)
{
	const struct option_row *row = rows;
	struct nearest nearest = { name };
	bool on = true;

	for (; row < rows + ARRAY_SIZE(rows) &&
	       !name_equal(row->option.name, name);
	     row++)
		nearest_offer(&nearest, row->option.name);
	if (row == rows + ARRAY_SIZE(rows))
		return fail(diag, "unknown key '%.60s'; the nearest is '%s'",
			    name, nearest.best);
	if (row->option.argument)
		return set_value(options, row->option.name, value ? value : "",
				 diag);
	if (value && !parse_bool(value, &on))
		return fail(diag, "%s: found '%.60s', expected true or false",
			    name, value);
	if (row->member)
		memcpy((char *)options + row->member, &on, sizeof(on));
	for (size_t i = 0; i < ARRAY_SIZE(row->shows) && row->shows[i]; i++)
		options->shows[row->shows[i]] = on;
	return 0;
}

int print_options_read(struct print_options *options, const struct node *map,
		       struct diag *diag)
{
	if (node_expect_map(map, NULL, diag))
		return FAILURE;
	for (const struct node *node = node_first(map); node;
	     node = node->next) {
		if (print_options_set(options, node->key, node->text, diag))
			return fail_marked(diag, &node->key_mark);
	}
	return map && print_options_check(options, diag) ?
		       fail_marked(diag, &map->mark) :
		       0;
}

int print_options_check(const struct print_options *options, struct diag *diag)
{
	for (size_t set = 0; set < COLUMN_SETS; set++) {
		if (options->columns[set].chosen &&
		    options->format != FORMAT_SCRIPT)
			return fail(
				diag,
				"-F picks the fields of --format script, not of %s",
				format_names[options->format]);
	}
	return 0;
}
