/* MMAP and MMAP2 records, and the binaries that they map. */
#include <elf.h>
#include <inttypes.h>

#include "scenario/builder.h"
#include "world/side_files.h"

#define MAP_STEP 0x100000

/* Its pgoff is its own address, and no place in a file. */
static bool is_anonymous(const struct binary *binary)
{
	return binary_is_a_kernel(binary) || binary->kind == BINARY_JIT;
}

/* A scenario with no use for a loader's addresses has its mappings in a row. */
static bool goes_in_row(const struct player *player,
			const struct binary *binary)
{
	return binary->kind <= BINARY_REAL && binary->image.pie &&
	       binary->image.layout == LINK_LD && !player->world.has_arch &&
	       !player->scenario->survey.stack_depth;
}

static int default_to_build_id(struct builder *builder,
			       const struct image *image, struct node *defaults)
{
	struct sink id = { 0 };
	int result;

	if (builder->record->type != RECORD_MMAP2 || !image->build_id_len ||
	    node_get(builder->keys.map, "ino"))
		return 0;
	sink_hex_bytes(&id, image->build_id, image->build_id_len);
	result = sink_flush(&id, builder->filler.diag);
	if (!result)
		result = imply_key(builder->player, defaults, "build_id", "%s",
				   sink_string(&id));
	sink_release(&id);
	return result;
}

/* What a binary says about a mapping of its code, as defaults. */
static int default_to_binary(struct builder *builder,
			     const struct binary *binary, struct node *defaults)
{
	const struct elf_range code =
		binary_mapping(binary, binary_code(binary));
	struct presets *presets = &builder->filler.presets;
	struct player *player = builder->player;

	builder->filler.defaults = defaults;
	if (binary_in_kernel(binary) && !node_get(builder->keys.map, "pid")) {
		presets->common[COMMON_PID] = binary_machine_pid(binary);
		presets->common[COMMON_TID] = 0;
	}
	if (!goes_in_row(player, binary))
		presets->map_start =
			code.address +
			world_choose_bias(
				&player->world, binary,
				(uint32_t)presets->common[COMMON_PID]);
	if (binary->kind == BINARY_JIT &&
	    imply_key(player, defaults, "prot", "read,write,exec"))
		return FAILURE;
	if (imply_key(player, defaults, "len", "%" PRIu64, code.size) ||
	    imply_key(player, defaults, "pgoff", "%" PRIu64, code.offset))
		return FAILURE;
	return default_to_build_id(builder, &binary->image, defaults);
}

static int find_binary(struct builder *builder, const struct binary **binary)
{
	struct player *player = builder->player;
	const struct node *path =
		builder->keys.bare ? builder->keys.bare :
				     node_get(builder->keys.map, "filename");
	const struct node *elf = keys_take(&builder->keys, "elf");
	bool read_elf = player->scenario->read_elf;

	if (node_bool(elf ? elf : node_get(&player->defaults, "elf"), &read_elf,
		      player->diag))
		return FAILURE;
	if (!path)
		return 0;
	*binary = world_find_binary(&player->world, path->text);
	if (*binary || !read_elf)
		return 0;
	*binary = world_add_real(&player->world, path->text, player->diag);
	return *binary ? 0 : fail_marked(player->diag, &path->mark);
}

static uint64_t find_bias(const struct binary *binary, uint64_t start,
			  uint64_t pgoff)
{
	struct elf_range code = binary_mapping(binary, binary_code(binary));

	if (is_anonymous(binary))
		return start - code.address;
	for (size_t i = 0; i < binary->image.nr_segments; i++) {
		const struct segment *segment = &binary->image.segments[i];

		if ((segment->flags & PF_X) && pgoff != code.offset &&
		    binary_mapping(binary, segment).offset == pgoff)
			code = binary_mapping(binary, segment);
	}
	return start - pgoff + code.offset - code.address;
}

/* perf inject --jit finds a jitdump by the mapping that the JIT makes of it. */
static int mark_jitdump(struct builder *builder, uint64_t address)
{
	struct player *player = builder->player;

	builder->follower_type = RECORD_MMAP2;
	if (imply_key(player, &builder->follower, "filename", JITDUMP_FORMAT,
		      player->world.jitdump_directory,
		      (uint32_t)record_num(builder->record, "pid")) ||
	    imply_key(player, &builder->follower, "elf", "false") ||
	    imply_key(player, &builder->follower, "len", "%d", ELF_PAGE_BYTES))
		return FAILURE;
	return imply_key(player, &builder->follower, "start", "%" PRIu64,
			 address);
}

