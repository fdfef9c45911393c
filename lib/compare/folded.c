#include "compare/folded.h"

#include <inttypes.h>
#include <stdlib.h>

#include "compare/folded_stacks.h"

#define MOST_LINES_SHOWN 10

struct profiles {
	const struct folded_match *match;
	struct weighted_stacks expected, found;
	struct names functions;
	struct arena arena;
};

static const struct weighted_stack *find(const struct weighted_stacks *stacks,
					 const struct weighted_stack *stack)
{
	if (!stacks->count)
		return NULL;
	return bsearch(stack, stacks->list, stacks->count, sizeof(*stack),
		       stacks_compare);
}

/* Whether @others lack the stack, or give it less weight. */
static bool outweighs(const struct weighted_stack *stack,
		      const struct weighted_stacks *others)
{
	const struct weighted_stack *other = find(others, stack);

	return !other || other->weight < stack->weight;
}

static const struct weighted_stack *
first_absent(const struct weighted_stacks *stacks,
	     const struct weighted_stacks *others)
{
	for (size_t i = 0; i < stacks->count; i++) {
		if (!find(others, &stacks->list[i]))
			return &stacks->list[i];
	}
	return NULL;
}

/* Counts the frames that two stacks share at their two ends. */
static size_t shared_frames(const struct weighted_stack *a,
			    const struct weighted_stack *b)
{
	const size_t most = (size_t)min_u64(a->depth, b->depth);
	size_t outer = 0, inner = 0;

	while (outer < most && !strcmp(a->frames[outer], b->frames[outer]))
		outer++;
	while (outer + inner < most && !strcmp(a->frames[a->depth - 1 - inner],
					       b->frames[b->depth - 1 - inner]))
		inner++;
	return outer + inner;
}

/* The same weight is the best sign that two lines are of the same samples. */
static uint64_t likeness(const struct weighted_stack *a,
			 const struct weighted_stack *b)
{
	return (a->weight == b->weight ? BIT(63) : 0) +
	       4 * shared_frames(a, b) + (a->depth == b->depth ? 2 : 0) +
	       !strcmp(a->thread, b->thread);
}

/* Finds where in @others the weight of @stack, one of @own, has gone. */
static const struct weighted_stack *
find_counterpart(const struct weighted_stack *stack,
		 const struct weighted_stacks *own,
		 const struct weighted_stacks *others)
{
	const struct weighted_stack *best = NULL;
	uint64_t best_likeness = 0;

	for (size_t i = 0; i < others->count; i++) {
		const struct weighted_stack *other = &others->list[i];

		if (!outweighs(other, own) ||
		    (best && likeness(stack, other) <= best_likeness))
			continue;
		best = other;
		best_likeness = likeness(stack, other);
	}
	return best;
}

static size_t skip_inlined(const struct weighted_stack *stack, size_t at,
			   const struct names *inlined)
{
	while (at < stack->depth &&
	       names_find(inlined, stack->frames[at]) != NO_POSITION)
		at++;
	return at;
}

static bool same_but_for_inlined(const struct weighted_stack *a,
				 const struct weighted_stack *b,
				 const struct names *inlined)
{
	for (size_t i = 0, j = 0;; i++, j++) {
		i = skip_inlined(a, i, inlined);
		j = skip_inlined(b, j, inlined);
		if (i == a->depth || j == b->depth)
			return i == a->depth && j == b->depth;
		if (strcmp(a->frames[i], b->frames[j]) != 0)
			return false;
	}
}

/* The two stacks are as deep, and differ. */
static const char *name_symbol_change(const struct weighted_stack *expected,
				      const struct weighted_stack *found)
{
	size_t at = 0;

	while (!strcmp(expected->frames[at], found->frames[at]))
		at++;
	if (!strcmp(found->frames[at], UNKNOWN_FRAME))
		return "symbol.missing";
	if (!strcmp(expected->frames[at], UNKNOWN_FRAME))
		return "symbol.extra";
	return "symbol";
}

static const char *name_change(const struct weighted_stack *expected,
			       const struct weighted_stack *found,
			       const struct names *inlined)
{
	if (strcmp(expected->thread, found->thread) != 0)
		return "thread";
	if (same_but_for_inlined(expected, found, inlined))
		return "inlined";
	if (found->depth == expected->depth)
		return name_symbol_change(expected, found);
	return found->depth < expected->depth ? "stack.short" : "stack.long";
}

