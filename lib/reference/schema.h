/* The parts of the JSON Schema. Private to reference/. */
#ifndef PERFSYNTH_REFERENCE_SCHEMA_H
#define PERFSYNTH_REFERENCE_SCHEMA_H

#include <jansson.h>

#include "reference/field_text.h"

/*
 * Each function returns a new reference, or NULL when memory runs out. One that
 * is given a json_t takes it over, and returns NULL if that is NULL.
 */

/* These add to @object or @array and return it. */
json_t *json_with(json_t *object, const char *key, json_t *value);
json_t *json_plus(json_t *array, json_t *item);
/* Adds to the schema's properties, unless it has one of that name. */
json_t *schema_with(json_t *schema, const char *key, json_t *value);

/* A reference to one of the definitions. */
json_t *schema_named(const char *definition);
json_t *schema_list(json_t *item);
json_t *schema_either(json_t *first, json_t *second);
json_t *schema_described(json_t *schema, const char *description);
/* A mapping that has no keys yet. @bare, if not false, can stand for it. */
json_t *schema_mapping(json_t *bare);

/* The definitions of numbers, bytes and the like. */
json_t *schema_basics(void);
/* @more is a second list of names, or NULL. */
json_t *schema_flags(const struct flag *flags, const struct flag *more);
/* Adds a key for each of the flags, which may be NULL. */
json_t *schema_with_flags(json_t *schema, const struct flag *flags);
json_t *schema_field(const struct field *field, enum owner owner);
/* Adds its key, and those that go with it, such as "comm.hex". */
json_t *schema_with_field(json_t *schema, const struct field *field,
			  enum owner owner);
/* @bare can stand for the mapping as its main fields do; it may be false. */
json_t *schema_layout(const struct layout *layout, enum owner owner,
		      json_t *bare);

#endif
