/* The file header and the sections that it points to. */
#include "layout/layouts.h"

static const struct field record_header_fields[HEADER_ROWS] = {
	[HEADER_TYPE] = { "type", F_U32, NUMBER },
	[HEADER_MISC] = { "misc", F_U16, CODE },
	[HEADER_SIZE] = { "size", F_U16, COUNT },
};

static bool is_file(const struct scope *scope)
{
	return scope->values[FILE_SIZE].num != PIPE_HEADER_BYTES;
}

static bool has_feature_map(const struct scope *scope)
{
	return scope->values[FILE_SIZE].num == FILE_HEADER_BYTES;
}

static uint64_t count_map_words(const struct scope *scope)
{
	return FEATURE_NUMBERS / 64;
}

static const struct field file_header_fields[FILE_ROWS] = {
	[FILE_MAGIC] = { "magic", F_U64, CODE },
	[FILE_SIZE] = { "size", F_U64, NUMBER },
	[FILE_ATTR_SIZE] = { "attr_size", F_U64, NUMBER, .if_true = is_file,
			     .when = "it is no pipe" },
	[FILE_ATTRS_OFFSET] = { "attrs.offset", F_U64, NUMBER,
				.if_true = is_file, .when = "it is no pipe" },
	[FILE_ATTRS_SIZE] = { "attrs.size", F_U64, NUMBER, .if_true = is_file,
			      .when = "it is no pipe" },
	[FILE_DATA_OFFSET] = { "data.offset", F_U64, NUMBER, .if_true = is_file,
			       .when = "it is no pipe" },
	[FILE_DATA_SIZE] = { "data.size", F_U64, NUMBER, .if_true = is_file,
			     .when = "it is no pipe" },
	[FILE_EVENT_TYPES_OFFSET] = { "event_types.offset", F_U64, NUMBER,
				      .if_true = is_file,
				      .when = "it is no pipe" },
	[FILE_EVENT_TYPES_SIZE] = { "event_types.size", F_U64, NUMBER,
				    .if_true = is_file,
				    .when = "it is no pipe" },
	[FILE_FEATURES] = { "features", F_INTS, BITMAP,
			    .if_true = has_feature_map, .when = "size is 104",
			    .length = count_map_words, .item = F_U64 },
};

uint64_t attr_slack(const struct scope *scope, uint64_t room)
{
	const struct value *attr = scope->values[0].items;
	const uint64_t size = max_u64(attr[ATTR_SIZE].num, ATTR_MIN_BYTES);

	return room - min_u64(room, size);
}

static uint64_t count_slack(const struct scope *scope)
{
	return attr_slack(scope, scope->shape->attr_room);
}

static const struct field attr_entry_fields[ENTRY_ROWS] = {
	[ENTRY_ATTR] = { "attr", F_ATTR, .items = LAYOUT(attr_fields) },
	[ENTRY_SLACK] = { "slack", F_BYTES, PADDING, .length = count_slack },
	[ENTRY_IDS_OFFSET] = { "ids.offset", F_U64, NUMBER },
	[ENTRY_IDS_SIZE] = { "ids.size", F_U64, NUMBER },
};

static const struct field section_fields[SECTION_ROWS] = {
	[SECTION_OFFSET] = { "offset", F_U64, NUMBER },
	[SECTION_SIZE] = { "size", F_U64, NUMBER },
};

static const struct field ids_fields[] = {
	{ "ids", F_INTS, EVENT_ID, .item = F_U64 },
};

const struct field event_type_fields[EVENT_TYPE_ROWS] = {
	{ "config", F_U64, CODE },
	{ "name", F_STRING, NAME, .size = 64 },
};

static const struct field event_types_fields[] = {
	{ "types", F_LIST, .items = LAYOUT(event_type_fields), .main = true },
};

const struct layout record_header_layout = LAYOUT(record_header_fields);
const struct layout file_header_layout = LAYOUT(file_header_fields);
const struct layout attr_entry_layout = LAYOUT(attr_entry_fields);
const struct layout section_layout = LAYOUT(section_fields);
const struct layout ids_layout = LAYOUT(ids_fields);
const struct layout event_types_layout = LAYOUT(event_types_fields);
