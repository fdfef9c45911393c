#include "scenario/sections.h"

#include "scenario/player.h"

const char *const section_keys[SECTION_KINDS] = {
	[SECTION_IDS] = "ids",
	[SECTION_ATTRS] = "attrs",
	[SECTION_EVENT_TYPES] = "event_types",
	[SECTION_DATA] = "data",
	[SECTION_FEATURES] = "features",
	[SECTION_END_MARK] = "end_mark",
	[SECTION_GAP] = "gap",
	[SECTION_NAMES] = "names",
};

static bool needs_value(enum section_kind kind)
{
	return kind == SECTION_END_MARK || kind == SECTION_GAP;
}

static int fill_section_value(struct player *player, const struct node *value,
			      struct section *section)
{
	struct filler filler = header_filler(player);
	const size_t nr_events = player->header.nr_events;

	if (name_equal(value->text, "all") && !needs_value(section->kind))
		return 0;
	if (section->kind == SECTION_FEATURES)
		return read_feature_name(value->text, &value->mark,
					 &section->number, player->diag);
	if (section->kind == SECTION_END_MARK)
		return node_unsigned(value, UINT64_MAX - 1, &section->number,
				     player->diag);
	if (section->kind == SECTION_GAP && node_get(value, "hex"))
		return fill_hex(&filler, node_get(value, "hex"), &section->gap);
	if (section->kind == SECTION_GAP)
		return node_unsigned(value, LIMIT_HEADER_BYTES,
				     &section->gap.num, player->diag);
	if ((section->kind != SECTION_NAMES &&
	     section->kind != (player->header.encoding.pipe ? SECTION_ATTRS :
							      SECTION_IDS)) ||
	    !nr_events)
		return fail_expected(player->diag, value, "all");
	return node_unsigned(value, nr_events - 1, &section->number,
			     player->diag);
}

/* "data", "{features: hostname}", "{ids: 0, offset: 0}", "{gap: 16}" */
static int build_section(struct player *player, const struct node *node,
			 struct section *section)
{
	const struct node *value = node->kind == NODE_MAP ? node->first : NULL;
	const struct node *offset = node_get(node, "offset");

	if (value && value == offset)
		value = value->next;
	*section = (struct section){ .number = SECTION_ALL,
				     .offset.set = offset != NULL };
	while (section->kind < SECTION_KINDS &&
	       !name_equal(section_keys[section->kind],
			   value ? value->key : node->text))
		section->kind++;
	if (section->kind == SECTION_KINDS ||
	    node->count > 1U + (offset != NULL) ||
	    (!value && needs_value(section->kind)))
		return fail_expected(
			player->diag, node,
			"one of ids, attrs, event_types, data, features, names, end_mark: N and gap: N");
	if (node_unsigned(offset, UINT64_MAX, &section->offset.num,
			  player->diag))
		return FAILURE;
	return value ? fill_section_value(player, value, section) : 0;
}

static int list_sections(struct player *player, const struct node *list,
			 struct table *listed)
{
	struct section section;

	for (const struct node *node = list->first; node; node = node->next) {
		if (build_section(player, node, &section))
			return FAILURE;
		if (section.kind < SECTION_END_MARK &&
		    table_find(listed, section_key(&section)))
			return fail_at(player->diag, &node->mark,
				       "this section is listed twice");
		if (!table_put(listed, section_key(&section), listed))
			return fail_memory(player->diag);
		if (header_add_section(&player->header, section, player->diag))
			return FAILURE;
	}
	/* What the list does not place goes last, so that nothing is lost. */
	for (section = (struct section){ .kind = SECTION_IDS,
					 .number = SECTION_ALL };
	     section.kind <= SECTION_FEATURES; section.kind++) {
		if (!table_find(listed, section_key(&section)) &&
		    header_add_section(&player->header, section, player->diag))
			return FAILURE;
	}
	return 0;
}

int build_sections(struct player *player)
{
	const struct node *list = scenario_get(player->scenario, "sections");
	const struct encoding unchosen = encoding_unchosen();
	struct table listed = { 0 };
	struct encoding stated;
	int result;

	if (node_expect_list(list, player->diag) ||
	    scenario_encoding(player->scenario, &unchosen, &stated,
			      player->diag))
		return FAILURE;
	/* A file's order says nothing about a pipe, nor the reverse. */
	if (!list || stated.pipe != player->header.encoding.pipe)
		return 0;
	result = list_sections(player, list, &listed);
	table_release(&listed);
	return result;
}