static const char *name_difference(const struct profiles *profiles)
{
	const struct weighted_stacks *expected = &profiles->expected,
				     *found = &profiles->found;
	const struct weighted_stack *lost = first_absent(expected, found),
				    *added = first_absent(found, expected);

	if (!lost && !added)
		return "weight";
	if (lost)
		added = find_counterpart(lost, expected, found);
	else
		lost = find_counterpart(added, found, expected);
	if (!added)
		return "samples.missing";
	if (!lost)
		return "samples.extra";
	return name_change(lost, added, profiles->match->inlined);
}

/* Shows the first lines that @others lack. Returns how many there are. */
static size_t show_changes(const struct weighted_stacks *stacks,
			   const struct weighted_stacks *others, char sign,
			   struct sink *why)
{
	size_t count = 0;

	for (size_t i = 0; i < stacks->count; i++) {
		const struct weighted_stack *stack = &stacks->list[i],
					    *other = find(others, stack);

		if ((other && other->weight == stack->weight) ||
		    ++count > MOST_LINES_SHOWN)
			continue;
		sink_char(why, sign);
		sink_escaped(why, stack->thread);
		for (size_t frame = 0; frame < stack->depth; frame++) {
			sink_char(why, ';');
			sink_escaped(why, stack->frames[frame]);
		}
		sink_printf(why, " %" PRIu64 "\n", stack->weight);
	}
	if (count > MOST_LINES_SHOWN)
		sink_printf(why, "%c... and %zu more\n", sign,
			    count - MOST_LINES_SHOWN);
	return count;
}

static int note_functions(struct profiles *profiles)
{
	for (size_t i = 0; i < profiles->expected.count; i++) {
		const struct weighted_stack *stack =
			&profiles->expected.list[i];

		for (size_t frame = 0; frame < stack->depth; frame++) {
			if (!names_add(&profiles->functions,
				       stack->frames[frame], 0))
				return fail_memory(profiles->match->diag);
		}
	}
	return 0;
}

/* Counts the reader's stacks that are expected, and their known first frames. */
static size_t count_hits(const struct profiles *profiles,
			 const struct weighted_stacks *found)
{
	size_t count = 0;

	for (size_t i = 0; i < found->count; i++) {
		const struct weighted_stack *stack = &found->list[i];

		if (find(&profiles->expected, stack))
			count += 2;
		else if (stack->depth &&
			 names_find(&profiles->functions, stack->frames[0]) !=
				 NO_POSITION)
			count++;
	}
	return count;
}

/* Reads @text as lines without a thread, and keeps that if it fits better. */
static int try_without_threads(struct profiles *profiles, char *text)
{
	const struct folded_match *match = profiles->match;
	struct weighted_stacks bare = { 0 };

	if (stacks_parse(&bare, text, &profiles->arena, match->diag))
		return FAILURE;
	stacks_without_threads(&bare);
	stacks_normalize(&bare, match, &profiles->functions);
	if (count_hits(profiles, &bare) >
	    count_hits(profiles, &profiles->found))
		profiles->found = bare;
	return 0;
}

static int compare(struct profiles *profiles)
{
	const struct folded_match *match = profiles->match;
	struct weighted_stacks *expected = &profiles->expected,
			       *found = &profiles->found;
	char *copy = arena_strdup(&profiles->arena, match->found);
	size_t changes;

	if (!copy)
		return fail_memory(match->diag);

	if (stacks_parse(expected, match->expected, &profiles->arena,
			 match->diag) ||
	    stacks_parse(found, match->found, &profiles->arena, match->diag) ||
	    note_functions(profiles))
		return FAILURE;
	if (found->bad_line) {
		field_set(match->field, FIELD_OUTPUT, "");
		sink_text(match->why, "its line does not end in a weight:\n+");
		sink_escaped(match->why, found->bad_line);
		sink_char(match->why, '\n');
		return 0;
	}
	stacks_normalize(expected, match, &profiles->functions);
	stacks_normalize(found, match, &profiles->functions);
	if (match->ignores[IGNORE_THREAD] &&
	    try_without_threads(profiles, copy))
		return FAILURE;
	changes = show_changes(expected, found, '-', match->why);
	changes += show_changes(found, expected, '+', match->why);
	if (changes)
		field_set(match->field, name_difference(profiles), "");
	return !changes;
}

bool folded_is_profile(const char *text)
{
	while (*text) {
		const size_t len = strcspn(text, "\n");
		const char *space = memrchr(text, ' ', len);

		if (!space || space + 1 == text + len ||
		    space + 1 + strspn(space + 1, "0123456789") != text + len)
			return false;
		text += len + (text[len] == '\n');
	}
	return true;
}

int folded_profiles_match(const struct folded_match *match)
{
	struct profiles profiles = { .match = match };
	const int result = compare(&profiles);

	names_release(&profiles.functions);
	arena_release(&profiles.arena);
	return result;
}
