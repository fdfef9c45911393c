/* A file's header as the top-level keys of a scenario. */
#include <inttypes.h>

#include "base/text.h"
#include "describe/describe.h"
#include "scenario/sections.h"

/* Whether gen could give the row anything but 0 by default. */
static bool has_implied_value(const struct event *event, size_t row)
{
	const uint64_t sample_type = event->shape.sample_type;

	return (row <= ATTR_FLAGS && row != ATTR_SIZE) ||
	       (row == ATTR_BRANCH_SAMPLE_TYPE &&
		(sample_type & HAS_BRANCH_STACK)) ||
	       (row == ATTR_SAMPLE_REGS_USER &&
		(sample_type & HAS_REGS_USER)) ||
	       (row == ATTR_SAMPLE_REGS_INTR &&
		(sample_type & HAS_REGS_INTR)) ||
	       (row == ATTR_SAMPLE_STACK_USER &&
		(sample_type & HAS_STACK_USER));
}

static bool must_be_stated(const struct event *event, size_t row)
{
	if (row == ATTR_SIZE)
		return event->attr[row].set;
	return event->attr[row].num || has_implied_value(event, row);
}

static void describe_event(struct describer *describer, struct node *map,
			   struct event *event)
{
	const struct scope attr = event_scope(event);
	const struct scope ids = { .layout = &ids_layout,
				   .values = &event->ids,
				   .shape = &event->shape };
	const struct value name = string_value(event->name);

	if (!event->unnamed || describer->detail != DETAIL_SCENARIO)
		describe_string(describer, map, "name", &name);
	describe_field(describer, map, &ids, 0);
	if (event->misc && describer->detail == DETAIL_SCENARIO)
		describe_count(describer, map, "misc", event->misc);
	for (size_t row = 0; row < ATTR_ROWS; row++) {
		if (must_be_stated(event, row) ||
		    (describer->detail == DETAIL_JSON &&
		     attr_fields[row].role != PADDING))
			describe_field(describer, map, &attr, row);
	}
}

static void describe_feature(struct describer *describer, struct node *map,
			     const struct layout *layout,
			     const struct feature *feature)
{
	const struct scope scope = { .layout = layout,
				     .values = feature->values,
				     .shape = &describer->header->shape };

	if (feature->values)
		describe_scope(describer, map, &scope, 0);
	else if (layout->count)
		describe_as(describer, map, "empty", NODE_LITERAL, "true");
	if (feature->tail.num &&
	    (describer->detail != DETAIL_SUMMARY ||
	     !all_zero(feature->tail.bytes, feature->tail.num)))
		describe_hex(describer, map, "tail", &feature->tail);
	if (feature->values)
		describe_shorten(describer, map, &scope);
}

static const char *describe_feature_name(struct describer *describer,
					 uint64_t number)
{
	const char *name = header_feature_type(describer->header, number)->name;

	if (!name)
		name = arena_printf(&describer->arena, "%" PRIu64, number);
	describer->failed |= !name;
	return name ? name : "";
}

static void describe_features(struct describer *describer, struct node *map)
{
	const struct header *header = describer->header;

	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++) {
		const struct feature *feature = &header->features[number];
		const char *name;

		if (!feature->derived && !feature->present)
			continue;
		name = describe_feature_name(describer, number);
		if (feature->derived)
			describe_as(describer, map, name, NODE_WORD, "auto");
		else
			describe_feature(
				describer,
				describe_as(describer, map, name, NODE_MAP, ""),
				&header_feature_type(header, number)->layout,
				feature);
	}
}

static void describe_section(struct describer *describer, struct node *list,
			     const struct section *section)
{
	const char *key = section_keys[section->kind];
	struct node *map;

	if (section->number == SECTION_ALL && !section->offset.set) {
		describe_as(describer, list, NULL, NODE_WORD, key);
		return;
	}
	map = describe_as(describer, list, NULL, NODE_MAP, "");
	if (section->kind == SECTION_GAP && section->gap.bytes)
		describe_hex(describer,
			     describe_as(describer, map, key, NODE_MAP, ""),
			     "hex", &section->gap);
	else if (section->number == SECTION_ALL)
		describe_as(describer, map, key, NODE_WORD, "all");
	else if (section->kind == SECTION_FEATURES)
		describe_as(describer, map, key, NODE_WORD,
			    describe_feature_name(describer, section->number));
	else
		describe_count(describer, map, key,
			       section->kind == SECTION_GAP ? section->gap.num :
							      section->number);
	if (section->offset.set)
		describe_count(describer, map, "offset", section->offset.num);
}

static void describe_encoding(struct describer *describer, struct node *map)
{
	const struct encoding usual = encoding_default();
	struct encoding encoding = describer->header->encoding;

	/* A summary comes before the first block has been read. */
	if (describer->detail != DETAIL_SCENARIO &&
	    header_has(describer->header, FEATURE_COMPRESSED))
		encoding.compress = COMPRESS_ZSTD;
	for (size_t member = 0; member < FILE_ENCODING_KEYS; member++) {
		const bool is_needed = describer->states_endian &&
				       !strcmp(encoding_key(member), "endian");

		if (describer->detail == DETAIL_SCENARIO && !is_needed &&
		    encoding_get(&encoding, member) ==
			    encoding_get(&usual, member))
			continue;
		encoding_spell(&encoding, member, &describer->text);
		describe_text(describer, map, encoding_key(member),
			      strchr("0123456789tf",
				     *sink_string(&describer->text)) ?
				      NODE_LITERAL :
				      NODE_WORD);
	}
	if (describer->header->unmarked)
		describe_as(describer, map, "marked", NODE_LITERAL, "false");
}

void describe_header(struct describer *describer, struct node *map)
{
	const struct header *header = describer->header;
	const struct scope machine = header_feature(header, FEATURE_ARCH);
	struct node *list;

	describer->presets = (struct presets){ .header = header,
					       .bits = header->encoding.bits };
	/* gen would not know the architecture from a name in hex. */
	if (utf8_valid(scope_text(&machine, "text")))
		describer->arch = header_arch(header);
	describe_encoding(describer, map);
	list = describe_as(describer, map, "events", NODE_LIST, "");
	for (size_t i = 0; i < header->nr_events; i++)
		describe_event(describer,
			       describe_as(describer, list, NULL, NODE_MAP, ""),
			       header->events[i]);
	if (header->event_types.present)
		describe_feature(describer,
				 describe_as(describer, map, "event_types",
					     NODE_MAP, ""),
				 &event_types_layout, &header->event_types);
	if (describer->detail == DETAIL_SCENARIO)
		describe_as(describer, map, "default_features", NODE_LITERAL,
			    "false");
	describe_features(describer, describe_as(describer, map, "features",
						 NODE_MAP, ""));
	if (!header->nr_sections)
		return;
	list = describe_as(describer, map, "sections", NODE_LIST, "");
	for (size_t i = 0; i < header->nr_sections; i++)
		describe_section(describer, list, &header->sections[i]);
}
