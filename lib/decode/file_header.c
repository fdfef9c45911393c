/* The first bytes of a file: its byte order, its word size and its mode. */
#include <inttypes.h>

#include "decode/internal.h"

static int read_magic(struct encoding *encoding, const struct decoder *decoder)
{
	const uint8_t *bytes = decoder->cursor.bytes;
	const uint64_t magic = load_uint(bytes, 8, false);

	if (magic == MAGIC_PERFFILE) {
		/*
		 * The same in both orders; the header's size is a small number.
		 */
		encoding->magic = MAGIC_OLD;
		encoding->endian = load_uint(bytes + 8, 8, true) <
				   load_uint(bytes + 8, 8, false);
		return 0;
	}
	encoding->endian = magic != MAGIC_PERFILE2;
	if (load_uint(bytes, 8, encoding->endian) == MAGIC_PERFILE2)
		return 0;
	return decode_fault(
		decoder, "magic", 0, "magic",
		"found '%.8s', expected PERFILE2, 2ELIFREP or PERFFILE",
		(const char *)bytes);
}

static int highest_feature(const uint64_t *map, bool halves)
{
	for (int word = FEATURE_NUMBERS / 64 - 1; word >= 0; word--) {
		if (map[word])
			return 64 * word + 63 -
			       __builtin_clzll(halves ? swap_halves(map[word]) :
							map[word]);
	}
	return 0;
}

/* The map is an array of the writer's longs, and nothing says how long. */
static void detect_word_size(struct encoding *encoding, const struct value *map)
{
	if (!encoding->endian || !map->num ||
	    (map->ints[0] & BIT(FEATURE_HOSTNAME)))
		return;
	if (!(swap_halves(map->ints[0]) & BIT(FEATURE_HOSTNAME)) &&
	    highest_feature(map->ints, true) >=
		    highest_feature(map->ints, false))
		return;
	encoding->bits = 32;
	for (size_t i = 0; i < map->num; i++)
		map->ints[i] = swap_halves(map->ints[i]);
}

int read_file_header(struct reader *reader)
{
	struct encoding *encoding = &reader->header.encoding;
	struct input *input = &reader->input;
	struct value values[FILE_ROWS] = { 0 };
	const struct scope scope = { .layout = &file_header_layout,
				     .values = values,
				     .shape = &reader->header.shape };
	struct decoder decoder;
	uint64_t size;
	int result;

	if (input_want(input, FILE_HEADER_BYTES, reader->diag))
		return FAILURE;
	decoder = reader_decoder(reader, input_bytes(input),
				 input_available(input), 0);
	decoder.place.subject = "header";
	decoder.prefix = "header";
	if (input_available(input) < PIPE_HEADER_BYTES)
		return decode_fault(&decoder, "short", 0, "magic",
				    "found %zu bytes, expected at least %d",
				    input_available(input), PIPE_HEADER_BYTES);
	if (read_magic(encoding, &decoder))
		return MALFORMED;
	decoder.cursor.big = encoding->endian;
	size = load_uint(input_bytes(input) + 8, 8, encoding->endian);
	if (size != PIPE_HEADER_BYTES && size != SHORT_HEADER_BYTES &&
	    size != FILE_HEADER_BYTES)
		return decode_fault(&decoder, "size", 8, "size",
				    "found %" PRIu64 ", expected 104, 72 or 16",
				    size);
	if (input_available(input) < size)
		return decode_fault(&decoder, "short", 8, "size",
				    "found %zu bytes, expected %" PRIu64,
				    input_available(input), size);
	result = decode_scope(&decoder, &scope);
	if (result)
		return result;
	if (size == PIPE_HEADER_BYTES) {
		encoding->pipe = true;
		input_consume(input, PIPE_HEADER_BYTES);
		return read_pipe_header(reader);
	}
	encoding->header_size = (uint32_t)size;
	detect_word_size(encoding, &values[FILE_FEATURES]);
	if (input_make_seekable(input, reader->diag))
		return FAILURE;
	return read_file_sections(reader, values);
}
