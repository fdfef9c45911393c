/* Which format a tracepoint event gets. */
#include <inttypes.h>
#include <stdlib.h>

#include "scenario/player.h"
#include "trace/catalogue.h"
#include "trace/term.h"

/* A scenario's own declarations count up from here, above the catalogue's. */
#define FIRST_OWN_ID 20000
/* The letters that perf takes after an event's name and a colon. */
#define MODIFIER_LETTERS "ukhIGHpPSDWebRX"
#define MISSPELLING_EDITS 2

static const char *arch_name(const struct player *player)
{
	return player->world.has_arch ? player->world.arch.name : "x86_64";
}

/* A scenario is played once more for its side files, and then says nothing. */
static bool may_warn(const struct player *player)
{
	return !player->consumer->take_world;
}

/* Unlike "cycles:u" and "mem:0x1000". */
static bool names_a_tracepoint(const char *name)
{
	const char *colon = name + strspn(name, IDENTIFIER_LETTERS "-");

	return colon > name && *colon == ':' && !has_prefix(name, "mem:") &&
	       !colon[1 + strspn(colon + 1, IDENTIFIER_LETTERS)] &&
	       colon[1 + strspn(colon + 1, MODIFIER_LETTERS)];
}

/* Of several formats with one id, the first stays. @presets may be NULL. */
static int add_format(struct player *player, struct event *event,
		      const struct tracepoint_format *format,
		      const struct field_preset *presets)
{
	struct format_choice *choice =
		table_find(&player->format_choices, format->id);
	struct tracing_data *tracing = &player->tracing;

	event->attr[ATTR_TYPE].num = EVENT_TRACEPOINT;
	event->attr[ATTR_CONFIG].num = format->id;
	if (choice) {
		const struct tracepoint_format *first =
			&tracing->formats[choice->position];

		if (may_warn(player) && strcmp(first->text, format->text) != 0)
			diag_remark(
				player->diag,
				"warning: the tracepoints %.200s and %.200s share the ID %" PRIu64
				"; both get the format of the first",
				first->name, format->name, format->id);
		return 0;
	}
	choice = arena_alloc(&player->header.arena, 1, sizeof(*choice));
	tracing->formats = arena_grow(&player->header.arena, tracing->formats,
				      tracing->nr_formats, sizeof(*format));
	if (!choice || !tracing->formats || !format->system ||
	    !table_put(&player->format_choices, format->id, choice))
		return fail_memory(player->diag);
	choice->position = tracing->nr_formats;
	choice->presets = presets;
	tracing->formats[tracing->nr_formats++] = *format;
	return 0;
}

/* Other faults of a format are left in, for readers to be tested with. */
static int check_field_names(struct player *player, const char *text,
			     const struct node *node)
{
	struct event_format format = { .text = text };
	struct arena arena = { 0 };
	const int parsed = format_parse(&format, &arena);
	const char *name = NULL;
	size_t len = 0;

	if (!parsed)
		name = terms_unknown_field(&format, &len);
	arena_release(&arena);
	if (parsed == FAILURE)
		return fail_memory(player->diag);
	if (name)
		return fail_at(
			player->diag, &node->mark,
			"%s: the print format uses the field '%.*s', which no 'field:' line declares",
			node->key, (int)len, name);
	return 0;
}

/* @node is the key that gave the tracefs @text. */
static int take_text(struct player *player, struct event *event,
		     const char *text, const struct node *node)
{
	const char *id = strstr(text, "\nID: ");
	struct tracepoint_format format = { .name = event->name, .text = text };

	if (!id || !has_prefix(text, "name: ") || !event->name ||
	    !strchr(event->name, ':'))
		return fail_expected(
			player->diag, node,
			"a tracefs format, with 'name:' and 'ID:' lines, for an event named system:event");
	format.system = arena_copy(&player->header.arena, event->name,
				   strcspn(event->name, ":"));
	format.id = strtoull(id + strlen("\nID: "), NULL, 10);
	return add_format(player, event, &format, NULL);
}

static int take_declaration(struct player *player, struct event *event,
			    const struct declaration *declaration,
			    const struct node *node)
{
	const struct trace_abi abi = {
		.long_size = player->tracing.long_size,
		.u64_alignment = strcmp(arch_name(player), "i386") ? 8 : 4,
	};
	struct laid_out laid_out;
	const int result = declaration_lay_out(
		declaration, &abi, &player->header.arena, &laid_out);

	if (result == MALFORMED)
		return fail_at(player->diag, &node->mark, "fields: %s",
			       laid_out.problem);
	if (result)
		return fail_memory(player->diag);
	return add_format(player, event, &laid_out.format, laid_out.presets);
}

