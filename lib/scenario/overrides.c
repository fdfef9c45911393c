/* Overrides: any stored field gets another value, and nothing moves. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "decode/reader.h"
#include "layout/spelling.h"
#include "scenario/player.h"

/* "file[OFFSET]" names bytes that no field has. */
#define BY_OFFSET "file["

struct target {
	const char *path;
	struct spot spot;
	bool found;
	bool is_by_offset;
	struct nearest nearest;
};

struct patcher {
	const struct destination *to;
	struct diag *diag;
	struct arena arena;
	struct filler filler;
	/* For each override: its field, then the field that its value names. */
	struct target *targets;
	size_t count;
	/* Of those with a path, how many are not found yet. */
	size_t nr_sought;
	uint64_t nr_records;
	uint64_t nr_events;
	/* Look for near misses instead, to report one. */
	struct target *missed;
	char nearest_path[2 * FIELD_PATH_BYTES];
};

static void visit(void *context, const struct spot *spot)
{
	struct patcher *patcher = context;

	if (patcher->missed) {
		nearest_offer(&patcher->missed->nearest, spot->path);
		if (patcher->missed->nearest.best == spot->path)
			snprintf(patcher->nearest_path,
				 sizeof(patcher->nearest_path), "%s",
				 spot->path);
		patcher->missed->nearest.best = patcher->nearest_path;
	}
	for (size_t i = 0; i < patcher->count; i++) {
		struct target *target = &patcher->targets[i];

		if (target->path && !target->found &&
		    name_equal(target->path, spot->path)) {
			target->spot = *spot;
			target->found = true;
			patcher->nr_sought--;
		}
	}
}

/* Reads as far as a field is sought; if none is, counts the records. */
static int scan(struct patcher *patcher)
{
	const struct observer observer = { .visit = visit, .context = patcher };
	const bool is_counting = !patcher->nr_sought;
	const struct read_options options = {
		.observer = is_counting ? NULL : &observer,
	};
	struct diag quiet = diag_quiet(patcher->diag);
	struct reader reader;
	struct record record;
	int result = reader_open_fd(&reader, patcher->to->fd, patcher->to->name,
				    &options, &quiet);

	visit(patcher, &(struct spot){ .path = "data.end",
				       .value = min_u64(reader.input.limit,
							reader.input.size) });
	if (!result) {
		while ((is_counting || patcher->nr_sought) &&
		       (result = reader_next(&reader, &record)) > 0)
			;
	}
	patcher->nr_records = reader.index;
	patcher->nr_events = reader.header.nr_events;
	reader_close(&reader);
	if (result == FAILURE)
		return diag_adopt(patcher->diag, &quiet, result);
	return 0;
}

static int aim_by_offset(struct patcher *patcher, struct target *target,
			 const struct node *node)
{
	const char *rest = node->key + strlen(BY_OFFSET);
	const size_t len = strcspn(rest, "]");
	const char *number = arena_copy(&patcher->arena, rest, len);

	if (!number)
		return fail_memory(patcher->diag);
	target->is_by_offset = true;
	if (strcmp(rest + len, "]") != 0 ||
	    !parse_unsigned(number, &target->spot.offset) ||
	    target->spot.offset > INT64_MAX / 2)
		return fail_at(
			patcher->diag, &node->key_mark,
			"found '%.60s', expected an offset, as in file[0x68]",
			node->key);
	return 0;
}

/* "records[-1]" and "events[-1]" count from the end. */
static int aim(struct patcher *patcher, struct target *target, const char *path)
{
	const bool of_events = has_prefix(path, "events[-");
	uint64_t index = of_events ? patcher->nr_events : patcher->nr_records;
	char *rest;

	target->path = path;
	patcher->nr_sought++;
	if (!of_events && !has_prefix(path, "records[-"))
		return 0;
	index -= strtoull(strchr(path, '-') + 1, &rest, 10);
	target->path = arena_printf(&patcher->arena, "%s[%" PRIu64 "%s",
				    of_events ? "events" : "records", index,
				    rest);
	return target->path ? 0 : fail_memory(patcher->diag);
}

static int require(struct patcher *patcher, struct target *target,
		   const struct mark *mark)
{
	if (target->found || !target->path)
		return 0;
	target->nearest.word = target->path;
	patcher->missed = target;
	if (scan(patcher))
		return FAILURE;
	return fail_at(
		patcher->diag, mark,
		"the file has no field '%.100s' outside compressed data; the nearest is '%s'",
		target->path, patcher->nearest_path);
}

/* "N", "+=N", "-=N" or "=path" */
static int new_number(struct patcher *patcher, const struct node *node,
		      const struct target *target, uint64_t *value)
{
	const struct field *field = target->spot.field;
	const char *text = node->text;

	if (target[1].path) {
		*value = target[1].spot.value;
	} else if (has_prefix(text, "+=") || has_prefix(text, "-=")) {
		if (!parse_unsigned(text + 2, value))
			return fail_expected(patcher->diag, node,
					     "a number after the '='");
		*value = *text == '+' ? target->spot.value + *value :
					target->spot.value - *value;
	} else if (field ? fill_number(&patcher->filler, field, node, value) :
			   node_unsigned(node, INT64_MAX, value,
					 patcher->diag)) {
		return FAILURE;
	}
	if (*value > (field ? width_max(target->spot.len) : INT64_MAX))
		return fail_expected(patcher->diag, node,
				     "a result that fits the field");
	return 0;
}

