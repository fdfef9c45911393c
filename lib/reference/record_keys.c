#include "reference/record_keys.h"

#include "model/record.h"

static bool is_sample(uint32_t type)
{
	return type == RECORD_SAMPLE;
}

static bool is_mapping(uint32_t type)
{
	return record_is_mapping(&(struct record){ .type = type });
}

static bool is_block(uint32_t type)
{
	return record_is_block(&(struct record){ .type = type });
}

const struct record_key record_keys[] = {
	{ "event", "event", "(the first)", "an event's name, or its index",
	  .is_general = true },
	{ "size", "number", "(computed)", "what its header states",
	  .is_general = true },
	{ "tail", "bytes", "(padding)", "what follows its fields",
	  .is_general = true },
	{ "repeat", "number", "1", "how often it is written",
	  .is_general = true },
	{ "trailer", "boolean", "true", "false leaves the trailer out",
	  type_takes_trailer, .is_general = true },
	{ "stack", "names", "(none)", "its functions, the outermost first",
	  is_sample },
	{ "deferred", "boolean", "false",
	  "the user part of its stack follows in a CALLCHAIN_DEFERRED",
	  is_sample },
	{ "fields", "mapping", "{}", "a tracepoint's payload", is_sample },
	{ "elf", "boolean", "false",
	  "take its segments and build id from the host's file", is_mapping },
	{ "records", "number", "(none)",
	  "compress so many of the next records into it", is_block },
	{ NULL },
};
