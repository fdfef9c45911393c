#include "scenario/item.h"

#include <inttypes.h>

#include "base/sink.h"
#include "base/text.h"
#include "layout/limits.h"
#include "layout/recorders.h"
#include "scenario/key_lists.h"

static const char *const item_names[] = {
	[ITEM_NUMBERED] = "record", [ITEM_DEFAULTS] = "defaults",
	[ITEM_REPEAT] = "repeat",   [ITEM_FILE] = "file",
	[ITEM_BYTES] = "bytes",	    [ITEM_TEXT] = "text",
};

static int unknown_item(const char *name, const struct mark *mark,
			struct diag *diag)
{
	struct nearest nearest = { .word = name };
	struct sink best = { 0 };

	for (size_t position = 1; position < RECORD_POSITIONS; position++) {
		const uint32_t type = record_number_at(position);

		if (record_type_known(type))
			nearest_offer(&nearest, record_type_of(type)->name);
	}
	for (size_t kind = ITEM_NUMBERED; kind < ARRAY_SIZE(item_names); kind++)
		nearest_offer(&nearest, item_names[kind]);
	sink_lower(&best, nearest.best);
	mark_error(diag, mark,
		   "unknown record type '%.60s'; the nearest is '%s'", name,
		   sink_string(&best));
	sink_release(&best);
	return FAILURE;
}

static int parse_repeat(struct item *item, struct diag *diag)
{
	const struct node *count = node_get(
		item->value, item->kind == ITEM_REPEAT ? "count" : "repeat");

	if (item->kind == ITEM_REPEAT &&
	    (node_expect_map(item->value, repeat_keys, diag) ||
	     node_expect_list(node_get(item->value, "records"), diag)))
		return FAILURE;
	if (count && (!parse_unsigned(count->text, &item->repeat) ||
		      item->repeat > LIMIT_RECORDS))
		return fail_expected(diag, count,
				     "a count of at most %" PRIu64
				     ", which is the limit",
				     LIMIT_RECORDS);
	return 0;
}

int item_parse(const struct node *node, struct item *item, struct diag *diag)
{
	const bool is_map = node->kind == NODE_MAP;
	const char *name = is_map && node->first ? node->first->key :
						   node->text;
	uint64_t number = 0;

	*item = (struct item){ .value = node->first,
			       .mark = &node->mark,
			       .repeat = 1 };
	if (is_map && node->first && node->first->next)
		return fail_at(
			diag, &node->first->next->key_mark,
			"found a second key, '%.60s', expected one record to an item; its fields go inside it, as in '- %.60s: {%.60s: ...}'",
			node->first->next->key, name, node->first->next->key);
	if (!*name)
		return fail_expected(diag, node,
				     "a record, such as 'lost: 3880'");
	item->type = record_type_named(name);
	for (size_t kind = ITEM_NUMBERED;
	     !item->type && kind < ARRAY_SIZE(item_names); kind++) {
		if (name_equal(name, item_names[kind]))
			item->kind = (enum item_kind)kind;
	}
	if (!item->type && item->kind == ITEM_RECORD)
		return unknown_item(
			name, is_map ? &node->first->key_mark : &node->mark,
			diag);
	if (item->kind != ITEM_RECORD && !item->value)
		return fail_expected(diag, node, "a value after it");
	if (item->kind == ITEM_NUMBERED) {
		if (!node_get(item->value, "type"))
			return fail_expected(
				diag, item->value,
				"a mapping with the record's type, a number");
		if (node_unsigned(node_get(item->value, "type"), UINT32_MAX,
				  &number, diag))
			return FAILURE;
		item->type = (uint32_t)number;
	}
	return parse_repeat(item, diag);
}
