#include "scenario/key_lists.h"

#include <stddef.h>

const char *const top_level_keys[] = {
	"version",    "title",	     "endian",	 "abi",
	"bits",	      "pipe",	     "compress", "attr_size",
	"magic",      "header_size", "marked",	 "block_size",
	"events",     "event_types", "features", "default_features",
	"sections",   "binaries",    "defaults", "records",
	"overrides",  "goldens",     "finding",	 "not_for_others",
	"call_graph", "arch",	     "layout",	 "kernel",
	"jit",	      "written_by",  "guest",	 "answers",
	"header",     NULL,
};

const char *const repeat_keys[] = { "count", "records", NULL };

const char *const default_keys[] = { "event", "elf", NULL };

const char *const event_keys[] = { "name",   "ids",   "format", "format_from",
				   "fields", "print", "group",	NULL };

const char *const feature_keys[] = { "tail", "empty", NULL };

const char *const binary_keys[] = { "path",	    "symbols",	  "build_id",
				    "pie",	    "base",	  "layout",
				    "symbol_table", "debug_file", "cached",
				    "plt",	    NULL };

const char *const inline_keys[] = { "name", "mangled", "file",
				    "line", "inlines", NULL };

const char *const symbol_keys[] = { "name", "mangled", "file",
				    "line", "inlines", "offset",
				    "size", "local",   NULL };

const char *const jit_keys[] = { "symbols", "jitdump", NULL };

const char *const module_keys[] = { "name", "symbols", "build_id", NULL };

const char *const kernel_keys[] = { "symbols",	"modules", "build_id",
				    "kallsyms", "vmlinux", NULL };

const char *const guest_keys[] = { "symbols", "build_id", NULL };
