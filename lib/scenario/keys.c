#include "scenario/keys.h"

#include <stdio.h>

#include "layout/layouts.h"
#include "layout/spelling.h"

void keys_init(struct keys *keys, const struct node *node)
{
	*keys = (struct keys){ 0 };
	if (node && node->kind == NODE_MAP)
		keys->map = node;
	else if (node && node->kind != NODE_NULL)
		keys->bare = node;
}

const struct node *keys_take(struct keys *keys, const char *name)
{
	size_t index = 0;

	for (const struct node *child = node_first(keys->map); child;
	     child = child->next, index++) {
		if (name_equal(child->key, name) &&
		    index < ARRAY_SIZE(keys->taken)) {
			keys->taken[index] = true;
			return child;
		}
	}
	return NULL;
}

const struct node *keys_take_joined(struct keys *keys, const char *prefix,
				    const char *suffix)
{
	char name[64];

	if (!keys->map)
		return NULL;
	stpcpy(stpcpy(name, prefix), suffix);
	return keys_take(keys, name);
}

const struct node *keys_take_field(struct keys *keys, const struct field *field)
{
	if (!keys->bare || !field->main)
		return keys_take(keys, field->name);
	keys->bare_taken = true;
	return keys->bare;
}

const struct node *keys_left(const struct keys *keys)
{
	const struct node *child = node_first(keys->map);

	for (size_t index = 0;
	     child && index < ARRAY_SIZE(keys->taken) && keys->taken[index];
	     index++)
		child = child->next;
	return child;
}

static void name_bits(struct sink *out, const char *verb, enum attr_row row,
		      uint64_t bits)
{
	if (!bits)
		return;
	sink_printf(out, "%s%s ", out->len ? ", and " : "", verb);
	spell_flags(out, attr_fields[row].flags, NULL, bits);
	sink_printf(out, " in the event's %s", attr_fields[row].name);
}

static int not_in_layout(const struct node *entry, const struct field *field,
			 const struct scope *scope, struct diag *diag)
{
	const struct shape *shape = scope->shape;
	struct sink why = { 0 };

	name_bits(&why, "needs", ATTR_SAMPLE_TYPE,
		  shape->sample_type & field->if_sample ? 0 : field->if_sample);
	name_bits(&why, "needs", ATTR_READ_FORMAT,
		  field->if_read & ~shape->read_format);
	name_bits(&why, "does not go with", ATTR_READ_FORMAT,
		  field->unless_read & shape->read_format);
	name_bits(&why, "needs", ATTR_BRANCH_SAMPLE_TYPE,
		  field->if_branch & ~shape->branch_type);
	if (!why.len)
		sink_text(&why,
			  "does not go with the values of the other keys");
	mark_error(diag, &entry->key_mark, "'%s' would not be stored: it %s",
		   field->name, sink_string(&why));
	sink_release(&why);
	return FAILURE;
}

int keys_finish(const struct keys *keys, const struct scope *scope,
		const struct flag *flags, const char *const *others,
		struct diag *diag)
{
	const struct node *entry = keys_left(keys);
	struct nearest nearest = { .word = entry ? entry->key : "" };

	if (keys->bare && !keys->bare_taken)
		return fail_expected(diag, keys->bare, "a mapping");
	if (!entry)
		return 0;
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];

		if (name_equal(field->name, entry->key))
			return not_in_layout(entry, field, scope, diag);
		nearest_offer(&nearest, field->name);
		if (field->kind == F_BITS)
			offer_flags(&nearest, field->flags);
	}
	offer_flags(&nearest, flags);
	for (; others && *others; others++)
		nearest_offer(&nearest, *others);
	if (!nearest.best)
		return fail_at(diag, &entry->key_mark,
			       "unknown key '%.60s'; none is expected here",
			       entry->key);
	if (name_equal(nearest.best, entry->key))
		return fail_at(
			diag, &entry->key_mark,
			"'%s' would not be stored: this record has no place for it",
			nearest.best);
	return fail_unknown(diag, &entry->key_mark, "key", &nearest);
}
