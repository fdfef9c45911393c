#include "print/script.h"

#include <inttypes.h>

/* Returns the columns of an event's lines, or NULL on failure. */
static inline const struct column_set *set_for(struct script *script,
					       const struct event *event)
{
	if (script->nr_events_seen !=
		    script->printer->reader->header.nr_events &&
	    script_fit_columns(script))
		return NULL;
	return &script->sets[column_set_of(event)];
}

static inline int print_columns(const struct line *line,
				column_printer *const *printers)
{
	for (; *printers; printers++) {
		if ((*printers)(line))
			return FAILURE;
	}
	return 0;
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	static column_printer *const for_branches[] = { column_prefix,
							column_branch, NULL };
	struct script *script = replay->context;
	const struct column_set *set = set_for(script, sample->event);
	const struct record *record = sample->record;
	const struct value *body = record->body;
	const bool has_time = record->event->shape.sample_type & HAS_TIME;
	struct line line;

	if (!set)
		return FAILURE;
	if (!set->mask || sample_is_of_guest(sample))
		return 0;
	line = (struct line){
		.script = script,
		.out = script->printer->out,
		.dialect = script->printer->dialect,
		.shown = set->shown,
		.event = sample->event,
		.record = record,
		.thread = sample->thread,
		.sample = sample,
		.pid = (int32_t)body[SAMPLE_PID].num,
		.tid = (int32_t)body[SAMPLE_TID].num,
		.cpu = (int32_t)body[SAMPLE_CPU].num,
		.time = has_time ? body[SAMPLE_TIME].num : UINT64_MAX,
	};
	if (print_columns(&line, samples_each_branch(sample->event) ?
					 for_branches :
					 set->printers))
		return FAILURE;
	sink_char(line.out, '\n');
	return printer_status(script->printer);
}

static uint64_t trailer_value(const struct record *record, enum trailer_row row)
{
	return record->trailer[row].set ? record->trailer[row].num : UINT64_MAX;
}

/* Fills in the line's thread, ids, cpu and time from its record. */
static int find_prefix(struct line *line)
{
	struct script *script = line->script;
	const struct record *record = line->record;
	const struct scope body = record_scope(record);
	const bool names_thread = scope_find(&body, "tid");
	const uint64_t pid =
		names_thread ? scope_num(&body, "pid") :
			       (uint32_t)trailer_value(record, TRAILER_PID);
	const uint64_t tid =
		names_thread ? scope_num(&body, "tid") :
			       (uint32_t)trailer_value(record, TRAILER_TID);

	line->pid = (int32_t)trailer_value(record, TRAILER_PID);
	line->tid = (int32_t)trailer_value(record, TRAILER_TID);
	line->cpu = (int32_t)trailer_value(record, TRAILER_CPU);
	line->time = trailer_value(record, TRAILER_TIME);
	if (script->printer->reader->header.encoding.abi != ABI_SAMPLE_ID) {
		line->pid = (int32_t)pid;
		line->tid = (int32_t)tid;
		line->cpu = 0;
		line->time = record->time ? record->time :
					    scope_num(&body, "time");
	}
	if (tid == UINT32_MAX)
		return 0;
	line->thread = machine_thread(&script->replay.machine, pid, tid);
	return line->thread ? 0 : FAILURE;
}

static int print_user_half(const struct line *prefix)
{
	const struct record *record = prefix->record;
	const struct scope body = record_scope(record);
	const struct value *chain = scope_find(&body, "callchain");
	const struct sample sample = {
		.record = record,
		.event = record->event,
		.thread = machine_thread(&prefix->script->replay.machine,
					 (uint32_t)prefix->pid,
					 (uint32_t)prefix->tid),
		.chain = chain->ints,
		.depth = chain->num,
	};
	struct line line = *prefix;

	if (!sample.thread)
		return FAILURE;
	line.sample = &sample;
	if (record->type == RECORD_USER_DATA)
		sink_printf(line.out, "USER DATA [id: %" PRIx64 "]",
			    scope_num(&body, "user_data_id"));
	else
		sink_printf(line.out,
			    "DEFERRED CALLCHAIN [cookie: %" PRIx64 "]",
			    scope_num(&body, "cookie"));
	if ((line.shown & SHOWN_IP) && script_print_frames(&line, 0, true))
		return FAILURE;
	sink_char(line.out, '\n');
	return 0;
}

static int print_prefix(struct line *line)
{
	const struct column_set *set = set_for(line->script, line->event);

	if (!set || find_prefix(line))
		return FAILURE;
	line->shown = set->shown;
	return column_prefix(line);
}

static int on_record(struct replay *replay, const struct record *record)
{
	struct script *script = replay->context;
	struct printer *printer = script->printer;
	const bool is_user_half = record_is_user_half(record);
	struct line line;

	if (record->type == RECORD_CGROUP && script_note_cgroup(script, record))
		return FAILURE;
	if (record->type >= RECORD_ATTR &&
	    script_counts_take(&script->counts, printer, record))
		return FAILURE;
	if (!is_user_half && (record->type >= RECORD_NUMBERS ||
			      !printer->options->shows[record->type]))
		return 0;
	line = (struct line){
		.script = script,
		.out = printer->out,
		.dialect = printer->dialect,
		.event = record->event,
		.record = record,
	};
	if (record->event && print_prefix(&line))
		return FAILURE;
	if (record->event && is_user_half)
		return print_user_half(&line);
	print_perf_words(printer->out, record, printer->dialect);
	return printer_status(printer);
}

int print_script(struct printer *printer)
{
	const struct print_options *options = printer->options;
	struct script script = {
		.printer = printer,
		.replay = replay_as_perf(printer->reader, options),
	};
	int result;

	if (options->shows[RECORD_FINISHED_ROUND])
		script.replay.delivery.order = ORDER_FILE;
	script.replay.on_sample = on_sample;
	script.replay.on_record = on_record;
	script.replay.context = &script;
	script_start_columns(&script);
	if (script_fit_columns(&script))
		return FAILURE;
	result = replay_run(&script.replay);
	script_counts_release(&script.counts);
	table_release(&script.cgroups);
	arena_release(&script.arena);
	return result;
}
