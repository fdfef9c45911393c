/* The folded format: one line for each stack, with the sum of its periods. */
#include <stdlib.h>

#include "base/digits.h"
#include "base/text.h"
#include "print/print.h"

struct folded_stack {
	/* Another stack with the same hash. */
	struct folded_stack *same_hash;
	uint64_t weight;
	const char *comm;
	size_t depth;
	/* Innermost first; NULL for one that is not known. */
	const char *functions[];
};

struct folded_line {
	const char *text;
	uint64_t weight;
};

struct profile {
	struct printer *printer;
	/* From a hash to its stacks. */
	struct table stacks;
	size_t count;
	struct arena arena;
};

/* Equal names are one pointer, so no function's text is read. */
static uint64_t hash_stack(const char *comm, const struct stack *stack)
{
	uint64_t hash = (uintptr_t)comm;

	for (size_t i = 0; i < stack->depth; i++)
		hash = hash_bits(hash, 64) + (hash >> 32) +
		       (uintptr_t)stack->frames[i].function;
	return hash;
}

static bool is_same(const struct folded_stack *known, const char *comm,
		    const struct stack *stack)
{
	if (known->comm != comm || known->depth != stack->depth)
		return false;
	for (size_t i = 0; i < stack->depth; i++) {
		if (known->functions[i] != stack->frames[i].function)
			return false;
	}
	return true;
}

/* Returns NULL when memory runs out. */
static struct folded_stack *find_or_add(struct profile *profile,
					const char *comm,
					const struct stack *stack)
{
	const uint64_t hash = hash_stack(comm, stack);
	struct folded_stack *first = table_find(&profile->stacks, hash), *known;

	for (known = first; known; known = known->same_hash) {
		if (is_same(known, comm, stack))
			return known;
	}
	known = arena_alloc(&profile->arena, 1,
			    sizeof(*known) + stack->depth * sizeof(char *));
	if (!known || !table_put(&profile->stacks, hash, known))
		return NULL;
	known->same_hash = first;
	known->comm = comm;
	known->depth = stack->depth;
	for (size_t i = 0; i < stack->depth; i++)
		known->functions[i] = stack->frames[i].function;
	profile->count++;
	return known;
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct profile *profile = replay->context;
	struct folded_stack *known = NULL;
	struct stack stack;
	struct comm *comm = sample->thread->comm;

	if (sample_is_of_guest(sample))
		return 0;
	if (resolve_sample(&replay->resolver, sample, &stack))
		return FAILURE;
	if (!comm->kept)
		comm->kept =
			speller_keep(&replay->machine.dsos.speller, comm->text);
	if (comm->kept)
		known = find_or_add(profile, comm->kept, &stack);
	if (!known)
		return fail_memory(profile->printer->diag);
	known->weight = add_capped(known->weight, sample->period);
	return 0;
}

/* A name can add neither a frame nor a line. */
static void spell_name(struct sink *text, const char *name)
{
	for (const char *rest = name ? name : "[unknown]"; *rest;) {
		const size_t len = strcspn(rest, ";\n\r");

		sink_bytes(text, rest, len);
		rest += len;
		if (*rest)
			sink_char(text, *rest++ == ';' ? ':' : ' ');
	}
}

static const char *spell_stack(struct profile *profile, struct sink *text,
			       const struct folded_stack *stack)
{
	text->len = 0;
	spell_name(text, stack->comm);
	for (size_t i = stack->depth; i--;) {
		sink_char(text, ';');
		spell_name(text, stack->functions[i]);
	}
	sink_string(text);
	if (text->error)
		return NULL;
	return arena_copy(&profile->arena, text->data, text->len);
}

static int spell_lines(struct profile *profile, struct folded_line *lines)
{
	struct diag *diag = profile->printer->diag;
	struct sink text = { 0 };
	int result = 0;

	for (size_t i = 0; i < profile->stacks.capacity; i++) {
		for (const struct folded_stack *stack =
			     profile->stacks.slots[i].value;
		     stack && !result; stack = stack->same_hash, lines++) {
			lines->text = spell_stack(profile, &text, stack);
			lines->weight = stack->weight;
			result = lines->text ? diag_check_interrupt(diag) :
					       fail_memory(diag);
		}
	}
	sink_release(&text);
	return result;
}

static int compare_lines(const void *left, const void *right)
{
	const struct folded_line *a = left, *b = right;

	return strcmp(a->text, b->text);
}

/* Stacks that are spelt alike make one line. */
static int print_lines(struct printer *printer, const struct folded_line *lines,
		       size_t count)
{
	uint64_t weight = 0;

	for (size_t i = 0; i < count; i++) {
		weight = add_capped(weight, lines[i].weight);
		if (i + 1 < count && !compare_lines(&lines[i], &lines[i + 1]))
			continue;
		sink_name(printer->out, lines[i].text, 0);
		sink_char(printer->out, ' ');
		sink_decimal(printer->out, weight, 0);
		sink_char(printer->out, '\n');
		weight = 0;
		if (printer_status(printer) ||
		    diag_check_interrupt(printer->diag))
			return FAILURE;
	}
	return 0;
}

static int report(struct replay *replay)
{
	struct profile *profile = replay->context;
	struct folded_line *lines = arena_alloc(
		&profile->arena, profile->count + 1, sizeof(*lines));

	if (!lines)
		return fail_memory(profile->printer->diag);
	if (spell_lines(profile, lines))
		return FAILURE;
	qsort(lines, profile->count, sizeof(*lines), compare_lines);
	return print_lines(profile->printer, lines, profile->count);
}

int print_folded(struct printer *printer)
{
	struct profile profile = { .printer = printer };
	struct replay replay =
		replay_as_perf(printer->reader, printer->options);
	int result;

	replay.on_sample = on_sample;
	replay.on_end = report;
	replay.context = &profile;
	result = replay_run(&replay);
	table_release(&profile.stacks);
	arena_release(&profile.arena);
	return result;
}
