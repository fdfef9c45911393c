#include "print/script.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/digits.h"

/* What starts a line. */
struct prefix {
	const struct event *event;
	const struct record *record;
	/* NULL for tid -1. */
	const struct thread *thread;
	int32_t pid, tid, cpu;
	uint64_t time;
};

static uint8_t *put_misc(uint8_t *to, const struct record *record)
{
	const bool is_switch = record->type == RECORD_SWITCH ||
			       record->type == RECORD_SWITCH_CPU_WIDE;
	char letters[8] = "", *end = letters;

	/*
	 * perf tests each mode as a mask, so one value can give several
	 * letters.
	 */
	for (unsigned int mode = MISC_KERNEL; mode <= MISC_GUEST_USER; mode++) {
		if ((record->misc & mode) == mode)
			*end++ = " KUHGg"[mode];
	}
	if ((record->misc & MISC_MMAP_DATA) && record_is_mapping(record))
		*end++ = 'M';
	if ((record->misc & MISC_EXEC) && record->type == RECORD_COMM)
		*end++ = 'E';
	if ((record->misc & MISC_SWITCH_OUT) && is_switch)
		stpcpy(end, record->misc & MISC_PREEMPT ? "Sp" : "S");
	return to + snprintf((char *)to, NUMBER_ROOM, "%-5s ", letters);
}

static uint8_t *put_ids(uint8_t *to, uint32_t columns,
			const struct prefix *prefix, size_t width)
{
	to = put_signed(to, columns & COLUMN_PID ? prefix->pid : prefix->tid,
			width);
	if ((columns & COLUMN_PID) && (columns & COLUMN_TID)) {
		uint8_t *const padded = to + 1 + width;

		*to++ = '/';
		to = put_signed(to, prefix->tid, 0);
		memset(to, ' ', 8);
		to = to > padded ? to : padded;
	}
	*to++ = ' ';
	return to;
}

static uint8_t *put_cpu(uint8_t *to, int32_t cpu)
{
	if (cpu < 0 || cpu >= EIGHT_DIGITS)
		return to + snprintf((char *)to, NUMBER_ROOM,
				     "[%03" PRId32 "] ", cpu);
	*to++ = '[';
	to = put_short_decimal(to, (uint64_t)cpu, 3, 0);
	*to++ = ']';
	*to++ = ' ';
	return to;
}

static void print_prefix(const struct script *script, uint32_t columns,
			 const struct prefix *prefix)
{
	const struct print_options *options = script->printer->options;
	const bool has_frames =
		(columns & COLUMN_IP) && script->callchains &&
		(prefix->event->shape.sample_type & HAS_CALLCHAIN);
	struct sink *out = script->printer->out;
	uint8_t *to;

	if (columns & COLUMN_COMM)
		sink_name(out, prefix->thread ? prefix->thread->comm : ":-1",
			  has_frames ? 0 : 16);
	to = sink_reserve(out, 5 * NUMBER_ROOM);
	if (!to)
		return;
	if (columns & COLUMN_COMM)
		*to++ = ' ';
	if (columns & (COLUMN_PID | COLUMN_TID))
		to = put_ids(to, columns, prefix,
			     options->dialect <= DIALECT_6_1 ? 5 : 7);
	if (columns & COLUMN_CPU)
		to = put_cpu(to, prefix->cpu);
	if (columns & COLUMN_MISC)
		to = put_misc(to, prefix->record);
	if (columns & COLUMN_TIME) {
		to = put_time(to, prefix->time, 5,
			      options->nanoseconds ? 9 : 6);
		*to++ = ':';
		*to++ = ' ';
	}
	sink_commit(out, to);
}

static void print_event_name(struct script *script, const struct event *event)
{
	const struct printer *printer = script->printer;
	const struct header *header = &printer->reader->header;

	if (!script->name_width && printer->options->dialect > DIALECT_3_3) {
		for (size_t i = 0; i < header->nr_events; i++)
			script->name_width =
				max_u64(script->name_width,
					strlen(header->events[i]->name));
	}
	sink_name(printer->out, event->name, script->name_width);
	sink_text(printer->out, ": ");
}

static int fit_new_events(struct script *script)
{
	return script->nr_events_seen ==
			       script->printer->reader->header.nr_events ?
		       0 :
		       script_fit_columns(script);
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct script *script = replay->context;
	const struct record *record = sample->record;
	const struct value *body = record->body;
	const uint64_t sample_type = record->event->shape.sample_type;
	const struct prefix prefix = { sample->event,
				       record,
				       sample->thread,
				       (int32_t)body[SAMPLE_PID].num,
				       (int32_t)body[SAMPLE_TID].num,
				       (int32_t)body[SAMPLE_CPU].num,
				       sample_type & HAS_TIME ?
					       body[SAMPLE_TIME].num :
					       UINT64_MAX };
	const uint16_t cpumode = record->misc & MISC_CPUMODE;
	struct sink *out = script->printer->out;
	uint32_t columns;

	if (fit_new_events(script))
		return FAILURE;
	columns = script->columns[column_set_of(sample->event)];
	/* perf shows a guest's samples only when it is asked to. */
	if (!columns || cpumode == MISC_GUEST_KERNEL ||
	    cpumode == MISC_GUEST_USER)
		return 0;
	print_prefix(script, columns, &prefix);
	if (columns & COLUMN_PERIOD) {
		sink_decimal(out, sample->period, 10);
		sink_char(out, ' ');
	}
	if (columns & COLUMN_EVENT)
		print_event_name(script, sample->event);
	if ((columns & DATA_COLUMNS) &&
	    script_print_data(script, columns, sample))
		return FAILURE;
	if ((columns & COLUMN_IP) &&
	    script_print_frames(script, columns, sample, body[SAMPLE_IP].num,
				sample_type & HAS_CALLCHAIN))
		return FAILURE;
	if (columns & TRAILING_COLUMNS)
		script_print_trailing(script, columns, sample);
	sink_char(out, '\n');
	return printer_status(script->printer);
}

