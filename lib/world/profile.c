#include "world/profile.h"

#include <inttypes.h>
#include <stdlib.h>

void profile_add_name(struct sink *stack, const char *name)
{
	/* A name can add neither a frame nor a line. */
	for (; *name; name++) {
		if (*name == ';')
			sink_char(stack, ':');
		else if (*name == '\r' || *name == '\n')
			sink_char(stack, ' ');
		else
			sink_char(stack, *name);
	}
}

void profile_add_frame(struct sink *stack, const char *name)
{
	sink_char(stack, ';');
	profile_add_name(stack, name);
}

int profile_add(struct profile *profile, struct sink *stack, uint64_t weight,
		struct diag *diag)
{
	const char *text = sink_string(stack);
	size_t position = names_find(&profile->stacks, text);

	if (stack->error)
		return fail_memory(diag);
	if (position == NO_POSITION) {
		position = profile->count;
		text = arena_strdup(&profile->arena, text);
		profile->lines = arena_grow(&profile->arena, profile->lines,
					    position, sizeof(*profile->lines));
		if (!text || !profile->lines ||
		    !names_add(&profile->stacks, text, position))
			return fail_memory(diag);
		profile->lines[profile->count++] =
			(struct profile_line){ .stack = text };
	}
	profile->lines[position].weight += weight;
	profile->lines[position].samples++;
	return 0;
}

int profile_mark_frame(struct profile *profile, struct names *set,
		       struct sink *stack, struct diag *diag)
{
	const char *name = strrchr(sink_string(stack), ';');

	if (!name)
		return fail_memory(diag);
	if (names_find(set, name + 1) != NO_POSITION)
		return 0;
	name = arena_strdup(&profile->arena, name + 1);
	return name && names_add(set, name, 0) ? 0 : fail_memory(diag);
}

void profile_weigh_by_samples(struct profile *profile)
{
	for (size_t i = 0; i < profile->count; i++)
		profile->lines[i].weight = profile->lines[i].samples;
}

static int compare_lines(const void *left, const void *right)
{
	const struct profile_line *a = left, *b = right;

	return strcmp(a->stack, b->stack);
}

void profile_print(struct profile *profile, struct sink *out)
{
	if (profile->count)
		qsort(profile->lines, profile->count, sizeof(*profile->lines),
		      compare_lines);
	for (size_t i = 0; i < profile->count; i++)
		sink_printf(out, "%s %" PRIu64 "\n", profile->lines[i].stack,
			    profile->lines[i].weight);
}

void profile_release(struct profile *profile)
{
	names_release(&profile->stacks);
	names_release(&profile->kernel);
	names_release(&profile->inlined);
	arena_release(&profile->arena);
}
