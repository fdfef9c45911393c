#include "model/event.h"

bool event_is_page_fault(const struct event *event)
{
	return event_is_software(event, SOFTWARE_PAGE_FAULTS) ||
	       event_is_software(event, SOFTWARE_MINOR_FAULTS) ||
	       event_is_software(event, SOFTWARE_MAJOR_FAULTS);
}

struct scope event_scope(struct event *event)
{
	return (struct scope){ &attr_layout, event->attr, &event->shape };
}

void event_update_shape(struct event *event)
{
	event->shape = (struct shape){
		.sample_type = event_attr(event, ATTR_SAMPLE_TYPE),
		.read_format = event_attr(event, ATTR_READ_FORMAT),
		.branch_type = event_attr(event, ATTR_BRANCH_SAMPLE_TYPE),
		.regs_user = event_attr(event, ATTR_SAMPLE_REGS_USER),
		.regs_intr = event_attr(event, ATTR_SAMPLE_REGS_INTR),
	};
	if (event->shares_counters)
		event->shape.branch_type |= BRANCH_COUNTERS;
	plan_build(&event->plan, &event->shape);
}

uint64_t attr_unknown_bits(const struct value attr[ATTR_ROWS], size_t row)
{
	const struct flag *flag = attr_fields[row].flags;
	uint64_t bits = attr[row].num;

	if (row == ATTR_RESERVED)
		return bits;
	if (!flag || flag->is_choice ||
	    (row == ATTR_BRANCH_SAMPLE_TYPE &&
	     !(attr[ATTR_SAMPLE_TYPE].num & HAS_BRANCH_STACK)))
		return 0;
	for (; flag->name; flag++)
		bits &= ~flag->mask;
	return bits;
}

uint32_t attr_row_offset(size_t row)
{
	size_t offset = 0;

	while (row--)
		offset += field_width(&attr_fields[row]);
	return (uint32_t)offset;
}

uint32_t attr_size_needed(const struct value attr[ATTR_ROWS])
{
	uint64_t needed = ATTR_MIN_BYTES;

	if (attr[ATTR_TAIL].num)
		return (uint32_t)(ATTR_KNOWN_BYTES + attr[ATTR_TAIL].num);
	for (size_t row = 0; row < ATTR_TAIL; row++) {
		if (attr[row].num)
			needed = max_u64(needed, attr_row_offset(row + 1));
	}
	return (uint32_t)needed;
}
