/* From one address to its function, its line and the calls inlined there. */
#include <stdlib.h>

#include "machine/resolve.h"

#define CACHE_BITS 14

/* What is known of an address in a dso. */
struct site {
	const struct dso *dso;
	uint64_t place;
	const char *symbol;
	uint64_t symbol_offset;
	/* These two are looked up when they are first asked for. */
	struct inlined_call *call;
	struct source_line line;
	bool has_call;
	bool has_line;
};

void resolver_release(struct resolver *resolver)
{
	unwinder_release(&resolver->unwinder);
	free(resolver->cache);
	sink_release(&resolver->frames);
}

/* Returns what the dso's symbols go by. */
static uint64_t place_of(const struct dso *dso, const struct frame *frame)
{
	if (dso->kind == DSO_MODULE && !dso->object)
		return frame->address;
	return frame->location.offset - dso->slide;
}

static struct symtab_entry *symbol_at(const struct dso *dso, uint64_t place)
{
	struct symtab_entry *entry;

	if (dso->object)
		return object_symbol(dso->object, place);
	entry = symtab_find(dso->listing, place);
	/* After a reboot, another module may have these addresses. */
	if (entry && entry->module &&
	    (!dso->module || strcmp(entry->module, dso->module) != 0))
		return NULL;
	return entry;
}

static int start_site(struct dsos *dsos, struct site *site)
{
	struct symtab_entry *entry = symbol_at(site->dso, site->place);

	if (!entry)
		return 0;
	site->symbol_offset = site->place - entry->start;
	site->symbol = symtab_name(entry, &dsos->speller);
	return site->symbol ? 0 : fail_memory(dsos->diag);
}

/* Leaves *@found NULL if nothing can be known of the frame's dso. */
static inline int find_site(struct resolver *resolver,
			    const struct frame *frame, struct site **found)
{
	struct dsos *dsos = &resolver->machine->dsos;
	struct dso *dso;
	uint64_t place;

	*found = NULL;
	if (!frame->location.map)
		return 0;
	dso = frame->location.map->dso;
	if (dso_load(dsos, dso))
		return FAILURE;
	if (!dso->object && !dso->listing)
		return 0;
	if (!resolver->cache)
		resolver->cache = calloc(BIT(CACHE_BITS), sizeof(struct site));
	if (!resolver->cache)
		return fail_memory(dsos->diag);
	place = place_of(dso, frame);
	*found = &resolver->cache[hash_bits(place, CACHE_BITS)];
	if ((*found)->dso == dso && (*found)->place == place)
		return 0;
	**found = (struct site){ .dso = dso, .place = place };
	return start_site(dsos, *found);
}

/* Returns 1 with the address that DWARF knows the site by, or 0. */
static int dwarf_address(struct resolver *resolver, const struct site *site,
			 uint64_t *address)
{
	const struct search search = dsos_search(&resolver->machine->dsos);
	struct object *object = site->dso->object;

	*address = site->place;
	if (!object || !object_address(object, address))
		return 0;
	return object_need_debug_info(object, &search) ? FAILURE : 1;
}

static int find_line(struct resolver *resolver, struct site *site)
{
	uint64_t address;
	const int result = dwarf_address(resolver, site, &address);

	if (result < 0)
		return FAILURE;
	if (result)
		site->line = debug_info_line(&site->dso->object->debug_info,
					     address);
	site->has_line = true;
	return 0;
}

static int find_call(struct resolver *resolver, struct site *site)
{
	uint64_t address;
	const int result = dwarf_address(resolver, site, &address);

	site->has_call = true;
	if (result <= 0)
		return result;
	return debug_info_call(&site->dso->object->debug_info, address,
			       &site->call);
}

/* The kernel's map ends before the code that it booted with. */
static int try_whole_kernel(struct resolver *resolver, struct frame *frame)
{
	struct site *site;

	resolver->whole_kernel = (struct map){
		.end = UINT64_MAX,
		.dso = resolver->machine->dsos.kernel,
	};
	frame->location.map = &resolver->whole_kernel;
	if (find_site(resolver, frame, &site))
		return FAILURE;
	if (!site || !site->symbol)
		frame->location.map = NULL;
	return 0;
}

