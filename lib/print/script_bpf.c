/* The script format's dump of what a BPF program has written to bpf-output. */
#include "print/script.h"

#define ROW_BYTES ((size_t)8)
#define LABEL_WIDTH 17
#define FIRST_LATIN_1 0xa0

/* perf takes Latin-1 for text too, which a terminal may not. */
static bool is_visible(const struct sink *out, uint8_t byte)
{
	if (byte >= FIRST_LATIN_1)
		return !out->terminal;
	return byte >= ' ' && byte <= '~';
}

static void print_row(struct sink *out, const struct value *raw, size_t at)
{
	const size_t count = min_u64(raw->num - at, ROW_BYTES);
	const uint8_t *bytes = raw->bytes + at;

	sink_printf(out, "%*s %04zx:", LABEL_WIDTH,
		    at ? "" : "BPF output:", at);
	for (size_t i = 0; i < count; i++) {
		sink_char(out, ' ');
		sink_hex_bytes(out, &bytes[i], 1);
	}
	sink_spaces(out, 3 * (ROW_BYTES - count) + 2);
	for (size_t i = 0; i < count; i++)
		sink_uint(out, 1, false,
			  is_visible(out, bytes[i]) ? bytes[i] : '.');
	sink_spaces(out, ROW_BYTES - count);
	sink_char(out, '\n');
}

/* It must be visible text, and then nothing but one or more NULs. */
static bool is_string(const struct sink *out, const struct value *raw)
{
	size_t len = 0;

	while (len < raw->num && is_visible(out, raw->bytes[len]))
		len++;
	return len < raw->num && all_zero(raw->bytes + len, raw->num - len);
}

int column_bpf_output(const struct line *line)
{
	const struct value *raw = &line->record->body[SAMPLE_RAW];

	if (!event_is_software(line->event, SOFTWARE_BPF_OUTPUT) ||
	    event_is_raw_off_cpu(line->event))
		return 0;
	sink_char(line->out, '\n');
	for (size_t at = 0; at < raw->num; at += ROW_BYTES)
		print_row(line->out, raw, at);
	if (is_string(line->out, raw))
		sink_printf(line->out, "%*s \"%s\"\n", LABEL_WIDTH,
			    "BPF string:", value_text(raw));
	return 0;
}
