#include "compare/folded_stacks.h"

#include <stdlib.h>

#include "base/text.h"

/* Cuts the weight off the line. Returns false if it has none. */
static bool take_weight(char *line, uint64_t *weight)
{
	char *space = strrchr(line, ' ');

	if (!space || space[1 + strspn(space + 1, "0123456789")] ||
	    !parse_unsigned(space + 1, weight))
		return false;
	*space = '\0';
	return true;
}

static bool split_names(struct weighted_stack *stack, char *line,
			struct arena *arena)
{
	const char **names;

	for (const char *at = line; *at; at++)
		stack->depth += *at == ';';
	names = arena_alloc(arena, stack->depth + 1, sizeof(*names));
	if (!names)
		return false;
	for (size_t i = 0; i <= stack->depth; i++)
		names[i] = strsep(&line, ";");
	stack->thread = names[0];
	stack->frames = names + 1;
	return true;
}

int stacks_parse(struct weighted_stacks *stacks, char *text,
		 struct arena *arena, struct diag *diag)
{
	if (has_prefix(text, UTF8_BOM))
		text += strlen(UTF8_BOM);
	for (char *line; (line = strsep(&text, "\n"));) {
		struct weighted_stack stack = { 0 };
		size_t len = strlen(line);

		while (len && strchr(" \t\r", line[len - 1]))
			line[--len] = '\0';
		if (!len)
			continue;
		if (!take_weight(line, &stack.weight)) {
			stacks->bad_line = line;
			return 0;
		}
		stacks->list = arena_grow(arena, stacks->list, stacks->count,
					  sizeof(stack));
		if (!stacks->list || !split_names(&stack, line, arena))
			return fail_memory(diag);
		stacks->list[stacks->count++] = stack;
	}
	return 0;
}

void stacks_without_threads(struct weighted_stacks *stacks)
{
	for (size_t i = 0; i < stacks->count; i++) {
		stacks->list[i].frames--;
		stacks->list[i].depth++;
	}
}

static bool is_among(const struct names *names, const char *name)
{
	return names_find(names, name) != NO_POSITION;
}

static bool is_hex(const char *text)
{
	return *text && !text[strspn(text, "0123456789abcdefABCDEF")];
}

/* "libz.so+0x10" names no function, but "main+0x10" does. */
static bool is_place_in_file(const char *name, const struct names *functions)
{
	const char *plus = strrchr(name, '+');
	char before[256] = "";

	if (!plus || !has_prefix(plus, "+0x") || !is_hex(plus + 3))
		return false;
	memcpy(before, name,
	       min_u64((size_t)(plus - name), sizeof(before) - 1));
	return !strcmp(before, UNKNOWN_FRAME) || !is_among(functions, before);
}

static bool means_unknown(const char *name, const struct names *functions)
{
	/* A function may be called "add". */
	if (is_among(functions, name))
		return false;
	return !*name || is_hex(has_prefix(name, "0x") ? name + 2 : name) ||
	       is_place_in_file(name, functions);
}

static void normalize(struct weighted_stack *stack,
		      const struct folded_match *match,
		      const struct names *functions)
{
	const char **frames = stack->frames;
	size_t depth = 0;

	for (size_t i = 0; i < stack->depth; i++) {
		if (means_unknown(frames[i], functions))
			frames[depth++] = UNKNOWN_FRAME;
		else if (!match->ignores[IGNORE_INLINED] ||
			 !is_among(match->inlined, frames[i]))
			frames[depth++] = frames[i];
	}
	/* A reader without the kernel's names may still show its frames. */
	while (match->ignores[IGNORE_KERNEL] && match->kernel->table.count &&
	       depth &&
	       (!strcmp(frames[depth - 1], UNKNOWN_FRAME) ||
		is_among(match->kernel, frames[depth - 1])))
		depth--;
	stack->depth = depth;
	if (match->ignores[IGNORE_THREAD])
		stack->thread = "*";
}

int stacks_compare(const void *left, const void *right)
{
	const struct weighted_stack *a = left, *b = right;
	int order = strcmp(a->thread, b->thread);

	for (size_t i = 0; !order && i < a->depth && i < b->depth; i++)
		order = strcmp(a->frames[i], b->frames[i]);
	return order ? order : (a->depth > b->depth) - (a->depth < b->depth);
}

void stacks_normalize(struct weighted_stacks *stacks,
		      const struct folded_match *match,
		      const struct names *functions)
{
	struct weighted_stack *list = stacks->list;
	size_t kept = 0;

	for (size_t i = 0; i < stacks->count; i++)
		normalize(&list[i], match, functions);
	if (stacks->count)
		qsort(list, stacks->count, sizeof(*list), stacks_compare);
	for (size_t i = 0; i < stacks->count; i++) {
		/* Nothing is left of a sample in a kernel thread. */
		if (!list[i].depth && match->ignores[IGNORE_KERNEL])
			continue;
		if (kept && !stacks_compare(&list[kept - 1], &list[i]))
			list[kept - 1].weight +=
				min_u64(list[i].weight,
					UINT64_MAX - list[kept - 1].weight);
		else
			list[kept++] = list[i];
		if (match->ignores[IGNORE_WEIGHT])
			list[kept - 1].weight = 1;
	}
	stacks->count = kept;
}