/* A file that is at hand knows more, such as lines, so it is asked first. */
static int name_from_recording(struct dsos *dsos, struct frame *frame)
{
	struct embedded_symbol symbol;

	if (!frame->location.map)
		return 0;
	if (embedded_find(dsos, frame->location.map, frame->address, &symbol))
		return FAILURE;
	frame->function = frame->symbol = symbol.name;
	frame->symbol_offset = symbol.offset;
	return 0;
}

static inline int describe(struct resolver *resolver,
			   const struct thread *thread, uint16_t cpumode,
			   uint64_t address, struct frame *frame,
			   struct site **site)
{
	*frame = (struct frame){
		.address = address,
		.location = machine_locate(resolver->machine, thread, cpumode,
					   address),
		.cpumode = cpumode,
	};
	if (!frame->location.map && cpumode == MISC_KERNEL &&
	    resolver->machine->dsos.kernel && try_whole_kernel(resolver, frame))
		return FAILURE;
	if (find_site(resolver, frame, site))
		return FAILURE;
	if ((!*site || !(*site)->symbol) &&
	    dsos_may_have_embedded(&resolver->machine->dsos)) {
		*site = NULL;
		return name_from_recording(&resolver->machine->dsos, frame);
	}
	if (!*site)
		return 0;
	frame->function = frame->symbol = (*site)->symbol;
	frame->symbol_offset = (*site)->symbol_offset;
	if (resolver->detail != FRAME_LINES)
		return 0;
	if (!(*site)->has_line && find_line(resolver, *site))
		return FAILURE;
	frame->line = (*site)->line;
	return 0;
}

int resolve_address(struct resolver *resolver, const struct thread *thread,
		    uint16_t cpumode, uint64_t address, struct frame *frame)
{
	struct site *site;

	return describe(resolver, thread, cpumode, address, frame, &site);
}

static struct frame *new_frame(struct resolver *resolver)
{
	return (void *)sink_extend(&resolver->frames, sizeof(struct frame));
}

/* Turns the last frame into the innermost call, and adds each caller. */
static int add_inlined(struct resolver *resolver, struct frame *frame,
		       struct inlined_call *call)
{
	struct dsos *dsos = &resolver->machine->dsos;
	const struct frame real = *frame;

	for (; call; call = call->caller) {
		frame->is_inlined = true;
		frame->function = inlined_call_name(call, &dsos->speller);
		if (!frame->function)
			return fail_memory(dsos->diag);
		frame = new_frame(resolver);
		if (!frame)
			return fail_memory(dsos->diag);
		*frame = real;
		if (resolver->detail == FRAME_LINES)
			frame->line = inlined_call_line(call);
	}
	return 0;
}

/* Where nothing can be inlined, an address alone is not worth looking up. */
static bool is_bare(const struct resolver *resolver, uint16_t cpumode)
{
	if (resolver->detail != FRAME_ADDRESSES)
		return false;
	return resolver->options.no_inline ||
	       (cpumode == MISC_USER &&
		!dsos_may_have_user_file(&resolver->machine->dsos));
}

int resolver_add(struct resolver *resolver, const struct thread *thread,
		 uint16_t cpumode, uint64_t address)
{
	struct frame *frame = new_frame(resolver);
	struct site *site;

	if (!frame)
		return fail_memory(resolver->machine->dsos.diag);
	if (is_bare(resolver, cpumode)) {
		*frame = (struct frame){ .address = address,
					 .cpumode = cpumode };
		return 0;
	}
	if (describe(resolver, thread, cpumode, address, frame, &site))
		return FAILURE;
	if (!site || !frame->symbol || resolver->options.no_inline)
		return 0;
	if (!site->has_call && find_call(resolver, site))
		return FAILURE;
	return site->call ? add_inlined(resolver, frame, site->call) : 0;
}
