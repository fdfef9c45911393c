/* The text that perf's own record printer gives, release by release. */
#include <inttypes.h>

#include "print/print.h"

#define POKE_BYTES_PER_LINE 16

struct words {
	struct sink *out;
	const struct record *record;
	const struct scope body;
	const struct dialect_traits *dialect;
};

static uint64_t num(const struct words *words, const char *name)
{
	return scope_num(&words->body, name);
}

static int32_t int32(const struct words *words, const char *name)
{
	return (int32_t)num(words, name);
}

static void text(const struct words *words, const char *name)
{
	sink_name(words->out, scope_text(&words->body, name), 0);
}

static void comm_words(const struct words *words)
{
	const bool is_short = words->dialect->short_comm;

	sink_text(words->out, !is_short && (words->record->misc & MISC_EXEC) ?
				      " exec: " :
				      ": ");
	text(words, "comm");
	if (is_short)
		sink_printf(words->out, ":%" PRId32, int32(words, "tid"));
	else
		sink_printf(words->out, ":%" PRId32 "/%" PRId32,
			    int32(words, "pid"), int32(words, "tid"));
}

static void range_words(const struct words *words)
{
	sink_printf(words->out,
		    " %" PRId32 "/%" PRId32 ": [%#" PRIx64 "(%#" PRIx64
		    ") @ %#" PRIx64,
		    int32(words, "pid"), int32(words, "tid"),
		    num(words, "start"), num(words, "len"),
		    num(words, "pgoff"));
}

static const char *use_of(const struct record *mapping)
{
	return mapping->misc & MISC_MMAP_DATA ? "r " : "x ";
}

static void mmap_words(const struct words *words)
{
	range_words(words);
	sink_text(words->out, "]: ");
	if (!words->dialect->short_mmap)
		sink_text(words->out, use_of(words->record));
	text(words, "filename");
}

static void mmap2_words(const struct words *words)
{
	const struct value *build_id = scope_find(&words->body, "build_id");
	const uint64_t prot = num(words, "prot");

	range_words(words);
	if (build_id) {
		sink_text(words->out, " <");
		sink_hex_bytes(words->out, build_id->bytes,
			       scope_count(&words->body, "build_id.size"));
		sink_char(words->out, '>');
	} else {
		sink_printf(words->out,
			    " %02" PRIx64 ":%02" PRIx64 " %" PRIu64 " %" PRIu64,
			    num(words, "maj"), num(words, "min"),
			    num(words, "ino"), num(words, "ino_generation"));
	}
	if (!scope_find(&words->body, "prot"))
		sink_printf(words->out, "]: %s", use_of(words->record));
	else
		sink_printf(words->out, "]: %c%c%c%c ",
			    prot & MAPPED_READ ? 'r' : '-',
			    prot & MAPPED_WRITE ? 'w' : '-',
			    prot & MAPPED_EXEC ? 'x' : '-',
			    num(words, "flags") & MAPPED_SHARED ? 's' : 'p');
	text(words, "filename");
}

static void task_words(const struct words *words)
{
	sink_printf(words->out,
		    "(%" PRId32 ":%" PRId32 "):(%" PRId32 ":%" PRId32 ")",
		    int32(words, "pid"), int32(words, "tid"),
		    int32(words, "ppid"), int32(words, "ptid"));
}

static void lost_words(const struct words *words)
{
	if (!words->dialect->short_lost)
		sink_printf(words->out, " lost %" PRIu64, num(words, "lost"));
}

static void switch_words(const struct words *words)
{
	const bool is_old = words->dialect->short_switch,
		   out = words->record->misc & MISC_SWITCH_OUT;
	const char *direction = out ? "OUT" : "IN";

	if (out && !is_old && (words->record->misc & MISC_PREEMPT))
		direction = "OUT preempt";
	sink_printf(words->out, " %-*s", is_old ? 3 : 11, direction);
	if (words->record->type == RECORD_SWITCH)
		return;
	sink_printf(words->out, "  %s pid/tid: ", out ? "next" : "prev");
	if (is_old)
		sink_printf(words->out, "%5" PRIu64 "/%-5" PRIu64,
			    num(words, "next_prev_pid"),
			    num(words, "next_prev_tid"));
	else
		sink_printf(words->out, "%5" PRId32 "/%-5" PRId32,
			    int32(words, "next_prev_pid"),
			    int32(words, "next_prev_tid"));
}

static void namespaces_words(const struct words *words)
{
	static const char *const names[] = { "net",  "uts", "ipc",   "pid",
					     "user", "mnt", "cgroup" };
	const size_t count = scope_count(&words->body, "links");

	sink_printf(words->out,
		    " %" PRId32 "/%" PRId32 " - nr_namespaces: %zu\n\t\t[",
		    int32(words, "pid"), int32(words, "tid"), count);
	for (size_t i = 0; i < count; i++) {
		const struct scope link = scope_item(&words->body, "links", i);

		sink_printf(words->out, "%s%s%zu/%s: %" PRIu64 "/%#" PRIx64,
			    i ? ", " : "", i && i % 4 == 0 ? "\n\t\t " : "", i,
			    i < ARRAY_SIZE(names) ? names[i] : "UNKNOWN",
			    scope_num(&link, "dev"), scope_num(&link, "ino"));
	}
	sink_char(words->out, ']');
}

