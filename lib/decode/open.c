/* Opening a file, a stream or a directory for reading. */
#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/inputs.h"
#include "base/text.h"
#include "decode/gzip.h"
#include "decode/internal.h"
#include "layout/limits.h"
#include "model/container.h"

struct decoder reader_decoder(struct reader *reader, const uint8_t *bytes,
			      size_t len, uint64_t offset)
{
	return (struct decoder){
		.cursor = { .bytes = bytes,
			    .end = len,
			    .big = reader->header.encoding.endian },
		.encoding = &reader->header.encoding,
		.arena = &reader->header.arena,
		.diag = reader->diag,
		.place = { .file = reader->input.name, .offset = offset },
		.observer = reader->part ? NULL : reader->options.observer,
	};
}

static void init(struct reader *reader, const char *name,
		 const struct read_options *options, struct diag *diag)
{
	memset(reader, 0, sizeof(*reader));
	reader->header.encoding = encoding_default();
	reader->diag = diag;
	reader->name = name;
	reader->input.fd = -1;

	if (options)
		reader->options = *options;
	reader->header.old_names = reader->options.old_names;
}

static int start(struct reader *reader, int fd)
{
	int result;
	if (fd < 0)
		return fail_errno(reader->diag, reader->name);
	if (input_open(&reader->input, fd, reader->name, reader->diag))
		return FAILURE;
	reader->callchain = malloc(RECORD_MAX_BYTES);
	if (!reader->callchain)
		return fail_memory(reader->diag);
	result = reader->nr_parts ? 0 :
				    unpack_input(&reader->input, reader->diag);
	if (!result)
		result = read_file_header(reader);
	if (result)
		return result;
	header_share_counters(&reader->header);
	return 0;
}

static int is_part(const struct dirent *entry)
{
	return has_prefix(entry->d_name, PART_PREFIX);
}

static int add_part(struct reader *reader, const char *directory,
		    const char *name)
{
	struct arena *arena = &reader->header.arena;
	const char *path = arena_printf(arena, "%s/%s", directory, name);
	struct stat status;

	/* perf passes over a folder among the parts too. */
	if (path && reader->nr_parts && !stat(path, &status) &&
	    S_ISDIR(status.st_mode))
		return 0;
	if (reader->nr_parts == LIMIT_PARTS)
		return fail(reader->diag,
			    "%s: more than %d files, which is the limit",
			    directory, LIMIT_PARTS);
	reader->parts = arena_grow(arena, reader->parts, reader->nr_parts,
				   sizeof(path));
	if (!path || !reader->parts)
		return fail_memory(reader->diag);
	reader->parts[reader->nr_parts++] = path;
	inputs_note_path(reader->diag, path);
	return 0;
}

static int open_directory(struct reader *reader, const char *path)
{
	struct dirent **entries;
	int result, count;

	if (add_part(reader, path, MAIN_FILE_NAME))
		return FAILURE;
	reader->name = reader->parts[0];
	result = start(reader,
		       open(reader->name, O_RDONLY | O_CLOEXEC | O_NONBLOCK));
	/*
	 * perf record --kcore makes a directory too, with all data in one file.
	 */
	if (result || !header_has(&reader->header, FEATURE_DIR_FORMAT))
		return result;
	count = scandir(path, &entries, is_part, versionsort);
	if (count < 0)
		return fail_errno(reader->diag, path);
	for (int i = 0; i < count; i++) {
		if (!result)
			result = add_part(reader, path, entries[i]->d_name);
		free(entries[i]);
	}
	free(entries);
	return result;
}

int reader_open(struct reader *reader, const char *path,
		const struct read_options *options, struct diag *diag)
{
	struct stat status;

	init(reader, path, options, diag);
	if (!strcmp(path, "-")) {
		reader->name = "standard input";
		return start(reader, fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
	}
	if (!stat(path, &status) && S_ISDIR(status.st_mode))
		return open_directory(reader, path);
	return start(reader, open(path, O_RDONLY | O_CLOEXEC));
}

int reader_open_fd(struct reader *reader, int fd, const char *name,
		   const struct read_options *options, struct diag *diag)
{
	init(reader, name, options, diag);
	return start(reader, fcntl(fd, F_DUPFD_CLOEXEC, 0));
}

void reader_close(struct reader *reader)
{
	input_close(&reader->input);

	inflater_release(&reader->inflater);
	free(reader->callchain);
	sink_release(&reader->payload);
	table_release(&reader->tracepoints);
	table_release(&reader->reported);
	recorder_state_release(&reader->recorder);
	arena_release(&reader->arena);
	header_release(&reader->header);
}