static int load_binary(struct builder *builder, const struct binary *binary)
{
	const struct scope body = record_scope(builder->record);
	const uint64_t start = scope_num(&body, "start");
	const struct load load = {
		.binary = binary,
		.bias = find_bias(binary, start, scope_num(&body, "pgoff")),
		.pid = (uint32_t)scope_num(&body, "pid"),
		.time = builder->filler.presets.common[COMMON_TIME]
	};
	const bool states_part = node_get(builder->keys.map, "len") ||
				 node_get(builder->keys.map, "pgoff");
	struct world *world = &builder->player->world;

	if (is_anonymous(binary) && !node_get(builder->keys.map, "pgoff"))
		scope_set(&body, "pgoff", start);
	if (world_load(world, &load, builder->filler.diag))
		return FAILURE;
	if (binary->kind <= BINARY_REAL && !states_part)
		builder->whole_load = binary->last_load;
	if (binary->kind == BINARY_JIT && world->jitdump_directory)
		return mark_jitdump(builder, start + scope_num(&body, "len"));
	return 0;
}

int fill_mapping(struct builder *builder)
{
	const struct node *usual = builder->filler.defaults;
	struct node defaults = { .kind = NODE_MAP };
	const struct binary *binary = NULL;
	const bool failed =
		find_binary(builder, &binary) ||
		(binary && default_to_binary(builder, binary, &defaults)) ||
		fill_body(builder);

	builder->filler.defaults = usual;
	if (failed)
		return FAILURE;
	if (binary && binary->kind == BINARY_GUEST &&
	    !node_get(builder->keys.map, "misc"))
		builder->record->misc =
			(builder->record->misc & (uint16_t)~MISC_CPUMODE) |
			MISC_GUEST_KERNEL;
	return binary ? load_binary(builder, binary) : 0;
}

static int emit_in_row(struct player *player, struct record *record)
{
	const uint64_t start = record_num(record, "start"),
		       end = start + record_num(record, "len");

	if (start <= player->map_start && end > player->map_start &&
	    end < UINT32_MAX)
		player->map_start = align_up(end, MAP_STEP);
	return emit_record(player, record);
}

static int emit_segment(const struct builder *builder,
			const struct segment *segment)
{
	const struct load *load = builder->whole_load;
	const struct elf_range mapping = binary_mapping(load->binary, segment);
	struct record record = *builder->record;
	struct scope body;

	record.body = arena_copy(builder->filler.arena, record.body,
				 record_type_of(record.type)->layout.count *
					 sizeof(*record.body));
	if (!record.body)
		return fail_memory(builder->filler.diag);
	body = record_scope(&record);
	scope_set(&body, "start", load->bias + mapping.address);
	scope_set(&body, "len", mapping.size);
	scope_set(&body, "pgoff", mapping.offset);
	if (!(segment->flags & PF_X)) {
		record.misc |= MISC_MMAP_DATA;
		scope_set(&body, "prot",
			  MAPPED_READ |
				  (segment->flags & PF_W ? MAPPED_WRITE : 0));
	}
	return emit_in_row(builder->player, &record);
}

int emit_mapping(const struct builder *builder)
{
	const bool with_data =
		builder->player->scenario->survey.stack_depth &&
		event_flag(builder->record->event, ATTR_FLAG_MMAP_DATA);
	const struct image *image;
	int result = 0;

	if (!builder->whole_load)
		return emit_in_row(builder->player, builder->record);
	image = &builder->whole_load->binary->image;
	for (size_t i = 0; i < image->nr_segments && !result; i++) {
		if (with_data || (image->segments[i].flags & PF_X))
			result = emit_segment(builder, &image->segments[i]);
	}
	return result;
}

static bool is_mapped_by_record(const struct survey *survey,
				const struct binary *binary)
{
	if (binary->kind == BINARY_GUEST)
		return survey->maps_guest;
	if (binary->kind == BINARY_KERNEL)
		return survey->maps_kernel;
	return survey->maps_modules;
}

int map_kernel(struct player *player)
{
	const struct survey *survey = &player->scenario->survey;
	const struct mark mark = { .source = "kernel" };
	int result = 0;

	for (size_t i = 0; i < player->world.nr_binaries && !result; i++) {
		const struct binary *binary = player->world.binaries[i];
		struct node map = { .kind = NODE_MAP };

		if (!binary_in_kernel(binary) ||
		    is_mapped_by_record(survey, binary))
			continue;
		if (imply_key(player, &map, "filename", "%s", binary->path) ||
		    imply_key(player, &map, "time", "0"))
			return FAILURE;
		result = play_implied(player, RECORD_MMAP, &map, &mark);
	}
	return result;
}
