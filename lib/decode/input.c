#include "decode/input.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/inputs.h"

/* Small enough to stay in the processor's cache. */
#define WINDOW_BYTES (192 * KIB)

int input_open(struct input *input, int fd, const char *name, struct diag *diag)
{
	struct stat status;

	*input = (struct input){
		.fd = fd, .name = name, .size = UINT64_MAX, .limit = UINT64_MAX
	};
	if (fstat(fd, &status))
		return fail_errno(diag, name);
	inputs_note_fd(diag, fd, name);
	if (S_ISREG(status.st_mode))
		input->size = (uint64_t)status.st_size;
	input->window = malloc(WINDOW_BYTES);
	return input->window ? 0 : fail_memory(diag);
}

void input_close(struct input *input)
{
	file_close(&input->fd);
	free(input->window);
	input->window = NULL;
}

int input_make_seekable(struct input *input, struct diag *diag)
{
	struct sink copy;
	int result, fd;

	if (input->size != UINT64_MAX)
		return 0;
	fd = scratch_file(diag);
	if (fd < 0)
		return FAILURE;
	copy = sink_to_fd(fd, "temporary file");
	sink_bytes(&copy, input_bytes(input), input_available(input));
	result = file_drain(input->fd, input->name, &copy, diag);
	close(input->fd);
	input->fd = fd;
	input->size = sink_offset(&copy);
	sink_release(&copy);
	return result;
}

void input_seek(struct input *input, uint64_t offset, uint64_t limit)
{
	input->start = 0;
	input->end = 0;
	input->offset = offset;
	input->limit = limit;
}

int input_read_at(const struct input *input, void *bytes, size_t len,
		  uint64_t offset, struct diag *diag)
{
	const int64_t got = file_read_at(input->fd, bytes, len, offset);

	if (got < 0)
		return fail_errno(diag, input->name);
	if ((size_t)got < len)
		return fail(diag, "%s: the file shrank while it was read",
			    input->name);
	return 0;
}

int input_refill(struct input *input, size_t len, struct diag *diag)
{
	const uint64_t stop = min_u64(input->limit, input->size);

	if (diag_check_interrupt(diag))
		return FAILURE;
	input->end = input_available(input);
	memmove(input->window, input->window + input->start, input->end);
	input->start = 0;
	while (input->end < len && input->offset + input->end < stop) {
		const uint64_t at = input->offset + input->end;
		uint8_t *to = input->window + input->end;
		ssize_t got =
			(ssize_t)min_u64(WINDOW_BYTES - input->end, stop - at);

		if (input->size == UINT64_MAX)
			got = read(input->fd, to, (size_t)got);
		else if (input_read_at(input, to, (size_t)got, at, diag))
			return FAILURE;
		if (got < 0)
			return fail_errno(diag, input->name);
		if (!got) {
			input->limit = at;
			break;
		}
		input->end += (size_t)got;
	}
	return 0;
}
