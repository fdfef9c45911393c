#include "describe/overrides.h"

#include <inttypes.h>

#include "decode/reader.h"
#include "describe/describe.h"
#include "yaml/emit.h"
#include "yaml/limits.h"

#define CHUNK_BYTES (16 * KIB)
/* What is left of the limit is for the differences that are in no field. */
#define MOST_FIELDS (LIMIT_YAML_KEYS * 3 / 4)
/* A longer field would hide the bytes that changed. */
#define MOST_FIELD_BYTES 64
/* Differences that are no further apart go into one override. */
#define USUAL_REACH 8

struct difference {
	uint64_t offset;
	/* The override that mends it, or NULL. */
	const struct spot *field;
};

struct comparison {
	int made;
	int wanted;
	/* Of @wanted; @made is cut to it, or padded with zeros. */
	uint64_t size;
	struct diag *diag;
	struct describer describer;
	/* In order. One more than the most shows that there are too many. */
	struct difference *differences;
	size_t count;
	/* A path is NULL if it would lead gen to another field. */
	struct spot fields[MOST_FIELDS];
	bool is_confirmed[MOST_FIELDS];
	size_t nr_fields;
};

static int read_padded(int fd, uint8_t *bytes, size_t len, uint64_t offset,
		       struct diag *diag)
{
	const int64_t got = file_read_at(fd, bytes, len, offset);

	if (got < 0)
		return fail_errno(diag, "comparing a file with its YAML");
	memset(bytes + got, 0, len - (size_t)got);
	return diag_check_interrupt(diag);
}

/* Stops at @most of them. */
static int find_differences(struct comparison *comparison, size_t most)
{
	uint8_t made[CHUNK_BYTES], wanted[CHUNK_BYTES];

	for (uint64_t at = 0; at < comparison->size && comparison->count < most;
	     at += CHUNK_BYTES) {
		const size_t len = min_u64(comparison->size - at, CHUNK_BYTES);

		if (read_padded(comparison->made, made, len, at,
				comparison->diag) ||
		    read_padded(comparison->wanted, wanted, len, at,
				comparison->diag))
			return FAILURE;
		if (!memcmp(made, wanted, len))
			continue;
		for (size_t i = 0; i < len && comparison->count < most; i++) {
			if (made[i] != wanted[i])
				comparison->differences[comparison->count++] =
					(struct difference){ .offset = at + i };
		}
	}
	return 0;
}

int files_equal(int made, int wanted, struct diag *diag)
{
	struct difference first;
	struct comparison comparison = { .made = made,
					 .wanted = wanted,
					 .size = file_size(wanted),
					 .diag = diag,
					 .differences = &first };

	if (file_size(made) != comparison.size)
		return 0;
	return find_differences(&comparison, 1) ? FAILURE : !comparison.count;
}

