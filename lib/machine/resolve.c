/* Which addresses make up a sample's stack: its chain, its LBR, its unwinding. */
#include "machine/resolve.h"

static size_t max_stack(const struct resolver *resolver)
{
	const uint32_t most = resolver->options.max_stack;

	return most ? most : USUAL_MAX_STACK;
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

static int add_cookie(struct resolver *resolver, uint64_t cookie)
{
	const struct frame frame = { .address = cookie,
				     .location.offset = cookie,
				     .cpumode = MISC_USER,
				     .is_cookie = true };

	sink_bytes(&resolver->frames, &frame, sizeof(frame));
	return sink_flush(&resolver->frames, resolver->machine->dsos.diag);
}

static int add_leaf_caller(struct resolver *resolver,
			   const struct sample *sample, uint64_t pc)
{
	uint64_t caller;

	if (unwind_leaf(&resolver->unwinder, resolver->machine, sample, pc,
			&caller))
		return FAILURE;
	if (!caller)
		return 0;
	return resolver_add(resolver, sample->thread, MISC_USER, caller);
}

/* Takes the first @depth entries. One unknown marker spoils them all. */
static int add_entries(struct resolver *resolver, const struct sample *sample,
		       size_t depth)
{
	const uint64_t carried = sample->record->event->shape.sample_type &
				 (HAS_REGS_USER | HAS_STACK_USER);
	const bool has_link = carried == HAS_REGS_USER &&
			      sample->record->type == RECORD_SAMPLE;
	const uint64_t *chain = sample->chain;
	size_t left = max_stack(resolver);
	uint16_t cpumode = MISC_USER;

	for (size_t i = 0; i < depth && left && cpumode; i++) {
		if (chain[i] >= CONTEXT_FIRST) {
			cpumode = marked_cpumode(chain[i]);
			continue;
		}
		if (sample->ends_in_cookie && i == sample->depth - 1)
			return add_cookie(resolver, chain[i]);
		if (resolver_add(resolver, sample->thread, cpumode, chain[i]))
			return FAILURE;
		if (--left && has_link && i && chain[i - 1] == CONTEXT_USER &&
		    add_leaf_caller(resolver, sample, chain[i]))
			return FAILURE;
	}
	if (!cpumode)
		resolver->frames.len = 0;
	return 0;
}

/* Returns where the chain's user part starts, if the LBR stands in for it. */
static size_t lbr_start(const struct sample *sample)
{
	const struct record *record = sample->record;
	const struct shape *shape = &record->event->shape;

	if (record->type != RECORD_SAMPLE ||
	    !(shape->sample_type & HAS_BRANCH_STACK) ||
	    !(shape->branch_type & BRANCH_CALL_STACK))
		return 0;
	for (size_t i = 0; i < sample->depth; i++) {
		if (sample->chain[i] == CONTEXT_USER)
			return i + 1;
	}
	return 0;
}

static uint64_t branch_end(const struct record *record, size_t index,
			   const char *name)
{
	const struct scope body = record_scope(record);
	const struct scope branch =
		scope_enter(&body, SAMPLE_BRANCH_STACK, index);

	return scope_num(&branch, name);
}

/*
 * Each entry is a call that has not returned, and the newest comes first. If
 * the sample is in the kernel, its ip says nothing of the user's function.
 */
static int add_lbr(struct resolver *resolver, const struct sample *sample,
		   size_t start)
{
	const struct record *record = sample->record;
	const size_t count = record->body[SAMPLE_BRANCH_STACK].num;
	uint64_t leaf = 0;

	if ((record->misc & MISC_CPUMODE) == MISC_USER)
		leaf = record->body[SAMPLE_IP].num;
	if (!leaf && start < sample->depth)
		leaf = sample->chain[start];
	if (!leaf && count)
		leaf = branch_end(record, 0, "to");
	if (add_entries(resolver, sample, start) ||
	    (leaf && resolver_add(resolver, sample->thread, MISC_USER, leaf)))
		return FAILURE;
	for (size_t i = 0; i < count && i + 1 < max_stack(resolver); i++) {
		if (resolver_add(resolver, sample->thread, MISC_USER,
				 branch_end(record, i, "from")))
			return FAILURE;
	}
	return 0;
}

static int add_unwound(struct resolver *resolver, const struct sample *sample)
{
	const struct sink *addresses = &resolver->unwinder.addresses;

	if (sample->record->type != RECORD_SAMPLE ||
	    !event_can_unwind(sample->record->event))
		return 0;
	if (unwind_sample(&resolver->unwinder, resolver->machine, sample,
			  max_stack(resolver)))
		return FAILURE;
	for (size_t at = 0; at < addresses->len; at += sizeof(uint64_t)) {
		uint64_t address;

		memcpy(&address, addresses->data + at, sizeof(address));
		if (resolver_add(resolver, sample->thread, MISC_USER, address))
			return FAILURE;
	}
	return 0;
}

static struct stack stack_of(const struct resolver *resolver)
{
	return (struct stack){
		.frames = (const void *)resolver->frames.data,
		.depth = resolver->frames.len / sizeof(struct frame),
	};
}

int resolve_chain(struct resolver *resolver, const struct sample *sample,
		  struct stack *stack)
{
	const size_t start = lbr_start(sample);
	int result;

	resolver->frames.len = 0;
	if (start)
		result = add_lbr(resolver, sample, start);
	else
		result = add_entries(resolver, sample, sample->depth);
	if (result || add_unwound(resolver, sample))
		return FAILURE;
	*stack = stack_of(resolver);
	return 0;
}

int resolve_sample(struct resolver *resolver, const struct sample *sample,
		   struct stack *stack)
{
	const struct record *record = sample->record;
	struct sample whole = *sample;
	struct frame frame;

	whole.depth -= sample->ends_in_cookie;
	whole.ends_in_cookie = false;
	if (resolve_chain(resolver, &whole, stack))
		return FAILURE;
	if (stack->depth || !(record->event->shape.sample_type & HAS_IP))
		return 0;
	if (resolve_address(resolver, sample->thread,
			    record->misc & MISC_CPUMODE,
			    record->body[SAMPLE_IP].num, &frame))
		return FAILURE;
	sink_bytes(&resolver->frames, &frame, sizeof(frame));
	*stack = stack_of(resolver);
	return sink_flush(&resolver->frames, resolver->machine->dsos.diag);
}
