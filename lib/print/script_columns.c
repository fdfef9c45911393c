/* Which columns perf script prints for an event. */
#include "print/script.h"

#define SHOWN_PLACE (SHOWN_IP | SHOWN_SYM | SHOWN_SYMOFF | SHOWN_DSO)

/* Lists the printers once, so that a line need not test every column. */
static void list_printers(struct column_set *set)
{
	size_t count = 0;

	set->shown = 0;
	for (size_t i = 0; i < nr_columns; i++) {
		const struct column *column = &columns[i];

		if (!(set->mask & BIT(i)))
			continue;
		set->shown |= column->shown;
		if (column->print &&
		    (!count || set->printers[count - 1] != column->print))
			set->printers[count++] = column->print;
	}
	set->printers[count] = NULL;
}

static uint64_t chosen_columns(const struct print_options *options, size_t set)
{
	const struct column_choice *choice = &options->columns[set];
	uint64_t mask = choice->added;

	if (!choice->replaced)
		mask |= columns_by_default(set, options->dialect);
	mask &= ~choice->removed;
	for (size_t i = 0; i < nr_columns; i++) {
		if (columns[i].tracepoints_only && set != EVENT_TRACEPOINT)
			mask &= ~BIT(i);
		if (mask & BIT(i))
			mask |= columns_showing(columns[i].brings);
	}
	return mask;
}

void script_start_columns(struct script *script)
{
	const struct print_options *options = script->printer->options;

	for (size_t set = 0; set < COLUMN_SETS; set++) {
		script->sets[set].mask = chosen_columns(options, set);
		if (script->sets[set].mask & columns_showing(SHOWN_CGROUP))
			script->needs_cgroups = true;
	}
	script->callchains = !options->hide_callchains;
}

static int drop_missing_columns(struct script *script,
				const struct event *event)
{
	struct printer *printer = script->printer;
	const struct header *header = &printer->reader->header;
	const size_t set = column_set_of(event);
	const uint64_t asked = printer->options->columns[set].added;

	if (header_has(header, FEATURE_STAT))
		return 0;
	for (size_t i = 0; i < nr_columns; i++) {
		const struct column *column = &columns[i];

		if (!column->needs ||
		    (event->shape.sample_type & column->needs))
			continue;
		if (!(asked & BIT(i))) {
			script->sets[set].mask &= ~BIT(i);
		} else if (!column->in_aux_trace ||
			   !header_has(header, FEATURE_AUXTRACE)) {
			printer->lacks_column = true;
			return fail(printer->diag,
				    "-F: the samples of %s have no %s",
				    event->name, column->name);
		}
	}
	return 0;
}

/* For a pipe, perf adds these even to a list that the user gave. */
static void add_pipe_columns(struct script *script, size_t set)
{
	const uint64_t unwinding = HAS_REGS_USER | HAS_STACK_USER;

	if (script->callchains &&
	    ((script->sample_types & (HAS_CALLCHAIN | HAS_BRANCH_STACK)) ||
	     (script->sample_types & unwinding) == unwinding))
		script->sets[set].mask |=
			columns_showing(SHOWN_IP | SHOWN_SYM) &
			~script->printer->options->columns[set].removed;
}

static int fit_event(struct script *script, const struct event *event)
{
	const struct print_options *options = script->printer->options;
	const bool is_pipe = script->printer->reader->header.encoding.pipe;
	const size_t number = column_set_of(event);
	struct column_set *set = &script->sets[number];

	script->sample_types |= event->shape.sample_type;
	if (!set->fitted && !event_is_software(event, SOFTWARE_DUMMY)) {
		set->fitted = true;
		if (drop_missing_columns(script, event))
			return FAILURE;
		if (is_pipe)
			add_pipe_columns(script, number);
	}
	/* In a file, a tracepoint's callchain is shown as a counter's is. */
	if (number == EVENT_TRACEPOINT && script->callchains && !is_pipe &&
	    !options->columns[number].chosen &&
	    (event->shape.sample_type & HAS_CALLCHAIN))
		set->mask |=
			columns_by_default(EVENT_HARDWARE, options->dialect) &
			columns_showing(SHOWN_PLACE);
	list_printers(set);
	return 0;
}

int script_fit_columns(struct script *script)
{
	const struct header *header = &script->printer->reader->header;

	while (script->nr_events_seen < header->nr_events) {
		if (fit_event(script, header->events[script->nr_events_seen++]))
			return FAILURE;
	}
	return 0;
}
