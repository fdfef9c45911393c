/* The script format's addresses: the ip, callchains, symbols and files. */
#include <inttypes.h>

#include "base/digits.h"
#include "print/script.h"

/* perf's default for --max-stack. */
#define MOST_FRAMES 127

static void print_dso(struct sink *out, uint32_t columns,
		      const struct location *location)
{
	const struct dso *dso = location->map ? location->map->dso : NULL;

	sink_text(out, " (");
	sink_name(out, dso ? dso->name : "[unknown]", 0);
	if ((columns & COLUMN_DSOFF) && dso && dso->kind != DSO_KERNEL &&
	    dso->kind != DSO_ANONYMOUS)
		sink_printf(out, "+0x%" PRIx64, location->offset);
	sink_char(out, ')');
}

int script_print_place(struct script *script, uint32_t columns,
		       const struct location *location, uint64_t address)
{
	struct sink *out = script->printer->out;
	struct symbol_match match = { 0 };

	if (columns & COLUMN_SYM) {
		if (location->map && dsos_symbol(&script->replay.machine.dsos,
						 location->map->dso, address,
						 location->offset, &match))
			return FAILURE;
		sink_char(out, ' ');
		sink_name(out, match.name ? match.name : "[unknown]", 0);
	}
	if (match.name && (columns & COLUMN_SYMOFF)) {
		sink_text(out, "+0x");
		sink_hex(out, match.offset, 0);
	}
	if (columns & COLUMN_DSO)
		print_dso(out, columns, location);
	return 0;
}

struct location script_locate_anywhere(const struct script *script,
				       const struct sample *sample,
				       uint64_t address)
{
	const struct machine *machine = &script->replay.machine;
	const uint16_t cpumode = sample->record->misc & MISC_CPUMODE;
	const struct location location =
		machine_locate(machine, sample->thread, cpumode, address);

	if (location.map || (cpumode != MISC_KERNEL && cpumode != MISC_USER))
		return location;
	return machine_locate(machine, sample->thread,
			      cpumode == MISC_USER ? MISC_KERNEL : MISC_USER,
			      address);
}

/* The cpumode that a marker switches to, or 0 if perf takes it for corruption. */
static uint16_t marked_cpumode(uint64_t marker)
{
	if (marker == CONTEXT_USER || marker == CONTEXT_USER_DEFERRED)
		return MISC_USER;
	if (marker == CONTEXT_KERNEL)
		return MISC_KERNEL;
	return marker == CONTEXT_HV ? MISC_HYPERVISOR : 0;
}

/* How much of the chain perf shows. */
static size_t usable_depth(const struct sample *sample)
{
	size_t depth = 0;

	for (size_t frames = 0; depth < sample->depth && frames < MOST_FRAMES;
	     depth++) {
		if (sample->chain[depth] < CONTEXT_FIRST)
			frames++;
		else if (!marked_cpumode(sample->chain[depth]))
			return 0;
	}
	return depth;
}

static int print_frame(struct script *script, uint32_t columns,
		       const struct sample *sample, uint16_t cpumode,
		       uint64_t ip)
{
	const enum dialect dialect = script->printer->options->dialect;
	/* This release shows a user frame as an offset into its file. */
	const bool as_offset = dialect == DIALECT_6_1 && cpumode == MISC_USER;
	struct location location = { NULL, ip };
	struct sink *out = script->printer->out;

	if (as_offset || (columns & (COLUMN_SYM | COLUMN_DSO)))
		location = machine_locate(&script->replay.machine,
					  sample->thread, cpumode, ip);
	sink_char(out, '\t');
	sink_hex(out, as_offset ? location.offset : ip, 16);
	if ((columns & COLUMN_SYM) && sample->ends_in_cookie &&
	    ip == sample->chain[sample->depth - 1]) {
		sink_text(out, " (cookie)");
		columns &= ~(uint32_t)COLUMN_SYM;
	}
	if ((columns & (COLUMN_SYM | COLUMN_DSO)) &&
	    script_print_place(script, columns, &location, ip))
		return FAILURE;
	sink_char(out, '\n');
	return 0;
}

int script_print_frames(struct script *script, uint32_t columns,
			const struct sample *sample, uint64_t ip,
			bool has_chain)
{
	struct sink *out = script->printer->out;
	uint16_t cpumode = MISC_USER;
	struct location location;

	if (has_chain && script->callchains) {
		sink_char(out, '\n');
		for (size_t i = 0, depth = usable_depth(sample); i < depth;
		     i++) {
			if (sample->chain[i] >= CONTEXT_FIRST)
				cpumode = marked_cpumode(sample->chain[i]);
			else if (print_frame(script, columns, sample, cpumode,
					     sample->chain[i]))
				return FAILURE;
		}
		return 0;
	}
	sink_char(out, ' ');
	sink_hex(out, ip, 16);
	if (!(columns & (COLUMN_SYM | COLUMN_DSO)))
		return 0;
	location = machine_locate(&script->replay.machine, sample->thread,
				  sample->record->misc & MISC_CPUMODE, ip);
	return script_print_place(script, columns, &location, ip);
}
