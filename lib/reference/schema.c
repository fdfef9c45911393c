/* gen --schema: a whole scenario, with its records, events and features. */
#include "reference/schema.h"

#include <ctype.h>
#include <stdio.h>

#include "layout/arch.h"
#include "layout/recorders.h"
#include "model/encoding.h"
#include "model/record.h"
#include "reference/record_keys.h"
#include "reference/reference.h"
#include "scenario/key_lists.h"
#include "trace/catalogue.h"

#define NAME_BYTES 64

/* The definition that a key has wherever one of the lists of keys has it. */
static const struct {
	const char *key, *definition;
} key_types[] = {
	{ "binaries", "binaries" },	  { "defaults", "defaults" },
	{ "event_types", "event_types" }, { "events", "events" },
	{ "features", "features" },	  { "guest", "guest" },
	{ "inlines", "inlines" },	  { "jit", "jit" },
	{ "kernel", "kernel" },		  { "modules", "modules" },
	{ "overrides", "mapping" },	  { "records", "records" },
	{ "symbols", "symbols" },
};

static void lower_case(char lower[NAME_BYTES], const char *name)
{
	snprintf(lower, NAME_BYTES, "%s", name);
	for (char *letter = lower; *letter; letter++)
		*letter = (char)tolower((unsigned char)*letter);
}

static json_t *with_trailer(json_t *schema)
{
	for (size_t row = 0; row < trailer_layout.count; row++) {
		const struct field *field = &trailer_layout.fields[row];
		char key[NAME_BYTES];

		snprintf(key, sizeof(key), "sample_id.%s", field->name);
		schema = schema_with(schema, key,
				     schema_field(field, OWNER_RECORD));
		schema = schema_with(schema, field->name,
				     schema_field(field, OWNER_RECORD));
	}
	return schema;
}

static json_t *with_record_keys(json_t *schema, uint32_t number)
{
	const struct flag *flags = record_type_of(number)->misc_flags;

	schema =
		schema_with(schema, "misc", schema_flags(cpumode_flags, flags));
	schema = schema_with_flags(schema, flags);
	for (const struct record_key *key = record_keys; key->name; key++) {
		if (record_takes(number, key))
			schema = schema_with(
				schema, key->name,
				schema_described(schema_named(key->type),
						 key->help));
	}
	return schema;
}

static json_t *schema_record(uint32_t number)
{
	json_t *schema = schema_layout(&record_type_of(number)->layout,
				       OWNER_RECORD, json_false());

	schema = with_record_keys(schema, number);
	return type_takes_trailer(number) ? with_trailer(schema) : schema;
}

static json_t *with_keys(json_t *schema, const char *const *keys)
{
	for (; *keys; keys++) {
		for (size_t i = 0; i < ARRAY_SIZE(key_types); i++) {
			if (!strcmp(key_types[i].key, *keys))
				schema = schema_with(
					schema, *keys,
					schema_named(key_types[i].definition));
		}
		schema = schema_with(schema, *keys, json_object());
	}
	return schema;
}

static json_t *schema_keys(const char *const *keys, json_t *bare)
{
	return with_keys(schema_mapping(bare), keys);
}

/* The items that are no record of a known type. */
static json_t *with_other_items(json_t *item)
{
	json_t *numbered = schema_with(schema_mapping(json_false()), "type",
				       schema_named("number"));

	item = schema_with(item, "record",
			   with_record_keys(numbered, UINT32_MAX));
	item = schema_with(item, "defaults", schema_named("defaults"));
	item = schema_with(item, "repeat",
			   schema_keys(repeat_keys, json_false()));
	item = schema_with(item, "file", schema_named("name"));
	item = schema_with(item, "bytes", schema_named("bytes"));
	return schema_with(item, "text", schema_named("name"));
}

static json_t *schema_item(void)
{
	json_t *names = json_array(), *item;
	char name[NAME_BYTES];

	item = schema_mapping(
		json_with(json_object(), "enum", json_incref(names)));
	for (size_t position = 1; position < RECORD_POSITIONS; position++) {
		const uint32_t number = record_number_at(position);

		if (!record_type_known(number))
			continue;
		lower_case(name, record_type_of(number)->name);
		names = json_plus(names, json_string(name));
		item = schema_with(item, name, schema_record(number));
	}
	item = json_with(item, "maxProperties", names ? json_integer(1) : NULL);
	json_decref(names);
	return with_other_items(item);
}

/* A default is a field of any record, so its value may be of any kind. */
static json_t *schema_defaults(void)
{
	json_t *schema = schema_keys(default_keys, json_false());

	for (uint32_t number = 1; number < RECORD_NUMBERS; number++) {
		const struct layout *layout = &record_type_of(number)->layout;

		for (size_t row = 0; row < layout->count; row++)
			schema = schema_with(schema, layout->fields[row].name,
					     json_object());
	}
	return schema;
}