static uint64_t trailer_value(const struct record *record, enum trailer_row row)
{
	return record->trailer[row].set ? record->trailer[row].num : UINT64_MAX;
}

static int find_prefix(struct script *script, const struct record *record,
		       struct prefix *prefix)
{
	const struct scope body = record_scope(record);
	const bool names_thread = scope_find(&body, "tid");
	const uint64_t pid =
		names_thread ? scope_num(&body, "pid") :
			       (uint32_t)trailer_value(record, TRAILER_PID);
	const uint64_t tid =
		names_thread ? scope_num(&body, "tid") :
			       (uint32_t)trailer_value(record, TRAILER_TID);

	*prefix = (struct prefix){ record->event,
				   record,
				   NULL,
				   (int32_t)trailer_value(record, TRAILER_PID),
				   (int32_t)trailer_value(record, TRAILER_TID),
				   (int32_t)trailer_value(record, TRAILER_CPU),
				   trailer_value(record, TRAILER_TIME) };
	if (script->printer->reader->header.encoding.abi != ABI_SAMPLE_ID) {
		prefix->pid = (int32_t)pid;
		prefix->tid = (int32_t)tid;
		prefix->cpu = 0;
		prefix->time = record->time ? record->time :
					      scope_num(&body, "time");
	}
	if (tid == UINT32_MAX)
		return 0;
	prefix->thread = machine_thread(&script->replay.machine, pid, tid);
	return prefix->thread ? 0 : FAILURE;
}

static int print_user_half(struct script *script, uint32_t columns,
			   const struct prefix *prefix)
{
	const struct record *record = prefix->record;
	const struct scope body = record_scope(record);
	const struct value *chain = scope_find(&body, "callchain");
	const struct sample sample = { record,
				       record->event,
				       0,
				       machine_thread(&script->replay.machine,
						      (uint32_t)prefix->pid,
						      (uint32_t)prefix->tid),
				       chain->ints,
				       chain->num };

	if (record->type == RECORD_USER_DATA)
		sink_printf(script->printer->out, "USER DATA [id: %" PRIx64 "]",
			    scope_num(&body, "user_data_id"));
	else
		sink_printf(script->printer->out,
			    "DEFERRED CALLCHAIN [cookie: %" PRIx64 "]",
			    scope_num(&body, "cookie"));
	if (!sample.thread ||
	    ((columns & COLUMN_IP) &&
	     script_print_frames(script, columns, &sample, 0, true)))
		return FAILURE;
	sink_char(script->printer->out, '\n');
	return 0;
}

static int on_record(struct replay *replay, const struct record *record)
{
	struct script *script = replay->context;
	const struct printer *printer = script->printer;
	const bool is_user_half = record_is_user_half(record);
	struct prefix prefix;

	if (!is_user_half && (record->type >= RECORD_NUMBERS ||
			      !printer->options->shows[record->type]))
		return 0;
	if (record->event) {
		if (fit_new_events(script) ||
		    find_prefix(script, record, &prefix))
			return FAILURE;
		print_prefix(script,
			     script->columns[column_set_of(record->event)],
			     &prefix);
		if (is_user_half)
			return print_user_half(
				script,
				script->columns[column_set_of(record->event)],
				&prefix);
	}
	print_perf_words(printer->out, record, printer->options->dialect);
	return printer_status(script->printer);
}

int print_script(struct printer *printer)
{
	const struct print_options *options = printer->options;
	struct script script = { printer };

	script.replay = (struct replay){
		.delivery = { printer->reader,
			      options->file_order ||
					      options->shows
						      [RECORD_FINISHED_ROUND] ?
				      ORDER_FILE :
				      ORDER_PERF },
		.machine.dsos = { .symfs = options->symfs,
				  .kallsyms = options->kallsyms },
		.machine.keep_exited =
			options->dialect <= DIALECT_6_1 ||
			header_has(&printer->reader->header, FEATURE_AUXTRACE),
		.merge = !options->no_merge,
		.split = true,
		.on_sample = on_sample,
		.on_record = on_record,
		.context = &script,
	};
	script_start_columns(&script);
	return script_fit_columns(&script) ? FAILURE :
					     replay_run(&script.replay);
}