static int put_bytes(const struct patcher *patcher, const uint8_t *bytes,
		     size_t len, uint64_t offset)
{
	if (pwrite(patcher->to->fd, bytes, len, (off_t)offset) != (ssize_t)len)
		return fail_errno(patcher->diag, patcher->to->name);
	return 0;
}

static int resize(const struct patcher *patcher, uint64_t size)
{
	if (ftruncate(patcher->to->fd, (off_t)size))
		return fail_errno(patcher->diag, patcher->to->name);
	return 0;
}

static int patch_by_offset(struct patcher *patcher, const struct node *node,
			   uint64_t offset)
{
	struct value bytes = { 0 };

	if (fill_hex(&patcher->filler, node, &bytes))
		return FAILURE;
	return put_bytes(patcher, bytes.bytes, bytes.num, offset);
}

static int patch(struct patcher *patcher, const struct node *node,
		 const struct target *target)
{
	const struct spot *spot = &target->spot;
	uint8_t *bytes = arena_alloc(&patcher->arena, spot->len, 1);
	struct value pattern = { 0 };
	uint64_t value = 0;

	if (!bytes)
		return fail_memory(patcher->diag);
	if (target->is_by_offset)
		return patch_by_offset(patcher, node, spot->offset);
	if (!spot->field && !spot->is_integer)
		return fail_at(patcher->diag, &node->key_mark,
			       "%s is a value to use, not a field to set",
			       node->key);
	if (spot->is_integer ? new_number(patcher, node, target, &value) :
			       fill_hex(&patcher->filler, node, &pattern))
		return FAILURE;
	if (!spot->field)
		return resize(patcher, value);
	if (spot->field->kind == F_BITS && spot->big)
		value = bits_to_big(spot->field, value);
	if (spot->is_integer)
		store_uint(bytes, spot->len, spot->big, value);
	else if (!pattern.num || pattern.num > spot->len)
		return fail_expected(
			patcher->diag, node,
			"1 to %zu bytes, which are repeated to fill the field",
			spot->len);
	for (size_t i = 0; pattern.num && i < spot->len; i++)
		bytes[i] = pattern.bytes[i % pattern.num];
	return put_bytes(patcher, bytes, spot->len, spot->offset);
}

static bool counts_from_the_end(const struct node *const *nodes, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (strstr(nodes[i]->key, "[-") || strstr(nodes[i]->text, "[-"))
			return true;
	}
	return false;
}

static int aim_all(struct patcher *patcher, const struct node *const *nodes,
		   size_t count)
{
	patcher->targets =
		arena_alloc(&patcher->arena, 2 * count, sizeof(struct target));
	if (!patcher->targets)
		return fail_memory(patcher->diag);
	if (counts_from_the_end(nodes, count) && scan(patcher))
		return FAILURE;
	for (size_t i = 0; i < count; i++) {
		struct target *target = &patcher->targets[2 * i];

		if (has_prefix(nodes[i]->key, BY_OFFSET)) {
			if (aim_by_offset(patcher, target, nodes[i]))
				return FAILURE;
			continue;
		}
		if (aim(patcher, target, nodes[i]->key) ||
		    (*nodes[i]->text == '=' &&
		     aim(patcher, target + 1, nodes[i]->text + 1)))
			return FAILURE;
	}
	patcher->count = 2 * count;
	visit(patcher, &(struct spot){ .path = "file.size",
				       .is_integer = true,
				       .value = file_size(patcher->to->fd) });
	return patcher->nr_sought ? scan(patcher) : 0;
}

static int patch_all(struct patcher *patcher, const struct node *const *nodes,
		     size_t count)
{
	if (aim_all(patcher, nodes, count))
		return FAILURE;
	for (size_t i = 0; i < 2 * count; i++) {
		if (require(patcher, &patcher->targets[i],
			    i % 2 ? &nodes[i / 2]->mark :
				    &nodes[i / 2]->key_mark))
			return FAILURE;
	}
	for (size_t i = 0; i < count; i++) {
		if (patch(patcher, nodes[i], &patcher->targets[2 * i]))
			return FAILURE;
	}
	return 0;
}

int scenario_apply_overrides(const struct scenario *scenario,
			     const struct destination *to, struct diag *diag)
{
	struct patcher patcher = {
		.to = to,
		.diag = diag,
		.filler = { .arena = &patcher.arena, .diag = diag },
	};
	const struct node *nodes[LIMIT_YAML_KEYS];
	size_t count = 0;
	int result;

	for (size_t layer = 0; layer < LAYERS; layer++) {
		const struct node *map =
			node_get(scenario->layers[layer], "overrides");

		if (node_expect_map(map, NULL, diag))
			return FAILURE;
		for (const struct node *node = node_first(map); node;
		     node = node->next) {
			if (count == ARRAY_SIZE(nodes))
				return fail_at(
					diag, &node->key_mark,
					"more than %zu overrides, which is the limit",
					count);
			nodes[count++] = node;
		}
	}
	result = count ? patch_all(&patcher, nodes, count) : 0;
	arena_release(&patcher.arena);
	return result;
}
