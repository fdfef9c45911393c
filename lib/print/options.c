#include "print/options.h"

#include "base/text.h"
#include "layout/limits.h"
#include "model/encoding.h"
#include "print/print.h"

/* Returns the words that an option accepts one by one, and NULL past the last. */
typedef const char *word_list(size_t index);

static const char *format_at(size_t index)
{
	return index < FORMATS ? formats[index].name : NULL;
}

static const char *dialect_at(size_t index)
{
	return index < DIALECTS ? dialects[index].name : NULL;
}

static const char *column_at(size_t index)
{
	return index < nr_columns ? columns[index].name : NULL;
}

static const char *abi_at(size_t index)
{
	return index < ABI_COUNT ? abi_name((enum abi)index) : NULL;
}

/* The sets that -F can name before a colon. */
static const struct {
	const char *name;
	enum event_type set;
} named_sets[] = {
	{ "hw", EVENT_HARDWARE },      { "sw", EVENT_SOFTWARE },
	{ "trace", EVENT_TRACEPOINT }, { "raw", EVENT_RAW },
	{ "break", EVENT_BREAKPOINT },
};

static const char *set_at(size_t index)
{
	return index < ARRAY_SIZE(named_sets) ? named_sets[index].name : NULL;
}

static void list_words(word_list *words, struct sink *out)
{
	for (size_t i = 0; words(i); i++)
		sink_printf(out, "%s%s", i ? ", " : "", words(i));
}

/* Finds @text among @words. The error calls the option @what. */
static int choose(const char *what, const char *text, word_list *words,
		  size_t *index, struct diag *diag)
{
	struct sink list = { 0 };

	for (*index = 0; words(*index); ++*index) {
		if (name_equal(words(*index), text))
			return 0;
	}
	list_words(words, &list);
	diag_set_error(diag, "%s: found '%.60s', expected one of %s", what,
		       text, sink_string(&list));
	sink_release(&list);
	return FAILURE;
}

static int parse_columns(char *list, struct column_choice *choice,
			 struct diag *diag)
{
	/* A name such as bpf-output has a hyphen of its own. */
	const bool relative = *list == '-' || strchr(list, '+') ||
			      strstr(list, ",-");
	char *rest;

	if (!relative)
		*choice = (struct column_choice){ .replaced = true };
	choice->chosen = true;
	for (char *name = strtok_r(list, ",", &rest); name;
	     name = strtok_r(NULL, ",", &rest)) {
		const bool has_sign = *name == '+' || *name == '-';
		size_t row;

		if (choose("-F", name + has_sign, column_at, &row, diag))
			return FAILURE;
		if (has_sign != relative)
			return fail(
				diag,
				"-F: give every field a + or a -, or none of them");
		if (*name == '-') {
			choice->added &= ~BIT(row);
			choice->removed |= BIT(row);
		} else {
			choice->added |= BIT(row);
			choice->removed &= ~BIT(row);
		}
	}
	return 0;
}

static int set_columns(struct print_options *options, const char *value,
		       struct diag *diag)
{
	char copy[512], *colon;
	size_t index;

	if (!*value || strlen(value) >= sizeof(copy))
		return fail(diag,
			    "-F: found '%.60s', expected a list of fields",
			    value);
	stpcpy(copy, value);
	colon = strchr(copy, ':');
	if (colon) {
		*colon = '\0';
		if (choose("-F", copy, set_at, &index, diag))
			return FAILURE;
		return parse_columns(colon + 1,
				     &options->columns[named_sets[index].set],
				     diag);
	}
	for (size_t set = 0; set < COLUMN_SETS; set++) {
		stpcpy(copy, value);
		if (parse_columns(copy, &options->columns[set], diag))
			return FAILURE;
	}
	return 0;
}

static int set_format(struct print_options *options, const char *value,
		      struct diag *diag)
{
	size_t index;

	if (choose("format", value, format_at, &index, diag))
		return FAILURE;
	options->format = (enum format)index;
	return 0;
}

static int set_dialect(struct print_options *options, const char *value,
		       struct diag *diag)
{
	size_t index;

	if (choose("dialect", value, dialect_at, &index, diag))
		return FAILURE;
	options->dialect = (enum dialect)index;
	return 0;
}

static int set_abi(struct print_options *options, const char *value,
		   struct diag *diag)
{
	size_t index;

	if (choose("abi", value, abi_at, &index, diag))
		return FAILURE;
	options->all_timed = index == ABI_ALL_TIMED;
	return 0;
}

static int set_max_stack(struct print_options *options, const char *value,
			 struct diag *diag)
{
	uint64_t most;

