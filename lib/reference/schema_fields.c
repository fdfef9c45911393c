/* A layout as a schema: what scenario/fill.c takes for each kind of field. */
#include <stdio.h>

#include "layout/spelling.h"
#include "reference/schema.h"

#define NUMBER_PATTERN "^-?(0[xX][0-9a-fA-F]+|[0-9]+)$"
/* A number, several flags in one string, NAME=N, or perf's spelling. */
#define FLAGS_PATTERN "^[0-9]|[A-Z=|, ]"

json_t *json_with(json_t *object, const char *key, json_t *value)
{
	if (!json_object_set_new(object, key, value))
		return object;
	json_decref(object);
	return NULL;
}

json_t *json_plus(json_t *array, json_t *item)
{
	if (!json_array_append_new(array, item))
		return array;
	json_decref(array);
	return NULL;
}

json_t *schema_with(json_t *schema, const char *key, json_t *value)
{
	json_t *properties = json_object_get(schema, "properties");

	if (json_object_get(properties, key)) {
		json_decref(value);
		return schema;
	}
	if (!json_object_set_new(properties, key, value))
		return schema;
	json_decref(schema);
	return NULL;
}

json_t *schema_named(const char *definition)
{
	return json_pack("{s:s+}", "$ref", "#/definitions/", definition);
}

json_t *schema_list(json_t *item)
{
	return json_with(json_pack("{s:[s,s]}", "type", "array", "null"),
			 "items", item);
}

json_t *schema_either(json_t *first, json_t *second)
{
	return json_with(json_object(), "anyOf",
			 json_plus(json_plus(json_array(), first), second));
}

json_t *schema_described(json_t *schema, const char *description)
{
	/* What stands beside a reference is ignored. */
	if (json_object_get(schema, "$ref"))
		schema = json_with(json_object(), "allOf",
				   json_plus(json_array(), schema));
	return json_with(schema, "description", json_string(description));
}

json_t *schema_mapping(json_t *bare)
{
	json_t *mapping = json_pack("{s:[s,s]}", "type", "object", "null");

	if (!json_is_false(bare))
		mapping = schema_either(mapping, bare);
	mapping = json_with(mapping, "properties", json_object());
	return json_with(mapping, "additionalProperties", json_false());
}

json_t *schema_basics(void)
{
	json_t *basics = json_pack("{s:{s:[s,s],s:s}}", "number", "type",
				   "integer", "string", "pattern",
				   NUMBER_PATTERN);

	/* Unquoted, a name or hex digits can look like any other scalar. */
	basics = json_with(basics, "name",
			   json_pack("{s:[s,s,s]}", "type", "string", "number",
				     "boolean"));
	basics = json_with(basics, "bytes",
			   json_pack("{s:[s,s],s:s}", "type", "string",
				     "number", "pattern", "^[0-9a-fA-F\\s]*$"));
	basics = json_with(basics, "boolean",
			   json_pack("{s:[b,b,i,i,s,s,s,s]}", "enum", true,
				     false, 0, 1, "yes", "no", "on", "off"));
	basics = json_with(basics, "names", schema_list(schema_named("name")));
	return json_with(basics, "mapping",
			 json_pack("{s:[s,s]}", "type", "object", "null"));
}

static json_t *plus_names(json_t *names, const struct flag *flag)
{
	for (; flag && flag->name; flag++)
		names = json_plus(names, json_string(flag->name));
	return names;
}

static json_t *one_of_names(const struct flag *flags, const struct flag *more)
{
	return json_with(json_object(), "enum",
			 plus_names(plus_names(json_array(), flags), more));
}

json_t *schema_flags(const struct flag *flags, const struct flag *more)
{
	json_t *one =
		schema_either(one_of_names(flags, more),
			      json_pack("{s:[s,s],s:s}", "type", "integer",
					"string", "pattern", FLAGS_PATTERN));

	return schema_either(one, schema_list(json_incref(one)));
}

json_t *schema_with_flags(json_t *schema, const struct flag *flags)
{
	for (const struct flag *flag = flags; flag && flag->name; flag++)
		schema = schema_with(schema, flag->name,
				     schema_named(flag_is_number(flag) ?
							  "number" :
							  "boolean"));
	return schema;
}

static json_t *schema_integer(const struct field *field)
{
	const bool is_free = field->role == TIME || field->role == REAL ||
			     field->role == ADDRESS;
	const char *plain = is_free ? "name" : "number";

	/* The names of registers depend on the architecture. */
	if (field->is_register_mask)
		return json_object();
	if (field->parts)
		return schema_with_flags(
			schema_mapping(schema_flags(field->parts, NULL)),
			field->parts);
	if (field_has_flags(field))
		return schema_flags(field->flags, NULL);
	if (field->flags)
		return schema_either(one_of_names(field->flags, NULL),
				     schema_named(plain));
	return schema_named(plain);
}

static json_t *schema_value(const struct field *field, enum owner owner)
{
	if (field_is_integer(field))
		return schema_integer(field);
	if (field->kind == F_INTS)
		return schema_list(schema_integer(field));
	if (field_is_string(field))
		return schema_named("name");
	if (field_is_bytes(field))
		return schema_named("bytes");
	if (field->kind == F_LIST)
		return schema_list(
			schema_layout(&field->items, owner, json_false()));
	return schema_layout(&field->items, owner, json_false());
}

json_t *schema_field(const struct field *field, enum owner owner)
{
	json_t *schema = schema_value(field, owner);
	struct sink text = { 0 };

	if (field->optional || field->omissible)
		schema = schema_either(schema,
				       json_pack("{s:s}", "type", "null"));
	spell_type(&text, field);
	sink_text(&text, "; default ");
	spell_default(&text, field, owner);
	spell_notes(&text, field);
	schema = schema_described(schema, sink_string(&text));
	if (text.error) {
		json_decref(schema);
		schema = NULL;
	}
	sink_release(&text);
	return schema;
}

static json_t *with_suffix(json_t *schema, const struct field *field,
			   const char *suffix, const char *definition)
{
	char key[FIELD_PATH_BYTES];

	snprintf(key, sizeof(key), "%s.%s", field->name, suffix);
	return schema_with(schema, key, schema_named(definition));
}

json_t *schema_with_field(json_t *schema, const struct field *field,
			  enum owner owner)
{
	schema = schema_with(schema, field->name, schema_field(field, owner));
	if (field->kind == F_BITS)
		return schema_with_flags(schema, field->flags);
	if (field_is_string(field)) {
		schema = with_suffix(schema, field, "hex", "bytes");
		schema = with_suffix(schema, field, "padding", "bytes");
	}
	if (field_is_string(field) || field_is_bytes(field))
		return with_suffix(schema, field, "room", "number");
	return schema;
}

json_t *schema_layout(const struct layout *layout, enum owner owner,
		      json_t *bare)
{
	json_t *schema;

	for (size_t row = 0; row < layout->count; row++) {
		json_t *value;

		if (!layout->fields[row].main)
			continue;
		value = schema_value(&layout->fields[row], owner);
		bare = json_is_false(bare) ? value : schema_either(bare, value);
	}
	schema = schema_mapping(bare);
	for (size_t row = 0; row < layout->count; row++)
		schema = schema_with_field(schema, &layout->fields[row], owner);
	return schema;
}
