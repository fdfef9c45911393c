/* The faults format: perf trace's line for each page fault. */
#include <inttypes.h>
#include <stdio.h>

#include "print/print.h"

struct fault_log {
	struct printer *printer;
	/* Of the first sample. */
	uint64_t base_time;
};

static int print_code(struct replay *replay, struct sink *out,
		      const struct sample *sample)
{
	const struct record *record = sample->record;
	struct frame code;

	if (resolve_address(&replay->resolver, sample->thread,
			    record->misc & MISC_CPUMODE,
			    record->body[SAMPLE_IP].num, &code))
		return FAILURE;
	/* For an ip in no map, perf prints the data address; this is the ip. */
	if (!code.symbol) {
		sink_printf(out, "0x%" PRIx64, code.location.offset);
		return 0;
	}
	sink_name(out, code.symbol, 0);
	sink_printf(out, "+0x%" PRIx64, code.symbol_offset);
	return 0;
}

static char level_letter(uint16_t cpumode)
{
	if (cpumode == MISC_KERNEL)
		return 'k';
	return cpumode == MISC_USER ? '.' : 'H';
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct fault_log *log = replay->context;
	const struct value *body = sample->record->body;
	const uint16_t cpumode = sample->record->misc & MISC_CPUMODE;
	struct sink *out = log->printer->out;
	struct location data;
	char comm[15];

	if (!log->base_time)
		log->base_time = body[SAMPLE_TIME].num;
	if (!event_is_page_fault(sample->event))
		return 0;
	snprintf(comm, sizeof(comm), "%s", sample->thread->comm->text);
	sink_printf(out, "%10.3f ( 0.000 ms): ",
		    (double)(int64_t)(body[SAMPLE_TIME].num - log->base_time) /
			    NSEC_PER_MSEC);
	sink_name(out, comm, 0);
	sink_printf(out, "/%" PRId32 " %sfault [", sample->thread->tid,
		    event_is_software(sample->event, SOFTWARE_MAJOR_FAULTS) ?
			    "maj" :
			    "min");
	if (print_code(replay, out, sample))
		return FAILURE;
	sink_text(out, "] => ");
	data = machine_locate(&replay->machine, sample->thread, cpumode,
			      body[SAMPLE_ADDR].num);
	if (data.map) {
		sink_name(out, data.map->dso->name, 0);
		sink_char(out, '@');
	}
	sink_printf(out, "0x%" PRIx64 " (%c%c)\n", data.offset,
		    data.map ? 'd' : '?', level_letter(cpumode));
	return printer_status(log->printer);
}

int print_faults(struct printer *printer)
{
	struct fault_log log = { .printer = printer };
	struct replay replay =
		replay_as_perf(printer->reader, printer->options);

	replay.delivery.order = ORDER_TIME;
	replay.machine.keep_exited = true;
	replay.merge = false;
	replay.on_sample = on_sample;
	replay.context = &log;
	return replay_run(&replay);
}
