/* The script format's addresses: the ip, callchains, symbols and files. */
#include <inttypes.h>

#include "base/digits.h"
#include "print/script.h"

#define SHOWN_BY_LOOKUP (SHOWN_SYM | SHOWN_DSO | SHOWN_SRCLINE)

static inline void print_address(struct sink *out, char gap, uint64_t address)
{
	uint8_t *to = sink_reserve(out, NUMBER_ROOM + 1);

	if (!to)
		return;
	*to++ = (uint8_t)gap;
	sink_commit(out, put_address(to, address));
}

static const char *unknown(const struct line *line)
{
	return line->dialect->blank_unknowns ? "" : "[unknown]";
}

static void print_function(const struct line *line, uint32_t shown,
			   const struct frame *frame)
{
	struct sink *out = line->out;

	sink_char(out, ' ');
	sink_name(out, frame->function ? frame->function : unknown(line), 0);
	if (frame->function && (shown & SHOWN_SYMOFF)) {
		sink_text(out, "+0x");
		sink_hex(out, frame->symbol_offset, 0);
	}
}

static void print_dso(const struct line *line, uint32_t shown,
		      const struct location *location)
{
	const struct dso *dso = location->map ? location->map->dso : NULL;
	struct sink *out = line->out;

	sink_text(out, " (");
	sink_name(out, dso ? dso->name : unknown(line), 0);
	if ((shown & SHOWN_DSOFF) && dso && !dso_is_unbacked(dso))
		sink_printf(out, "+0x%" PRIx64, location->offset);
	sink_char(out, ')');
}

/* Without a line, perf shows the address as objdump would. */
static void print_source(struct sink *out, const struct frame *frame)
{
	const struct map *map = frame->location.map;
	uint64_t address = frame->location.offset;

	if (!map)
		return;
	sink_text(out, "\n  ");
	if (frame->line.file) {
		sink_name(out, basename(frame->line.file), 0);
		sink_printf(out, ":%" PRIu32, frame->line.number);
		return;
	}
	if (map->dso->object) {
		address -= map->dso->slide;
		object_address(map->dso->object, &address);
	}
	sink_name(out,
		  map->dso->module ? map->dso->module :
				     basename(map->dso->name),
		  0);
	sink_printf(out, "[%" PRIx64 "]", address);
}

static struct resolver *resolver_for(const struct line *line)
{
	struct resolver *resolver = &line->script->replay.resolver;

	if (line->shown & SHOWN_SRCLINE)
		resolver->detail = FRAME_LINES;
	else if ((line->shown & (SHOWN_SYM | SHOWN_DSO)) ||
		 line->dialect->frames_as_offsets)
		resolver->detail = FRAME_FUNCTIONS;
	else
		resolver->detail = FRAME_ADDRESSES;
	return resolver;
}

int script_print_place(const struct line *line, uint32_t shown,
		       uint16_t cpumode, uint64_t address)
{
	const struct thread *thread = line->sample->thread;
	struct frame frame;

	if (!(shown & SHOWN_BY_LOOKUP))
		return 0;
	if (resolve_address(resolver_for(line), thread, cpumode, address,
			    &frame))
		return FAILURE;
	if (shown & SHOWN_SYM)
		print_function(line, shown, &frame);
	if (shown & SHOWN_DSO)
		print_dso(line, shown, &frame.location);
	if (shown & SHOWN_SRCLINE)
		print_source(line->out, &frame);
	return 0;
}

uint16_t script_cpumode_of(const struct line *line, uint64_t address)
{
	const struct sample *sample = line->sample;
	const uint16_t cpumode = sample->record->misc & MISC_CPUMODE;

	if ((cpumode != MISC_KERNEL && cpumode != MISC_USER) ||
	    machine_locate(&line->script->replay.machine, sample->thread,
			   cpumode, address)
		    .map)
		return cpumode;
	return cpumode == MISC_USER ? MISC_KERNEL : MISC_USER;
}

static void print_frame(const struct line *line, const struct frame *frame)
{
	const bool as_offset = line->dialect->frames_as_offsets &&
			       frame->cpumode == MISC_USER;
	/* perf does not mark a function that is inlined in itself. */
	const bool is_inlined = frame->function != frame->symbol;
	const uint32_t shown = line->shown;
	struct sink *out = line->out;

	print_address(out, '\t',
		      as_offset ? frame->location.offset : frame->address);
	if ((shown & SHOWN_SYM) && frame->is_cookie &&
	    !line->sample->was_dropped)
		sink_text(out, " (cookie)");
	else if (shown & SHOWN_SYM)
		print_function(line, shown, frame);
	if ((shown & SHOWN_DSO) && !is_inlined)
		print_dso(line, shown, &frame->location);
	if (shown & SHOWN_SRCLINE)
		print_source(out, frame);
	if (is_inlined)
		sink_text(out, " (inlined)");
	sink_char(out, '\n');
}

static int print_chain(const struct line *line)
{
	struct stack stack;

	if (resolve_chain(resolver_for(line), line->sample, &stack))
		return FAILURE;
	sink_char(line->out, '\n');
	for (size_t i = 0; i < stack.depth; i++)
		print_frame(line, &stack.frames[i]);
	return 0;
}

int script_print_frames(const struct line *line, uint64_t ip, bool has_chain)
{
	if (has_chain && line->script->callchains)
		return print_chain(line);
	print_address(line->out, ' ', ip);
	if (!(line->shown & SHOWN_BY_LOOKUP))
		return 0;
	return script_print_place(line, line->shown,
				  line->record->misc & MISC_CPUMODE, ip);
}

/* The source line of a branch's start comes after its end. */
int column_branch(const struct line *line)
{
	const struct script *script = line->script;
	const struct record *record = line->record;
	const uint64_t ip = record->body[SAMPLE_IP].num;
	const bool has_chain =
		script->callchains &&
		(record->event->shape.sample_type & HAS_CALLCHAIN);
	const bool shows_end =
		(line->shown & SHOWN_ADDR) ||
		((line->event->shape.sample_type & HAS_ADDR) &&
		 !script->printer->options->columns[EVENT_HARDWARE].chosen);
	const uint32_t last = has_chain ? 0 : line->shown & SHOWN_SRCLINE;
	struct line start = *line;

	start.shown &= ~last;
	if ((line->shown & SHOWN_IP) &&
	    script_print_frames(&start, ip, has_chain))
		return FAILURE;
	if (shows_end) {
		sink_text(line->out, " => ");
		if (column_addr(line))
			return FAILURE;
	}
	return script_print_place(line, last, record->misc & MISC_CPUMODE, ip);
}

int column_ip(const struct line *line)
{
	const struct record *record = line->record;
	const bool has_chain =
		(record->event->shape.sample_type & HAS_CALLCHAIN) ||
		event_is_raw_off_cpu(record->event);

	return script_print_frames(line, record->body[SAMPLE_IP].num,
				   has_chain);
}