static void cgroup_words(const struct words *words)
{
	sink_printf(words->out, " cgroup: %" PRIu64 " ", num(words, "cgroup"));
	text(words, "path");
}

static void aux_words(const struct words *words)
{
	const uint64_t flags = num(words, "flags");
	const char *letters = words->dialect->aux_letters;

	sink_printf(words->out,
		    " offset: %#" PRIx64 " size: %#" PRIx64 " flags: %#" PRIx64
		    " [",
		    num(words, "aux_offset"), num(words, "aux_size"), flags);
	for (size_t bit = 0; letters[bit]; bit++) {
		if (flags & BIT(bit))
			sink_char(words->out, letters[bit]);
	}
	sink_char(words->out, ']');
}

static void itrace_start_words(const struct words *words)
{
	sink_printf(words->out, " pid: %" PRIu64 " tid: %" PRIu64,
		    num(words, "pid"), num(words, "tid"));
}

static void hw_id_words(const struct words *words)
{
	sink_printf(words->out, " hw_id: %#" PRIx64, num(words, "hw_id"));
}

static void ksymbol_words(const struct words *words)
{
	sink_printf(words->out,
		    " addr %" PRIx64 " len %" PRIu64 " type %" PRIu64
		    " flags 0x%" PRIx64 " name ",
		    num(words, "addr"), num(words, "len"),
		    num(words, "ksym_type"), num(words, "flags"));
	text(words, "name");
}

static void bpf_event_words(const struct words *words)
{
	sink_printf(words->out,
		    " type %" PRIu64 ", flags %" PRIu64 ", id %" PRIu64,
		    num(words, "kind"), num(words, "flags"),
		    num(words, "prog_id"));
}

static void poked_bytes(const struct words *words, const char *name,
			const char *title)
{
	const struct value *bytes = scope_find(&words->body, name);

	for (size_t i = 0; i < bytes->num; i++) {
		if (i % POKE_BYTES_PER_LINE == 0)
			sink_printf(words->out,
				    "\n            %s bytes:", title);
		sink_printf(words->out, " %02x", bytes->bytes[i]);
	}
}

static void text_poke_words(const struct words *words)
{
	sink_printf(words->out,
		    " %" PRIx64 "  old len %" PRIu64 " new len %" PRIu64,
		    num(words, "addr"), num(words, "old"), num(words, "new"));
	poked_bytes(words, "old", "Old");
	poked_bytes(words, "new", "New");
}

static void bpf_metadata_words(const struct words *words)
{
	sink_text(words->out, " prog ");
	text(words, "prog_name");
	for (size_t i = 0; i < scope_count(&words->body, "entries"); i++) {
		const struct scope entry =
			scope_item(&words->body, "entries", i);

		sink_printf(words->out, "\n  entry %zu: ", i);
		sink_name(words->out, scope_text(&entry, "key"), 20);
		sink_text(words->out, " = ");
		sink_name(words->out, scope_text(&entry, "value"), 0);
	}
}

static void no_words(const struct words *words)
{
}

bool print_perf_words(struct sink *out, const struct record *record,
		      const struct dialect_traits *dialect)
{
	static void (*const forms[RECORD_NUMBERS])(const struct words *) = {
		[RECORD_MMAP] = mmap_words,
		[RECORD_LOST] = lost_words,
		[RECORD_COMM] = comm_words,
		[RECORD_EXIT] = task_words,
		[RECORD_FORK] = task_words,
		[RECORD_MMAP2] = mmap2_words,
		[RECORD_AUX] = aux_words,
		[RECORD_ITRACE_START] = itrace_start_words,
		[RECORD_SWITCH] = switch_words,
		[RECORD_SWITCH_CPU_WIDE] = switch_words,
		[RECORD_NAMESPACES] = namespaces_words,
		[RECORD_KSYMBOL] = ksymbol_words,
		[RECORD_BPF_EVENT] = bpf_event_words,
		[RECORD_CGROUP] = cgroup_words,
		[RECORD_TEXT_POKE] = text_poke_words,
		[RECORD_AUX_OUTPUT_HW_ID] = hw_id_words,
		[RECORD_FINISHED_ROUND] = no_words,
		[RECORD_BPF_METADATA] = bpf_metadata_words,
	};
	const struct words words = { .out = out,
				     .record = record,
				     .body = record_scope(record),
				     .dialect = dialect };

	if (record->type >= RECORD_NUMBERS || !forms[record->type])
		return false;
	sink_text(out, "PERF_RECORD_");
	sink_text(out, record_type_of(record->type)->name);
	forms[record->type](&words);
	sink_char(out, '\n');
	return true;
}
