/* Which columns perf script prints for an event. */
#include "print/script.h"

#define PREFIX_COLUMNS \
	(COLUMN_COMM | COLUMN_TID | COLUMN_CPU | COLUMN_TIME | COLUMN_EVENT)
#define PLACE_COLUMNS (COLUMN_IP | COLUMN_SYM | COLUMN_SYMOFF | COLUMN_DSO)
#define MEMORY_COLUMNS \
	((DATA_COLUMNS | TRAILING_COLUMNS) & ~(COLUMN_TRACE | COLUMN_BRSTACK))

struct need {
	uint32_t columns;
	uint64_t sample_type;
};

static const struct need needs[] = {
	{ COLUMN_IP, HAS_IP },
	{ COLUMN_ADDR, HAS_ADDR },
	{ COLUMN_DATA_SRC, HAS_DATA_SRC },
	{ COLUMN_WEIGHT, HAS_WEIGHT | HAS_WEIGHT_STRUCT },
	{ COLUMN_SYM | COLUMN_SYMOFF | COLUMN_DSO, HAS_IP | HAS_ADDR },
	{ COLUMN_PID | COLUMN_TID, HAS_TID },
	{ COLUMN_TIME, HAS_TIME },
	{ COLUMN_CPU, HAS_CPU },
	{ COLUMN_PHYS_ADDR, HAS_PHYS_ADDR },
	{ COLUMN_DATA_PAGE_SIZE, HAS_DATA_PAGE_SIZE },
	{ COLUMN_CODE_PAGE_SIZE, HAS_CODE_PAGE_SIZE },
	{ COLUMN_INS_LAT | COLUMN_RETIRE_LAT, HAS_WEIGHT_STRUCT },
};

static uint32_t default_columns(size_t set, enum dialect dialect)
{
	uint32_t columns = PREFIX_COLUMNS | PLACE_COLUMNS | COLUMN_PERIOD;

	if (set == EVENT_TRACEPOINT)
		return PREFIX_COLUMNS | COLUMN_TRACE;
	if (set == EVENT_RAW)
		columns |= MEMORY_COLUMNS;
	if (dialect <= DIALECT_6_1)
		columns &= ~(uint32_t)COLUMN_RETIRE_LAT;
	if (dialect <= DIALECT_4_16)
		columns &= ~(uint32_t)COLUMN_SYMOFF;
	return dialect == DIALECT_3_3 ? columns & ~(uint32_t)COLUMN_PERIOD :
					columns;
}

void script_start_columns(struct script *script)
{
	const struct print_options *options = script->printer->options;

	for (size_t set = 0; set < COLUMN_SETS; set++) {
		const struct column_choice *choice = &options->columns[set];
		uint32_t columns =
			choice->replaced ?
				0 :
				default_columns(set, options->dialect);

		columns = (columns | choice->added) & ~choice->removed;
		if (set != EVENT_TRACEPOINT)
			columns &= ~(uint32_t)COLUMN_TRACE;
		script->columns[set] =
			columns & COLUMN_DSOFF ? columns | COLUMN_DSO : columns;
	}
	script->callchains = !options->hide_callchains;
}

static int fit(struct script *script, const struct event *event)
{
	const struct printer *printer = script->printer;
	const struct header *header = &printer->reader->header;
	const size_t set = column_set_of(event);
	const uint32_t asked = printer->options->columns[set].added;

	script->fitted[set] = true;
	for (size_t i = 0;
	     i < ARRAY_SIZE(needs) && !header_has(header, FEATURE_STAT); i++) {
		const uint32_t missing = event->shape.sample_type &
							 needs[i].sample_type ?
						 0 :
						 needs[i].columns;

		/* A hardware trace could supply these. */
		if ((missing & asked & (COLUMN_CPU | COLUMN_ADDR)) &&
		    header_has(header, FEATURE_AUXTRACE))
			continue;
		if (missing & asked)
			return fail(
				printer->diag,
				"-F: the samples of %s have no %s", event->name,
				column_name((enum column)(missing & asked)));
		script->columns[set] &= ~missing;
	}
	return 0;
}

/* For a pipe, perf adds these even to a list that the user gave. */
static void add_pipe_columns(struct script *script, const struct event *event,
			     uint64_t sample_types)
{
	const uint64_t unwinding = HAS_REGS_USER | HAS_STACK_USER;
	const size_t set = column_set_of(event);

	if (script->callchains &&
	    ((sample_types & (HAS_CALLCHAIN | HAS_BRANCH_STACK)) ||
	     (sample_types & unwinding) == unwinding))
		script->columns[set] |=
			(COLUMN_IP | COLUMN_SYM) &
			~script->printer->options->columns[set].removed;
}

int script_fit_columns(struct script *script)
{
	const struct print_options *options = script->printer->options;
	const struct header *header = &script->printer->reader->header;

	for (; script->nr_events_seen < header->nr_events;
	     script->nr_events_seen++) {
		const struct event *event =
			header->events[script->nr_events_seen];
		const size_t set = column_set_of(event);

		script->sample_types |= event->shape.sample_type;
		if (!script->fitted[set] &&
		    !event_is_software(event, SOFTWARE_DUMMY)) {
			if (fit(script, event))
				return FAILURE;
			if (header->encoding.pipe)
				add_pipe_columns(script, event,
						 script->sample_types);
		}
		if (set == EVENT_TRACEPOINT && script->callchains &&
		    !header->encoding.pipe && !options->columns[set].chosen &&
		    (event->shape.sample_type & HAS_CALLCHAIN))
			script->columns[set] |=
				default_columns(EVENT_HARDWARE,
						options->dialect) &
				PLACE_COLUMNS;
	}
	return 0;
}
