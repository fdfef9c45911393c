/* What a recorder writes into the header about the machine. */
#include "world/world.h"

/* No mapping has these build ids, or a reader has to look in its cache. */
static bool is_listed(const struct binary *binary)
{
	return binary_in_kernel(binary) || binary->is_cached;
}

static uint16_t listed_cpumode(const struct binary *binary)
{
	if (binary->kind == BINARY_GUEST)
		return MISC_GUEST_KERNEL;
	return binary_in_kernel(binary) ? MISC_KERNEL : MISC_USER;
}

static const char *listed_name(const struct binary *binary)
{
	if (binary->kind == BINARY_GUEST)
		return GUEST_KERNEL_MAP_PREFIX "]";
	if (binary->kind == BINARY_KERNEL)
		return KERNEL_MAP_PREFIX "]";
	return binary->path;
}

static void fill_entry(const struct scope *entry, const struct binary *binary)
{
	const struct image *image = &binary->image;

	scope_set(entry, "misc", MISC_BUILD_ID_SIZE | listed_cpumode(binary));
	scope_set(entry, "pid", binary_machine_pid(binary));
	*scope_find(entry, "build_id") =
		(struct value){ .num = image->build_id_len,
				.bytes = image->build_id,
				.set = true };
	scope_set(entry, "build_id_size", image->build_id_len);
	scope_set_text(entry, "filename", listed_name(binary));
}

static int list_build_ids(const struct world *world, struct header *header,
			  struct diag *diag)
{
	struct scope feature;
	size_t count = 0;

	for (size_t i = 0; i < world->nr_binaries; i++)
		count += is_listed(world->binaries[i]);
	if (!count)
		return 0;
	if (header_add_feature(header, FEATURE_BUILD_ID, diag))
		return FAILURE;
	feature = header_feature(header, FEATURE_BUILD_ID);
	if (!scope_make_items(&feature, "files", count, &header->arena))
		return fail_memory(diag);
	for (size_t i = world->nr_binaries; i-- > 0;) {
		if (is_listed(world->binaries[i])) {
			const struct scope entry =
				scope_item(&feature, "files", --count);

			fill_entry(&entry, world->binaries[i]);
		}
	}
	return 0;
}

int world_describe(const struct world *world, struct header *header,
		   struct diag *diag)
{
	const struct scope arch = header_feature(header, FEATURE_ARCH);

	if (world->has_arch)
		scope_set_text(&arch, "text", world->arch.machine_name);
	return list_build_ids(world, header, diag);
}
