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

int is_well_formed(int fd, char fault[MESSAGE_BYTES], struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct reader reader;
	int result = reader_open_fd(&reader, fd, "the result", NULL, &quiet);

	if (!result)
		result = reader_skip_to_end(&reader);
	reader_close(&reader);
	if (fault)
		memcpy(fault, quiet.first_fault, sizeof(quiet.first_fault));
	return result == FAILURE ? diag_adopt(diag, &quiet, result) :
				   !quiet.faults;
}
