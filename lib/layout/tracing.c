/* What lies in the bytes of the TRACING_DATA feature, or of its record. */
#include <string.h>

#include "layout/layouts.h"

static const struct field format_fields[] = {
	{ "text.size", F_U64, COUNT },
	{ "text", F_BYTES, OPAQUE, .counted_by = 1 },
};

static const struct field system_fields[] = {
	{ "name", F_STRING, NAME, .unpadded = true },
	{ "formats.nr", F_U32, COUNT },
	{ "formats", F_LIST, .counted_by = 1, .items = LAYOUT(format_fields) },
};

static bool has_cmdlines(const struct scope *scope)
{
	return strcmp(scope_text(scope, "version"), TRACING_VERSION_TEXT) >= 0;
}

static const struct field tracing_fields[TRACING_ROWS] = {
	{ "magic", F_BYTES, CODE, .size = sizeof(TRACING_MAGIC_TEXT) - 1 },
	{ "version", F_STRING, CODE, .unpadded = true },
	/* The rows below are in this byte order, whatever the file's is. */
	{ "big_endian", F_U8, NUMBER },
	{ "long_size", F_U8, NUMBER },
	{ "page_size", F_U32, NUMBER },
	{ "header_page.label", F_STRING, CODE, .unpadded = true },
	{ "header_page.size", F_U64, COUNT },
	{ "header_page", F_BYTES, OPAQUE, .counted_by = 1 },
	{ "header_event.label", F_STRING, CODE, .unpadded = true },
	{ "header_event.size", F_U64, COUNT },
	{ "header_event", F_BYTES, OPAQUE, .counted_by = 1 },
	{ "ftrace.nr", F_U32, COUNT },
	{ "ftrace", F_LIST, .counted_by = 1, .items = LAYOUT(format_fields) },
	{ "systems.nr", F_U32, COUNT },
	{ "systems", F_LIST, .counted_by = 1, .items = LAYOUT(system_fields) },
	{ "kallsyms.size", F_U32, COUNT },
	{ "kallsyms", F_BYTES, OPAQUE, .counted_by = 1 },
	{ "printk.size", F_U32, COUNT },
	{ "printk", F_BYTES, OPAQUE, .counted_by = 1 },
	{ "cmdlines.size", F_U64, COUNT, .if_true = has_cmdlines,
	  .when = "version is 0.6 or later" },
	{ "cmdlines", F_BYTES, OPAQUE, .if_true = has_cmdlines,
	  .when = "version is 0.6 or later", .counted_by = 1 },
};

const struct layout tracing_layout = LAYOUT(tracing_fields);
