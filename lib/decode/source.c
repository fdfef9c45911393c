#include "decode/source.h"

#include <sys/stat.h>

int source_open(struct source *source, const char *path, struct diag *diag)
{
	const bool is_stdin = !strcmp(path, "-");
	struct stat status;

	source->name = is_stdin ? "standard input" : path;
	source->fd = -1;
	if (!is_stdin && !stat(path, &status) && S_ISDIR(status.st_mode))
		return 0;
	source->fd = file_open_seekable(path, diag);
	return source->fd < 0 ? FAILURE : 0;
}

void source_close(struct source *source)
{
	file_close(&source->fd);
}

int source_read(const struct source *source, struct reader *reader,
		struct diag *diag)
{
	if (source->fd < 0)
		return reader_open(reader, source->name, &source->options,
				   diag);
	return reader_open_fd(reader, source->fd, source->name,
			      &source->options, diag);
}
