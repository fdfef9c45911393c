/* The script format's addresses: the ip, callchains, symbols and files. */
#include <inttypes.h>

#include "base/digits.h"
#include "print/script.h"

/* perf's default for --max-stack. */
#define MOST_FRAMES 127

static inline void print_address(struct sink *out, char gap, uint64_t address)
{
	uint8_t *to = sink_reserve(out, NUMBER_ROOM + 1);

	if (!to)
		return;
	*to++ = (uint8_t)gap;
	sink_commit(out, put_hex(to, address, 16));
}

static void print_dso(struct sink *out, uint32_t shown,
		      const struct location *location)
{
	const struct dso *dso = location->map ? location->map->dso : NULL;

	sink_text(out, " (");
	sink_name(out, dso ? dso->name : "[unknown]", 0);
	if ((shown & SHOWN_DSOFF) && dso && dso->kind != DSO_KERNEL &&
	    dso->kind != DSO_ANONYMOUS)
		sink_printf(out, "+0x%" PRIx64, location->offset);
	sink_char(out, ')');
}

int script_print_place(const struct line *line, uint32_t shown,
		       const struct location *location, uint64_t address)
{
	struct sink *out = line->out;
	struct symbol_match match = { 0 };

	if (shown & SHOWN_SYM) {
		if (location->map &&
		    dsos_symbol(&line->script->replay.machine.dsos,
				location->map->dso, address, location->offset,
				&match))
			return FAILURE;
		sink_char(out, ' ');
		sink_name(out, match.name ? match.name : "[unknown]", 0);
	}
	if (match.name && (shown & SHOWN_SYMOFF)) {
		sink_text(out, "+0x");
		sink_hex(out, match.offset, 0);
	}
	if (shown & SHOWN_DSO)
		print_dso(out, shown, location);
	return 0;
}

struct location script_locate_anywhere(const struct line *line,
				       uint64_t address)
{
	const struct machine *machine = &line->script->replay.machine;
	const struct sample *sample = line->sample;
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

static int print_frame(const struct line *line, uint16_t cpumode, uint64_t ip)
{
	const struct sample *sample = line->sample;
	const bool as_offset = line->dialect->frames_as_offsets &&
			       cpumode == MISC_USER;
	struct location location = { .offset = ip };
	struct sink *out = line->out;
	uint32_t shown = line->shown;

	if (as_offset || (shown & (SHOWN_SYM | SHOWN_DSO)))
		location = machine_locate(&line->script->replay.machine,
					  sample->thread, cpumode, ip);
	print_address(out, '\t', as_offset ? location.offset : ip);
	if ((shown & SHOWN_SYM) && sample->ends_in_cookie &&
	    ip == sample->chain[sample->depth - 1]) {
		sink_text(out, " (cookie)");
		shown &= ~(uint32_t)SHOWN_SYM;
	}
	if ((shown & (SHOWN_SYM | SHOWN_DSO)) &&
	    script_print_place(line, shown, &location, ip))
		return FAILURE;
	sink_char(out, '\n');
	return 0;
}

static int print_chain(const struct line *line)
{
	const uint64_t *chain = line->sample->chain;
	const size_t depth = usable_depth(line->sample);
	uint16_t cpumode = MISC_USER;

	sink_char(line->out, '\n');
	for (size_t i = 0; i < depth; i++) {
		if (chain[i] >= CONTEXT_FIRST)
			cpumode = marked_cpumode(chain[i]);
		else if (print_frame(line, cpumode, chain[i]))
			return FAILURE;
	}
	return 0;
}

int script_print_frames(const struct line *line, uint64_t ip, bool has_chain)
{
	struct location location;

	if (has_chain && line->script->callchains)
		return print_chain(line);
	print_address(line->out, ' ', ip);
	if (!(line->shown & (SHOWN_SYM | SHOWN_DSO)))
		return 0;
	location = machine_locate(&line->script->replay.machine,
				  line->sample->thread,
				  line->record->misc & MISC_CPUMODE, ip);
	return script_print_place(line, line->shown, &location, ip);
}

int column_ip(const struct line *line)
{
	const struct record *record = line->record;

	return script_print_frames(line, record->body[SAMPLE_IP].num,
				   record->event->shape.sample_type &
					   HAS_CALLCHAIN);
}
