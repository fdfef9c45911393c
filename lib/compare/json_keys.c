#include "compare/json_keys.h"

#include "compare/field.h"
#include "layout/recorders.h"

struct lister {
	struct json_keys *keys;
	struct diag *diag;
	int result;
};

/* Returns the key's position, which means nothing after a failure. */
static size_t add_key(struct lister *lister, size_t parent, const char *name)
{
	struct json_keys *keys = lister->keys;
	char path[FIELD_BYTES];
	struct json_key key = { .parent = parent };
	size_t position;

	if (lister->result)
		return 0;
	field_set(path, parent == NO_POSITION ? "" : keys->list[parent].path,
		  name);
	position = names_find(&keys->positions, path);
	if (position != NO_POSITION)
		return position;
	if (keys->count == MOST_JSON_KEYS) {
		lister->result = fail(lister->diag, "more than %d JSON keys",
				      MOST_JSON_KEYS);
		return 0;
	}
	key.path = arena_strdup(&keys->arena, path);
	keys->list =
		arena_grow(&keys->arena, keys->list, keys->count, sizeof(key));
	if (!key.path || !keys->list ||
	    !names_add(&keys->positions, key.path, keys->count)) {
		lister->result = fail_memory(lister->diag);
		return 0;
	}
	keys->list[keys->count] = key;
	return keys->count++;
}

static void add_dotted(struct lister *lister, size_t parent, const char *first,
		       const char *second)
{
	char name[FIELD_BYTES];

	field_set(name, first, second);
	add_key(lister, parent, name);
}

static void add_layout(struct lister *lister, size_t parent,
		       const struct layout *layout)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];
		const size_t position = add_key(lister, parent, field->name);

		if (field_is_string(field))
			add_dotted(lister, parent, field->name, "hex");
		if (field_is_nested(field))
			add_layout(lister, position, &field->items);
	}
}

static void add_record(struct lister *lister, uint32_t number)
{
	static const char *const in_every_record[] = {
		"type", "event", "time", "misc", "size", "tail"
	};
	const struct record_type *type = record_type_of(number);
	const size_t parent = add_key(lister, NO_POSITION, type->name);

	for (size_t i = 0; i < ARRAY_SIZE(in_every_record); i++)
		add_key(lister, parent, in_every_record[i]);
	add_layout(lister, parent, &type->layout);
	if (!record_type_known(number))
		add_key(lister, parent, "number");
	if (number == RECORD_SAMPLE)
		add_key(lister, parent, "resolved");
	if (number == RECORD_SAMPLE || number >= RECORD_ATTR)
		return;
	add_layout(lister, parent, &trailer_layout);
	for (size_t row = 0; row < trailer_layout.count; row++)
		add_dotted(lister, parent, "sample_id",
			   trailer_layout.fields[row].name);
}

int json_keys_list(struct json_keys *keys, struct diag *diag)
{
	struct lister lister = { .keys = keys, .diag = diag };

	/* With --header, this line comes first. Its keys are not listed. */
	add_key(&lister, NO_POSITION, "header");
	/* No type has the number 0, so it stands for the unknown ones. */
	for (size_t position = 0; position < RECORD_POSITIONS; position++) {
		const uint32_t number = record_number_at(position);
		if (!number || (record_type_known(number) &&
				!record_type_of(number)->carrier))
			add_record(&lister, number);
	}
	return lister.result;
}

void json_keys_release(struct json_keys *keys)
{
	names_release(&keys->positions);
	arena_release(&keys->arena);
}