static json_t *schema_event_name(void)
{
	json_t *names = json_array();

	for (size_t i = 0; catalogue_at(i); i++) {
		const struct declaration *declaration = catalogue_at(i);

		if (!declaration->arches)
			names = json_plus(names,
					  json_string(declaration->name));
	}
	return json_with(json_pack("{s:[s,s]}", "type", "string", "number"),
			 "examples", names);
}

static json_t *schema_event(void)
{
	static const struct field name = { "name", F_TEXT, NAME };
	json_t *schema =
		schema_layout(&attr_layout, OWNER_EVENT, schema_named("event"));

	schema = schema_with(schema, "name", schema_named("event"));
	schema = schema_with(schema, "misc", schema_named("number"));
	schema = schema_with_field(schema, &name, OWNER_FEATURE);
	return with_keys(schema, event_keys);
}

static json_t *schema_feature(const struct layout *layout, json_t *bare)
{
	return with_keys(schema_layout(layout, OWNER_FEATURE, bare),
			 feature_keys);
}

static json_t *with_feature(json_t *schema, const struct feature_type *type,
			    uint64_t number)
{
	json_t *bare = json_false();

	if (!type || !type->name)
		return schema;
	if (number == FEATURE_EVENT_DESC || number == FEATURE_AUXTRACE)
		bare = json_pack("{s:s}", "const", "auto");
	return schema_with(schema, type->name,
			   schema_feature(&type->layout, bare));
}

static json_t *schema_features(void)
{
	json_t *schema = schema_mapping(json_false());

	for (uint64_t number = 1; number < FEATURE_NUMBERS; number++) {
		schema = with_feature(schema, feature_type_of(number), number);
		schema = with_feature(schema, other_form_of_feature(number),
				      number);
	}
	return json_with(schema, "patternProperties",
			 json_pack("{s:{}}", "^[0-9]+$"));
}

/* A value such as 64 or true is not a string to YAML. */
static json_t *as_yaml_reads(const char *text)
{
	uint64_t number;

	if (parse_unsigned(text, &number))
		return json_integer((json_int_t)number);
	if (!strcmp(text, "true") || !strcmp(text, "false"))
		return json_boolean(*text == 't');
	return json_string(text);
}

static json_t *schema_choices(size_t member)
{
	const char *key = encoding_key(member);
	json_t *values = json_array();

	for (size_t choice = 0; choice < encoding_choices(key); choice++)
		values = json_plus(
			values, as_yaml_reads(encoding_choice(member, choice)));
	for (size_t i = 0; !strcmp(key, "arch") && arch_at(i); i++)
		values = json_plus(values, json_string(arch_at(i)->name));
	return json_with(json_object(), "enum", values);
}

static json_t *with_encoding(json_t *schema)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const char *key = encoding_key(member);
		json_t *one = encoding_choices(key) ? schema_choices(member) :
						      schema_named("number");

		schema = schema_with(
			schema, key,
			schema_either(one, schema_list(json_incref(one))));
	}
	return schema;
}

static json_t *with_world(json_t *all)
{
	all = json_with(all, "binaries",
			schema_list(schema_keys(binary_keys, json_false())));
	all = json_with(
		all, "symbols",
		schema_list(schema_keys(symbol_keys, schema_named("name"))));
	all = json_with(
		all, "inlines",
		schema_list(schema_keys(inline_keys, schema_named("name"))));
	all = json_with(all, "modules",
			schema_list(schema_keys(module_keys, json_false())));
	all = json_with(all, "kernel",
			schema_keys(kernel_keys, schema_named("symbols")));
	all = json_with(all, "guest",
			schema_keys(guest_keys, schema_named("symbols")));
	return json_with(all, "jit",
			 schema_keys(jit_keys, schema_named("symbols")));
}

static json_t *schema_definitions(void)
{
	json_t *all = with_world(schema_basics());

	all = json_with(all, "event", schema_event_name());
	all = json_with(all, "events", schema_list(schema_event()));
	all = json_with(all, "event_types",
			schema_feature(&event_types_layout, json_false()));
	all = json_with(all, "features", schema_features());
	all = json_with(all, "defaults", schema_defaults());
	return json_with(all, "records", schema_list(schema_item()));
}

static int take_text(const char *text, size_t len, void *out)
{
	sink_bytes(out, text, len);
	return 0;
}

int reference_schema(struct sink *out, struct diag *diag)
{
	json_t *schema = with_keys(with_encoding(schema_mapping(json_false())),
				   top_level_keys);
	int failed;

	schema = json_with(
		schema, "$schema",
		json_string("http://json-schema.org/draft-07/schema#"));
	schema = json_with(schema, "title", json_string("perfsynth scenario"));
	schema = json_with(schema, "definitions", schema_definitions());
	failed = json_dump_callback(schema, take_text, out, JSON_COMPACT);
	json_decref(schema);
	if (failed)
		return fail_memory(diag);
	sink_char(out, '\n');
	return 0;
}