static size_t first_difference_from(const struct comparison *comparison,
				    uint64_t offset)
{
	size_t low = 0, high = comparison->count;

	while (low < high) {
		const size_t middle = (low + high) / 2;

		if (comparison->differences[middle].offset < offset)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static void choose_field(void *context, const struct spot *spot)
{
	struct comparison *comparison = context;
	struct spot *chosen = &comparison->fields[comparison->nr_fields];
	const uint64_t end = spot->offset + spot->len;
	bool is_needed = false;

	if (spot->len > MOST_FIELD_BYTES || end > comparison->size ||
	    comparison->nr_fields == MOST_FIELDS)
		return;
	for (size_t i = first_difference_from(comparison, spot->offset);
	     i < comparison->count && comparison->differences[i].offset < end;
	     i++) {
		if (comparison->differences[i].field)
			continue;
		comparison->differences[i].field = chosen;
		is_needed = true;
	}
	if (!is_needed)
		return;
	*chosen = *spot;
	chosen->path = arena_strdup(&comparison->describer.arena, spot->path);
	comparison->describer.failed |= !chosen->path;
	comparison->nr_fields++;
}

/* Some paths occur twice, and then an override reaches the first. */
static void confirm_field(void *context, const struct spot *spot)
{
	struct comparison *comparison = context;

	for (size_t i = 0; i < comparison->nr_fields; i++) {
		struct spot *chosen = &comparison->fields[i];

		if (comparison->is_confirmed[i] || !chosen->path ||
		    !name_equal(chosen->path, spot->path))
			continue;
		comparison->is_confirmed[i] = true;
		if (chosen->offset != spot->offset)
			chosen->path = NULL;
	}
}

/* Reads the records only as far as a difference that is in no field yet. */
static int visit_fields(struct comparison *comparison,
			void (*visit)(void *context, const struct spot *spot))
{
	const struct observer observer = { .visit = visit,
					   .context = comparison };
	const struct read_options options = { .observer = &observer };
	struct diag quiet = diag_quiet(comparison->diag);
	struct reader reader;
	struct record record;
	int result = reader_open_fd(&reader, comparison->made, "the draft",
				    &options, &quiet);
	const size_t in_data =
		first_difference_from(comparison, reader.input.limit);

	if (!result && in_data) {
		while (reader.input.offset <=
			       comparison->differences[in_data - 1].offset &&
		       (result = reader_next(&reader, &record)) > 0)
			;
	}
	reader_close(&reader);
	if (result == FAILURE)
		return diag_adopt(comparison->diag, &quiet, result);
	return 0;
}

static int add_field(struct comparison *comparison, struct node *map,
		     const struct spot *spot)
{
	uint8_t bytes[MOST_FIELD_BYTES];
	struct value pattern = { .num = spot->len, .bytes = bytes };
	uint64_t value;

	if (read_padded(comparison->wanted, bytes, spot->len, spot->offset,
			comparison->diag))
		return FAILURE;
	if (!spot->is_integer) {
		if (!memcmp(bytes, bytes + 1, spot->len - 1))
			pattern.num = 1;
		describe_hex(&comparison->describer, map, spot->path, &pattern);
		return 0;
	}
	value = load_uint(bytes, spot->len, spot->big);
	if (spot->field->kind == F_BITS && spot->big)
		value = bits_from_big(spot->field, value);
	describe_integer(&comparison->describer, map, spot->path, spot->field,
			 value);
	return 0;
}

static int add_bytes(struct comparison *comparison, struct node *map,
		     uint64_t offset, size_t len)
{
	struct describer *describer = &comparison->describer;
	uint8_t *bytes = arena_alloc(&describer->arena, len, 1);
	const char *key =
		arena_printf(&describer->arena, "file[%" PRIu64 "]", offset);

	if (!bytes || !key)
		return fail_memory(comparison->diag);
	if (read_padded(comparison->wanted, bytes, len, offset,
			comparison->diag))
		return FAILURE;
	describe_hex(describer, map, key,
		     &(struct value){ .num = len, .bytes = bytes });
	return 0;
}

static bool is_in_field(const struct difference *difference)
{
	return difference->field && difference->field->path;
}

static int add_the_rest(struct comparison *comparison, struct node *map)
{
	const struct difference *list = comparison->differences;

	for (size_t first = 0, last; first < comparison->count;
	     first = last + 1) {
		last = first;
		if (is_in_field(&list[first]))
			continue;
		while (last + 1 < comparison->count &&
		       !is_in_field(&list[last + 1]) &&
		       list[last + 1].offset - list[last].offset <= USUAL_REACH)
			last++;
		if (add_bytes(comparison, map, list[first].offset,
			      list[last].offset + 1 - list[first].offset))
			return FAILURE;
	}
	return 0;
}

/* None reaches past the wanted size, so they hold in any order. */
static int add_overrides(struct comparison *comparison, struct node *map)
{
	if (comparison->count && (visit_fields(comparison, choose_field) ||
				  visit_fields(comparison, confirm_field)))
		return FAILURE;
	for (size_t i = 0; i < comparison->nr_fields; i++) {
		if (comparison->fields[i].path &&
		    add_field(comparison, map, &comparison->fields[i]))
			return FAILURE;
	}
	if (add_the_rest(comparison, map))
		return FAILURE;
	if (file_size(comparison->made) != comparison->size)
		describe_count(&comparison->describer, map, "file.size",
			       comparison->size);
	return 0;
}

static int compare(struct comparison *comparison, struct sink *out,
		   uint64_t *cost)
{
	struct describer *describer = &comparison->describer;
	struct node *map = describe_root(describer, NODE_MAP);
	struct emitter emitter;

	comparison->differences = arena_alloc(&describer->arena,
					      MOST_DIFFERENCES + 1,
					      sizeof(*comparison->differences));
	if (!map || !comparison->differences)
		return fail_memory(comparison->diag);
	if (find_differences(comparison, MOST_DIFFERENCES + 1))
		return FAILURE;
	if (comparison->count > MOST_DIFFERENCES)
		return 0;
	if (add_overrides(comparison, map))
		return FAILURE;
	if (describer->failed || map->count > LIMIT_YAML_KEYS)
		return 0;
	*cost = comparison->count + map->count;
	if (!map->count)
		return 0;
	map->key = "overrides";
	emitter_open(&emitter, out);
	emit_node(&emitter, map, 1);
	return emitter_close(&emitter, comparison->diag);
}

int describe_overrides(int made, int wanted, struct sink *out, uint64_t *cost,
		       struct diag *diag)
{
	struct comparison comparison = { .made = made,
					 .wanted = wanted,
					 .size = file_size(wanted),
					 .diag = diag };
	int result;

	*cost = TOO_DIFFERENT;
	result = compare(&comparison, out, cost);
	if (!result)
		result = describer_reset(&comparison.describer, diag);
	describer_release(&comparison.describer);
	return result ? result : sink_flush(out, diag);
}
