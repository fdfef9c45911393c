/* MMAP and MMAP2 records, and the binaries that they map. */
#include <inttypes.h>

#include "scenario/builder.h"

#define MAP_STEP 0x100000

/* What a declared or real binary says about a mapping of it, as defaults. */
static int default_to_binary(struct builder *builder,
			     const struct binary *binary, struct node *defaults)
{
	struct arena *arena = builder->filler.arena;
	struct sink id = { 0 };
	bool done = node_add(defaults, "len",
			     node_new(arena, NODE_WORD,
				      arena_printf(arena, "%" PRIu64,
						   binary->text_size))) &&
		    node_add(defaults, "pgoff",
			     node_new(arena, NODE_WORD,
				      arena_printf(arena, "%" PRIu64,
						   binary->text_offset)));

	if (!binary->pie)
		builder->filler.presets.map_start = binary->text_address;
	if (builder->record->type == RECORD_MMAP2 && binary->build_id_len &&
	    !node_get(builder->keys.map, "ino")) {
		sink_hex_bytes(&id, binary->build_id, binary->build_id_len);
		done = done &&
		       node_add(defaults, "build_id",
				node_new(arena, NODE_WORD,
					 arena_strdup(arena,
						      sink_string(&id)))) &&
		       !id.error;
		sink_release(&id);
	}
	builder->filler.defaults = defaults;
	return done ? 0 : fail_memory(builder->filler.diag);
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
	*binary = read_elf ? binaries_load(&player->binaries, path->text,
					   player->diag) :
			     binaries_find(&player->binaries, path->text);
	return read_elf && !*binary ? fail_marked(player->diag, &path->mark) :
				      0;
}

static int note_mapping(struct builder *builder, const struct binary *binary)
{
	struct player *player = builder->player;
	const struct record *record = builder->record;
	const uint64_t start = record_num(record, "start"),
		       end = start + record_num(record, "len");

	if (start <= player->map_start && end > player->map_start &&
	    end < UINT32_MAX)
		player->map_start = align_up(end, MAP_STEP);
	if (!binary)
		return 0;
	return binaries_map(&player->binaries, binary,
			    record_num(record, "pid"),
			    start - record_num(record, "pgoff"), player->diag);
}

int fill_mapping(struct builder *builder)
{
	const struct node *usual = builder->filler.defaults;
	struct node defaults = { NODE_MAP };
	const struct binary *binary = NULL;
	const bool failed =
		find_binary(builder, &binary) ||
		(binary && default_to_binary(builder, binary, &defaults)) ||
		fill_body(builder);

	builder->filler.defaults = usual;
	return failed ? FAILURE : note_mapping(builder, binary);
}
