/* The features by which perf interprets memory samples and guests. */
#include <inttypes.h>

#include "scenario/player.h"

#define CPU_DESCRIPTION "perfsynth CPU"
#define NODE_KILOBYTES (16 * MIB)

static bool samples_memory(const struct header *header)
{
	for (size_t i = 0; i < header->nr_events; i++) {
		if (header->events[i]->shape.sample_type & HAS_DATA_SRC)
			return true;
	}
	return false;
}

static bool has_guests(const struct player *player)
{
	const struct header *header = &player->header;

	for (size_t i = 0; i < header->nr_events; i++) {
		if (has_prefix(header->events[i]->name, "kvm:"))
			return true;
	}
	return player->scenario->survey.has_guest_records ||
	       scenario_get(player->scenario, "guest");
}

static int add_text(struct player *player, uint64_t number, const char *text)
{
	struct scope feature;

	if (header_add_feature(&player->header, number, player->diag))
		return FAILURE;
	feature = header_feature(&player->header, number);
	scope_set_text(&feature, "text", text);
	return 0;
}

/* perf c2c refuses a file without nodes. */
static int add_one_node(struct player *player)
{
	struct header *header = &player->header;
	const char *cpus = arena_printf(&header->arena, "0-%" PRIu64,
					header->shape.nr_cpus - 1);
	struct scope feature, node;

	if (header_add_feature(header, FEATURE_NUMA_TOPOLOGY, player->diag))
		return FAILURE;
	feature = header_feature(header, FEATURE_NUMA_TOPOLOGY);
	if (!cpus || !scope_make_items(&feature, "nodes", 1, &header->arena))
		return fail_memory(player->diag);
	node = scope_item(&feature, "nodes", 0);
	scope_set(&node, "mem_total", NODE_KILOBYTES);
	scope_set(&node, "mem_free", NODE_KILOBYTES / 2);
	scope_set_text(&node, "cpus", cpus);
	return 0;
}

int add_hardware_features(struct player *player,
			  const struct node *const stated[FEATURE_NUMBERS])
{
	const struct header *header = &player->header;
	const struct arch *arch = header_arch(header);
	const bool has_memory = samples_memory(header);

	if (!has_memory && !has_guests(player))
		return 0;
	if (!stated[FEATURE_CPUDESC] &&
	    add_text(player, FEATURE_CPUDESC, CPU_DESCRIPTION))
		return FAILURE;
	/* perf kvm picks its table of exit reasons by the vendor. */
	if (!stated[FEATURE_CPUID] && arch && arch->cpuid &&
	    add_text(player, FEATURE_CPUID, arch->cpuid))
		return FAILURE;
	if (!has_memory || stated[FEATURE_NUMA_TOPOLOGY] ||
	    !header->shape.nr_cpus || header->shape.nr_cpus > MOST_CPUS)
		return 0;
	return add_one_node(player);
}
