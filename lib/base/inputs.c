#include "base/inputs.h"

static uint64_t key_of(const struct stat *status)
{
	return mix64(status->st_dev) + status->st_ino;
}

static void note(struct inputs *inputs, const struct stat *status,
		 const char *name)
{
	char *copy;

	/* A file without a name will leave its inode to another. */
	if (inputs->sealed || !S_ISREG(status->st_mode) || !status->st_nlink ||
	    table_find(&inputs->names, key_of(status)))
		return;
	copy = arena_strdup(&inputs->arena, name);
	if (!copy || !table_put(&inputs->names, key_of(status), copy))
		inputs->incomplete = true;
}

void inputs_note_fd(struct diag *diag, int fd, const char *name)
{
	struct stat status;

	if (diag->inputs && !fstat(fd, &status))
		note(diag->inputs, &status, name);
}

void inputs_note_path(struct diag *diag, const char *path)
{
	struct stat status;

	if (diag->inputs && !stat(path, &status))
		note(diag->inputs, &status, path);
}

int inputs_protect(struct diag *diag, const struct stat *status,
		   const char *output)
{
	const char *input;

	if (!diag->inputs)
		return 0;
	if (diag->inputs->incomplete)
		return fail_memory(diag);
	input = table_find(&diag->inputs->names, key_of(status));
	if (!input)
		return 0;
	return fail(
		diag,
		"writing %s would replace %s, which this run reads; give another name",
		output, input);
}

void inputs_release(struct inputs *inputs)
{
	table_release(&inputs->names);
	arena_release(&inputs->arena);
}