	if (!parse_unsigned(value, &most) || !most || most > LIMIT_MAX_STACK)
		return fail(diag,
			    "max-stack: found '%.60s', expected 1 to %d frames",
			    value, LIMIT_MAX_STACK);
	options->max_stack = (uint32_t)most;
	return 0;
}

struct option_row {
	/* This comes first, so that a pointer to it leads back to the row. */
	struct print_option option;
	/* Without @set, the option is stored here: a bool, or else its text. */
	size_t member;
	int (*set)(struct print_options *options, const char *value,
		   struct diag *diag);
	/* The words that --help lists. */
	word_list *words;
	/* The record types that a switch shows. */
	uint8_t shows[3];
};

#define MEMBER(name) offsetof(struct print_options, name)

static const struct option_row rows[] = {
	{ { "format", 0, "NAME", "what to print (fprintf)" },
	  .set = set_format,
	  .words = format_at },
	{ { "dialect", 0, "VERSION",
	    "print as this release of perf does (7.2)" },
	  .set = set_dialect,
	  .words = dialect_at },
	{ { "abi", 0, "all-timed",
	    "read an all-timed file that gen has not marked" },
	  .set = set_abi },
	{ { "header", 0, NULL, "show the events and features first" },
	  MEMBER(header) },
	{ { "header-only", 0, NULL, "show nothing else" },
	  MEMBER(header_only) },
	{ { "file-order", 0, NULL, "do not sort the records by time" },
	  MEMBER(file_order) },
	{ { "resolve", 0, NULL, "add each sample's frames to the JSON" },
	  MEMBER(resolve) },
	{ { "name-updates", 0, NULL,
	    "add the EVENT_UPDATEs of a pipe's header to the JSON" },
	  MEMBER(name_updates) },
	{ { "symfs", 0, "DIR", "look for binaries and symbols below DIR" },
	  MEMBER(symfs) },
	{ { "kallsyms", 0, "FILE", "take the kernel's symbols from FILE" },
	  MEMBER(kallsyms) },
	{ { "vmlinux", 0, "FILE", "take them and their lines from FILE" },
	  MEMBER(vmlinux) },
	{ { "no-demangle", 0, NULL, "show C++ and Rust names as stored" },
	  MEMBER(no_demangle) },
	{ { "no-inline", 0, NULL, "give inlined functions no frames" },
	  MEMBER(no_inline) },
	{ { "max-stack", 0, "N", "cut stacks after N frames (127)" },
	  .set = set_max_stack },
	{ { "fields", 'F', "LIST", "the fields to show", true },
	  .set = set_columns,
	  .words = column_at },
	{ { "hide-call-graph", 'G', NULL,
	    "show the ip in place of the callchain", true },
	  MEMBER(hide_callchains) },
	{ { "ns", 0, NULL, "show times with nine decimals", true },
	  MEMBER(nanoseconds) },
	{ { "reltime", 0, NULL, "count times from the first that is shown",
	    true },
	  MEMBER(relative_times) },
	{ { "no-merge-callchains", 0, NULL,
	    "show deferred callchains by themselves", true },
	  MEMBER(no_merge) },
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

	if (row->words)
		list_words(row->words, out);
}

static const struct option_row *find_row(const char *name, struct diag *diag)
{
	struct nearest nearest = { .word = name };

	for (size_t i = 0; i < ARRAY_SIZE(rows); i++) {
		if (name_equal(rows[i].option.name, name))
			return &rows[i];
		nearest_offer(&nearest, rows[i].option.name);
	}
	diag_set_error(diag, "unknown key '%.60s'; the nearest is '%s'", name,
		       nearest.best);
	return NULL;
}

int print_options_set(struct print_options *options, const char *name,
		      const char *value, struct diag *diag)
{
	const struct option_row *row = find_row(name, diag);
	const char *text = value ? value : "";
	bool on = true;

	if (!row)
		return FAILURE;
	if (row->set)
		return row->set(options, text, diag);
	if (row->option.argument) {
		memcpy((char *)options + row->member, &text, sizeof(text));
		return 0;
	}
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
	if (map && print_options_check(options, diag))
		return fail_marked(diag, &map->mark);
	return 0;
}

int print_options_check(const struct print_options *options, struct diag *diag)
{
	if (options->resolve && !formats[options->format].can_resolve)
		return fail(diag, "--resolve adds to --format json, not to %s",
			    formats[options->format].name);
	if (options->name_updates && options->format != FORMAT_JSON)
		return fail(diag,
			    "--name-updates adds to --format json, not to %s",
			    formats[options->format].name);
	for (size_t set = 0; set < COLUMN_SETS; set++) {
		if (options->columns[set].chosen &&
		    !formats[options->format].has_columns)
			return fail(
				diag,
				"-F picks the fields of --format script, not of %s",
				formats[options->format].name);
	}
	return 0;
}
