#include "compare/json_record.h"

static const char *without_prefix(const char *type)
{
	return has_prefix(type, TYPE_PREFIX) ? type + strlen(TYPE_PREFIX) :
					       type;
}

const char *json_type(const struct node *record)
{
	const struct node *type = node_get(record, "type");

	return type ? without_prefix(type->text) : "";
}

/* A number may be decimal, hex or a string; a time may be in nanoseconds. */
static bool scalars_agree(const char *key, const char *expected,
			  const char *found)
{
	uint64_t a, b;

	if (!strcmp(expected, found))
		return true;
	if (name_equal(key, "type"))
		return name_equal(expected, without_prefix(found));
	if (has_suffix(key, "time") && parse_time(expected, &a))
		return (parse_unsigned(found, &b) || parse_time(found, &b)) &&
		       a == b;
	if (!parse_signed(expected, 8, &a) || !parse_signed(found, 8, &b))
		return false;
	/* -1 as a 32-bit field's unsigned value. */
	return a == b || (*expected == '-' && (uint32_t)a == b);
}

/* Compares all but their members. */
static bool nodes_agree(const char *key, const struct node *ours,
			const struct node *theirs)
{
	if (!ours)
		return false;
	if (ours->kind < NODE_LIST && theirs->kind < NODE_LIST)
		return scalars_agree(key, ours->text, theirs->text);
	return ours->kind == theirs->kind &&
	       (ours->kind == NODE_MAP || ours->count == theirs->count);
}

/* What follows the stated size of a build id is only padding. */
static bool is_same_build_id(const struct node *ours, const struct node *theirs)
{
	const struct node *id = node_get(ours, "build_id"),
			  *size = node_get(ours, "build_id_size");
	uint64_t bytes;

	return id && size && !strcmp(theirs->key, "build_id") &&
	       parse_unsigned(size->text, &bytes) && bytes &&
	       !strncmp(id->text, theirs->text, 2 * bytes);
}

static const char *find_difference(const char *key, const struct node *ours,
				   const struct node *theirs, char *field)
{
	const size_t len = field ? strlen(field) : 0;
	const struct node *item = node_first(ours);

	if (!nodes_agree(key, ours, theirs))
		return key;
	for (const struct node *child = theirs->first; child;
	     child = child->next) {
		const char *difference;

		if (!child->key) {
			difference = find_difference(key, item, child, field);
			item = item->next;
		} else if (is_same_build_id(ours, child)) {
			continue;
		} else {
			if (field)
				field_append(field, child->key, FIELD_BYTES);
			difference = find_difference(child->key,
						     node_get(ours, child->key),
						     child, field);
		}
		if (difference)
			return difference;
		if (field)
			field[len] = '\0';
	}
	return NULL;
}

const char *json_difference(const struct node *ours, const struct node *theirs,
			    char *field)
{
	return find_difference("", ours, theirs, field);
}
