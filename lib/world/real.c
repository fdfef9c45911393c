/* A file of the host's as a binary of the world. */
#include "symbols/object.h"
#include "world/world.h"

struct reading {
	struct world *world;
	struct binary *binary;
	struct object object;
	struct speller speller;
	struct diag *diag;
};

static int read_segments(struct reading *reading)
{
	struct image *image = &reading->binary->image;
	GElf_Phdr header;

	for (int i = 0; gelf_getphdr(reading->object.file.elf, i, &header);
	     i++) {
		if (header.p_type != PT_LOAD || !header.p_memsz)
			continue;
		image->segments = arena_grow(&reading->world->arena,
					     image->segments,
					     image->nr_segments,
					     sizeof(*image->segments));
		if (!image->segments)
			return fail_memory(reading->diag);
		image->segments[image->nr_segments++] = (struct segment){
			.range = { .offset = header.p_offset,
				   .address = header.p_vaddr,
				   .size = header.p_memsz },
			.flags = header.p_flags,
		};
	}
	return 0;
}

/* The sections of a real file stay at address 0, so an offset is an address. */
static int add_symbols(struct reading *reading, const struct symtab *symtab)
{
	size_t count;
	struct symtab_entry *entries = symtab_entries(symtab, &count);

	for (size_t i = 0; i < count; i++) {
		const char *name = symtab_name(&entries[i], &reading->speller);
		struct function function = { .section = ELF_TEXT,
					     .offset = entries[i].start,
					     .size = entries[i].size };

		if (!object_address(&reading->object, &function.offset))
			continue;
		function.name =
			name ? arena_strdup(&reading->world->arena, name) :
			       NULL;
		function.symbol = function.name;
		if (binary_add_function(reading->world, reading->binary,
					&function, reading->diag))
			return FAILURE;
	}
	return 0;
}

static int read_file(struct reading *reading)
{
	const struct search nowhere = { .diag = reading->diag };
	struct binary *binary = reading->binary;
	struct object *object = &reading->object;
	const int opening =
		elf_file_open(&object->file, binary->path, reading->diag);

	if (opening < 0 || (opening == ELF_OPENED && read_segments(reading)))
		return FAILURE;
	if (!binary_code(binary))
		return fail(reading->diag,
			    "%s: not a readable ELF file with code in it",
			    binary->path);
	binary->image.layout = LINK_LD;
	binary->image.alignment = ELF_PAGE_BYTES;
	binary->image.pie = object->file.header.e_type == ET_DYN;
	binary->image.build_id_len = object->file.id.len;
	memcpy(binary->image.build_id, object->file.id.bytes,
	       sizeof(binary->image.build_id));
	if (object_read(object, NULL, &nowhere) ||
	    add_symbols(reading, &object->symbols) ||
	    object_finish(object, &reading->speller) ||
	    add_symbols(reading, &object->plt))
		return FAILURE;
	return world_add_binary(reading->world, binary, reading->diag);
}

struct binary *world_add_real(struct world *world, const char *path,
			      struct diag *diag)
{
	struct reading reading = { .world = world,
				   .object.kind = OBJECT_USER,
				   .speller.style = STYLE_MANGLED,
				   .diag = diag };

	reading.binary = world_new_binary(
		world, BINARY_REAL, arena_strdup(&world->arena, path), diag);
	if (reading.binary && read_file(&reading))
		reading.binary = NULL;
	object_release(&reading.object);
	speller_release(&reading.speller);
	return reading.binary;
}
