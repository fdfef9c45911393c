/* One record as the keys that a scenario would write for it. */
#include "base/text.h"
#include "describe/describe.h"

struct common_values {
	/* NULL where the record has no such field. */
	const struct value *of[COMMON_KEYS];
	/* The body's rows among them. */
	uint64_t rows;
};

static void collect(struct common_values *common, const struct scope *scope,
		    bool is_body)
{
	for (size_t row = 0; row < scope->layout->count; row++) {
		const struct field *field = &scope->layout->fields[row];
		const int key = common_key_of(field);
		const bool stored = is_body ? field_present(field, scope) :
					      scope->values[row].set;

		if (key < 0 || !stored || common->of[key])
			continue;
		common->of[key] = &scope->values[row];
		common->rows |= is_body ? BIT(row) : 0;
	}
}

void describe_event_key(struct describer *describer, struct node *map,
			const struct event *event)
{
	const struct header *header = describer->header;
	uint64_t number;
	size_t first = 0;

	if (describer->detail == DETAIL_JSON) {
		describe_as(describer, map, "event", NODE_STRING, event->name);
		return;
	}
	if (header->nr_events == 1)
		return;
	/* The name will do if gen is sure to find this event by it. */
	while (first < min_u64(event->index, 64) &&
	       strcmp(header->events[first]->name, event->name) != 0)
		first++;
	if (first == event->index && describer->names_stable &&
	    utf8_valid(event->name) && !parse_unsigned(event->name, &number))
		describe_as(describer, map, "event", NODE_STRING, event->name);
	else
		describe_count(describer, map, "event", event->index);
}

/* What a scenario gives the key if it is left out. @values has those before. */
static uint64_t usual_value(size_t key, const uint64_t *values, uint64_t id)
{
	if (key == COMMON_ID)
		return id;
	return common_fields[key].role == TID ? values[key - 1] : 0;
}

static bool may_be_left_out(const struct common_values *common, size_t key)
{
	/* A tid with no pid beside it follows nothing. */
	if (common_fields[key].role == TID)
		return common->of[key - 1] != NULL;
	return key == COMMON_CPU || key == COMMON_ID;
}

/* Sets the presets as a scenario with these keys would, and adds the keys. */
static void describe_common(struct describer *describer, struct node *map,
			    const struct common_values *common, uint64_t id)
{
	uint64_t *values = describer->presets.common;

	for (size_t key = 0; key < COMMON_KEYS; key++) {
		const uint64_t usual = usual_value(key, values, id);

		values[key] = common->of[key] ? common->of[key]->num : usual;
		if (common->of[key] &&
		    (describer->detail == DETAIL_JSON ||
		     !may_be_left_out(common, key) || values[key] != usual))
			describe_integer(describer, map,
					 common_fields[key].name,
					 &common_fields[key], values[key]);
	}
}

static void describe_trailer(struct describer *describer, struct node *map,
			     const struct record *record,
			     const struct common_values *common)
{
	const struct presets presets =
		presets_for_trailer(&describer->presets, record->type);
	const struct scope body = record_scope(record);

	for (size_t row = 0; row < TRAILER_ROWS; row++) {
		const struct field *field = &trailer_layout.fields[row];
		const struct value *value = &record->trailer[row];
		const int key = common_key_of(field);
		const bool is_usual = value->num ==
				      preset_number(&presets, &body, field);
		const char *name = field->name;

		if (!value->set ||
		    (key >= 0 && common->of[key] == value && is_usual) ||
		    (is_usual && (describer->detail != DETAIL_JSON ||
				  field->role == PADDING)))
			continue;
		if (key >= 0 || scope_find(&body, name))
			name = arena_printf(&describer->arena, "sample_id.%s",
					    name);
		describer->failed |= !name;
		describe_integer(describer, map, name ? name : "", field,
				 value->num);
	}
}

static bool misc_is_usual(const struct record *record, const struct node *map)
{
	uint16_t usual = preset_misc(record);

	if (record->type == RECORD_MMAP2 && node_get(map, "build_id"))
		usual |= MISC_BUILD_ID;
	if (record->type == RECORD_SAMPLE && node_get(map, "user_data_id"))
		usual |= MISC_USER_DATA;
	return record->misc == usual;
}

/* A record whose layout has only the identifier still says "id". */
static void find_id(const struct record *record, struct common_values *common)
{
	const struct value *identifier = NULL;

	if (record->type == RECORD_SAMPLE)
		identifier = &record->body[SAMPLE_IDENTIFIER];
	else if (record->trailer)
		identifier = &record->trailer[TRAILER_IDENTIFIER];
	if (!common->of[COMMON_ID] && identifier && identifier->set)
		common->of[COMMON_ID] = identifier;
}

static const struct event *event_for_presets(const struct header *header,
					     const struct record *record)
{
	if (record->event || !header->nr_events)
		return record->event;
	return header->events[0];
}

void describe_record(struct describer *describer, struct node *map,
		     const struct record *record)
{
	const struct header *header = describer->header;
	const struct event *event = event_for_presets(header, record);
	const struct scope body = record_scope(record),
			   trailer = record_trailer_scope(record);
	const bool is_json = describer->detail == DETAIL_JSON;
	/* gen picks an event by the id only if no "event" key does. */
	const bool has_id = record->type >= RECORD_ATTR &&
			    header->nr_events > 1 && scope_find(&body, "id");
	struct common_values common = { 0 };

	describer->presets = (struct presets){ .header = header,
					       .bits = header->encoding.bits,
					       .event = event };
	collect(&common, &body, true);
	if (record->trailer)
		collect(&common, &trailer, false);
	find_id(record, &common);
	if (record->event)
		describe_event_key(describer, map, record->event);
	describe_common(describer, map, &common,
			event && !has_id ? event_first_id(event) :
					   ~record_num(record, "id"));
	describe_scope(describer, map, &body, common.rows);
	if (record->trailer)
		describe_trailer(describer, map, record, &common);
	if (is_json || !misc_is_usual(record, map))
		describe_flags(describer, map, "misc", cpumode_flags,
			       record_type_of(record->type)->misc_flags,
			       record->misc);
	if (is_json)
		describe_count(describer, map, "size", record->size.num);
	if (record->omits_trailer && !is_json)
		describe_as(describer, map, "trailer", NODE_LITERAL, "false");
	if (record->tail.set)
		describe_hex(describer, map, "tail", &record->tail);
}

int describe_part(struct describer *describer, struct node *item,
		  const char *path, struct diag *diag)
{
	if (!utf8_valid(basename(path)))
		return fail(diag, "%s: the file's name is not UTF-8", path);
	describe_as(describer, item, "file", NODE_STRING, basename(path));
	return 0;
}
