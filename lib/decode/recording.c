#include "decode/recording.h"

#include <sys/stat.h>

#include "decode/gzip.h"

int recording_open(struct recording *recording, const char *path,
		   struct diag *diag)
{
	const bool is_stdin = !strcmp(path, "-");
	struct stat status;

	recording->name = is_stdin ? "standard input" : path;
	recording->fd = -1;
	if (!is_stdin && !stat(path, &status) && S_ISDIR(status.st_mode))
		return 0;
	recording->fd = file_open_seekable(path, diag);
	if (recording->fd < 0)
		return FAILURE;
	if (!unpack_file(&recording->fd, recording->name, diag))
		return 0;
	recording_close(recording);
	return FAILURE;
}

void recording_close(struct recording *recording)
{
	file_close(&recording->fd);
}

int recording_read(const struct recording *recording, struct reader *reader,
		   struct diag *diag)
{
	if (recording->fd < 0)
		return reader_open(reader, recording->name, &recording->options,
				   diag);
	return reader_open_fd(reader, recording->fd, recording->name,
			      &recording->options, diag);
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
