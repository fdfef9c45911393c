/* Between an event's attr and its name, as perf spells it. */
#include <inttypes.h>

#include "base/text.h"
#include "model/event.h"

/* By type, then config. */
static const char *const names[][12] = {
	[EVENT_HARDWARE] = { "cycles", "instructions", "cache-references",
			     "cache-misses", "branches", "branch-misses",
			     "bus-cycles", "stalled-cycles-frontend",
			     "stalled-cycles-backend", "ref-cycles" },
	[EVENT_SOFTWARE] = { "cpu-clock", "task-clock", "page-faults",
			     "context-switches", "cpu-migrations",
			     "minor-faults", "major-faults", "alignment-faults",
			     "emulation-faults", "dummy" },
};

/* A cache event's config has a byte each for cache, operation and result. */
enum cache_operation {
	CACHE_LOAD,
	CACHE_STORE,
	CACHE_PREFETCH,
	CACHE_OPERATIONS,
};

static const struct {
	const char *name;
	/* A bit for each operation that it does not have. */
	uint64_t lacks;
} caches[] = {
	{ "L1-dcache" },
	{ "L1-icache", BIT(CACHE_STORE) },
	{ "LLC" },
	{ "dTLB" },
	{ "iTLB", BIT(CACHE_STORE) | BIT(CACHE_PREFETCH) },
	{ "branch", BIT(CACHE_STORE) | BIT(CACHE_PREFETCH) },
	{ "node" },
};

/* By operation, then result. */
static const char *const cache_counts[CACHE_OPERATIONS][2] = {
	[CACHE_LOAD] = { "loads", "load-misses" },
	[CACHE_STORE] = { "stores", "store-misses" },
	[CACHE_PREFETCH] = { "prefetches", "prefetch-misses" },
};

/* By the bits of a breakpoint's type. */
static const char *const accesses[] = { "",  "r",  "w",	 "rw",
					"x", "rx", "wx", "rwx" };

struct modifier {
	char letter;
	uint64_t excluded_by;
};

static const struct modifier levels[] = {
	{ 'k', ATTR_FLAG_EXCLUDE_KERNEL },
	{ 'u', ATTR_FLAG_EXCLUDE_USER },
	{ 'h', ATTR_FLAG_EXCLUDE_HV },
	{ 0 },
};

static const struct modifier machines[] = {
	{ 'H', ATTR_FLAG_EXCLUDE_HOST },
	{ 'G', ATTR_FLAG_EXCLUDE_GUEST },
	{ 0 },
};

/* The letters name what is not excluded. */
static char *spell_modifiers(char *out, const struct modifier *set,
			     uint64_t flags)
{
	for (; set->letter; set++) {
		if (!(flags & set->excluded_by))
			*out++ = set->letter;
	}
	return out;
}

static void spell_suffix(char *suffix, uint64_t flags, bool old)
{
	const uint64_t any_level = ATTR_FLAG_EXCLUDE_KERNEL |
				   ATTR_FLAG_EXCLUDE_USER |
				   ATTR_FLAG_EXCLUDE_HV;
	/* Older perfs exclude guests whenever there is another modifier. */
	const bool usually_no_guest = !old ||
				      (flags & (any_level | ATTR_FLAG_PRECISE));
	char *end = flags & any_level ?
			    spell_modifiers(suffix + 1, levels, flags) :
			    suffix + 1;

	for (uint64_t n = (flags & ATTR_FLAG_PRECISE) >> ATTR_PRECISE_SHIFT; n;
	     n--)
		*end++ = 'p';
	if ((flags & ATTR_FLAG_EXCLUDE_HOST) ||
	    !(flags & ATTR_FLAG_EXCLUDE_GUEST) != usually_no_guest)
		end = spell_modifiers(end, machines, flags);
	*suffix = end == suffix + 1 ? '\0' : ':';
	*end = '\0';
}

static uint64_t read_modifiers(const char *letters, const struct modifier *set)
{
	uint64_t excluded = 0;
	bool any_named = false;

	for (; set->letter; set++) {
		if (strchr(letters, set->letter))
			any_named = true;
		else
			excluded |= set->excluded_by;
	}
	return any_named ? excluded : 0;
}

static const char *cache_name(uint64_t config, const char *suffix,
			      struct arena *arena)
{
	const uint8_t cache = (uint8_t)config,
		      operation = (uint8_t)(config >> 8);
	const uint8_t result = (uint8_t)(config >> 16);
	const char *problem = NULL;

	if (cache >= ARRAY_SIZE(caches))
		problem = "unknown-ext-hardware-cache-type";
	else if (operation >= CACHE_OPERATIONS)
		problem = "unknown-ext-hardware-cache-op";
	else if (result >= ARRAY_SIZE(*cache_counts))
		problem = "unknown-ext-hardware-cache-result";
	else if (caches[cache].lacks & BIT(operation))
		problem = "invalid-cache";
	if (problem)
		return arena_printf(arena, "%s%s", problem, suffix);
	return arena_printf(arena, "%s-%s%s", caches[cache].name,
			    cache_counts[operation][result], suffix);
}

const char *event_name_from_attr(const struct event *event, bool old,
				 struct arena *arena)
{
	const uint64_t type = event_attr(event, ATTR_TYPE);
	const uint64_t config = event_attr(event, ATTR_CONFIG);
	char suffix[16];

	spell_suffix(suffix, event_attr(event, ATTR_FLAGS), old);

	if (type < ARRAY_SIZE(names)) {
		const char *name = config < ARRAY_SIZE(*names) ?
					   names[type][config] :
					   NULL;

		if (!name)
			name = type ? "unknown-software" : "unknown-hardware";
		return arena_printf(arena, "%s%s", name, suffix);
	}
	if (type == EVENT_HW_CACHE)
		return cache_name(config, suffix, arena);
	if (type == EVENT_BREAKPOINT)
		return arena_printf(arena, "mem:0x%" PRIx64 ":%s%s",
				    event_attr(event, ATTR_CONFIG1),
				    accesses[event_attr(event, ATTR_BP_TYPE) %
					     ARRAY_SIZE(accesses)],
				    suffix);
	if (type == EVENT_RAW)
		return arena_printf(arena, "raw 0x%" PRIx64 "%s", config,
				    suffix);
	if (type == EVENT_TRACEPOINT)
		return arena_printf(arena, "unknown tracepoint id=%#" PRIx64,
				    config);
	return arena_printf(arena,
			    "unknown event PMU=%" PRId32 " config=%#" PRIx64,
			    (int32_t)type, config);
}

void event_attr_from_name(struct event *event, const char *name)
{
	const size_t len = strcspn(name, ":");
	const char *letters = name + len + (name[len] == ':');
	uint64_t precise = 0;

	for (size_t type = 0; type < ARRAY_SIZE(names); type++) {
		for (size_t config = 0; names[type][config]; config++) {
			if (strlen(names[type][config]) != len ||
			    !has_prefix(name, names[type][config]))
				continue;
			event->attr[ATTR_TYPE].num = type;
			event->attr[ATTR_CONFIG].num = config;
		}
	}
	if (letters[strspn(letters, "kuhpHG")])
		return;
	for (const char *letter = letters; *letter; letter++)
		precise += *letter == 'p';
	event->attr[ATTR_FLAGS].num |= read_modifiers(letters, levels) |
				       read_modifiers(letters, machines) |
				       min_u64(precise, 3)
					       << ATTR_PRECISE_SHIFT;
}