static int take_own_declaration(struct player *player, struct event *event,
				const struct node *fields,
				const struct node *print)
{
	const struct tracing_data *tracing = &player->tracing;
	struct declaration declaration = { .name = event->name };
	uint64_t id = FIRST_OWN_ID + tracing->nr_formats;

	if (!event->name || !strchr(event->name, ':'))
		return fail_at(player->diag, &fields->key_mark,
			       "'fields' needs an event named system:event");
	while (id <= UINT16_MAX && table_find(&player->format_choices, id))
		id++;
	declaration.id = (uint16_t)id;
	if (id > UINT16_MAX)
		return fail_at(player->diag, &fields->key_mark,
			       "no tracepoint id is left for this event");
	if (!node_is_scalar(fields))
		return fail_expected(
			player->diag, fields,
			"declarations such as 'int fd; string path'");
	declaration.fields = fields->text;
	if (node_text(print, &declaration.print, player->diag))
		return FAILURE;
	if (print && *print->text != '"')
		return fail_expected(
			player->diag, print,
			"a C string and its arguments, such as '\"fd=%%d\", REC->fd'");
	if (take_declaration(player, event, &declaration, fields))
		return FAILURE;
	if (!print)
		return 0;
	return check_field_names(
		player, tracing->formats[tracing->nr_formats - 1].text, print);
}

int check_tracepoint_known(struct player *player, const char *name,
			   const struct mark *mark)
{
	struct nearest nearest = { .word = name };

	if (!names_a_tracepoint(name) ||
	    catalogue_find(name, arch_name(player), &nearest))
		return 0;
	return fail_at(
		player->diag, mark,
		"unknown tracepoint '%.200s' on %s; the nearest is '%s'. Give any other event its 'fields' or 'format_from'",
		name, arch_name(player), nearest.best);
}

/* The distance counts an edit twice, and is as small for a part of a name. */
static bool is_misspelt(const struct nearest *nearest)
{
	const size_t found = strlen(nearest->word),
		     meant = strlen(nearest->best);

	return nearest->distance / 2 <= MISSPELLING_EDITS &&
	       found <= meant + MISSPELLING_EDITS &&
	       meant <= found + MISSPELLING_EDITS;
}

/*
 * An event may have any name, so one that is far from the catalogue's stays the
 * counter that it was before there was a catalogue.
 */
static int take_unknown(struct player *player, const char *name,
			const struct node *node)
{
	struct nearest nearest = { .word = name };

	if (!names_a_tracepoint(name))
		return 0;
	catalogue_find(name, arch_name(player), &nearest);
	if (is_misspelt(&nearest))
		return check_tracepoint_known(player, name, &node->mark);
	if (may_warn(player))
		diag_remark(
			player->diag,
			"warning: unknown tracepoint '%.200s' is written as a counter; the nearest is '%s'. State the event's 'fields', 'format_from' or 'type'",
			name, nearest.best);
	return 0;
}

static int take_from_catalogue(struct player *player, struct event *event,
			       const struct node *node)
{
	/* Such an event says itself what it is, as each in a dump does. */
	const bool is_stated = node_get(node, "type") ||
			       node_get(node, "config");
	const struct declaration *declaration =
		catalogue_find(event->name, arch_name(player), NULL);
	struct format_choice *choice;

	if (!is_stated && !declaration)
		return take_unknown(player, event->name, node);
	if (!is_stated)
		return take_declaration(player, event, declaration, node);
	/* The first three were built in whatever the event stated. */
	if (!declaration || declaration->id >= FIRST_CATALOGUE_ID)
		return 0;
	if (take_declaration(player, event, declaration, node))
		return FAILURE;
	choice = table_find(&player->format_choices, declaration->id);
	choice->yields = true;
	return 0;
}

int choose_format(struct player *player, struct event *event, struct keys *keys,
		  const struct node *node)
{
	const struct node *text = keys_take(keys, "format");
	const struct node *path = keys_take(keys, "format_from");
	const struct node *fields = keys_take(keys, "fields");
	const struct node *print = keys_take(keys, "print");
	const char *loaded;

	if ((text != NULL) + (path != NULL) + (fields != NULL) > 1)
		return fail_at(
			player->diag, &node->mark,
			"give only one of 'fields', 'format' and 'format_from'");
	if (print && !fields)
		return fail_at(player->diag, &print->key_mark,
			       "'print' goes with 'fields'");
	if (fields)
		return take_own_declaration(player, event, fields, print);
	if (path) {
		if (load_format(player, event->name, path, &loaded))
			return FAILURE;
		return take_text(player, event, loaded, path);
	}
	if (text) {
		if (take_text(player, event, text->text, text))
			return FAILURE;
		return check_field_names(player, text->text, text);
	}
	return event->name ? take_from_catalogue(player, event, node) : 0;
}
