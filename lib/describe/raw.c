/* A file of which nothing can be made, as a scenario of bytes. */
#include "describe/describe.h"
#include "describe/draft.h"
#include "describe/members.h"
#include "yaml/emit.h"

#define LINE_BYTES 32
#define CHUNK_BYTES (128 * LINE_BYTES)

struct raw {
	const char *name;
	struct describer describer;
	struct emitter emitter;
	struct sink *out;
	struct diag *diag;
};

static int emit_item(struct raw *raw, const struct node *item)
{
	if (!raw->describer.failed)
		emit_node(&raw->emitter, item, 1);
	return describer_reset(&raw->describer, raw->diag);
}

static int emit_contents(struct raw *raw, int fd)
{
	uint8_t chunk[CHUNK_BYTES];

	for (uint64_t offset = 0; !raw->out->error; offset += sizeof(chunk)) {
		const int64_t got =
			file_read_at(fd, chunk, sizeof(chunk), offset);

		if (got < 0)
			return fail_errno(raw->diag, raw->name);
		if (!got)
			break;
		for (size_t at = 0; at < (size_t)got; at += LINE_BYTES) {
			const struct value line = {
				.num = min_u64((size_t)got - at, LINE_BYTES),
				.bytes = chunk + at
			};
			struct node *item =
				describe_root(&raw->describer, NODE_MAP);

			describe_hex(&raw->describer, item, "bytes", &line);
			if (emit_item(raw, item))
				return FAILURE;
		}
		if (diag_check_interrupt(raw->diag))
			return FAILURE;
	}
	return 0;
}

static int emit_part(struct raw *raw, const char *path)
{
	struct node *item = describe_root(&raw->describer, NODE_MAP);
	int fd, result;

	if (describe_part(&raw->describer, item, path, raw->diag) ||
	    emit_item(raw, item))
		return FAILURE;
	fd = open_member(path, raw->diag);
	if (fd < 0)
		return FAILURE;
	result = emit_contents(raw, fd);
	file_close(&fd);
	return result;
}

static int emit_members(struct raw *raw, const struct members *members,
			const char *finding)
{
	const struct node named = { .kind = NODE_STRING,
				    .text = finding,
				    .key = "finding" };
	const struct node headless = { .kind = NODE_LITERAL,
				       .text = "false",
				       .key = "header" };
	int result;

	emitter_open(&raw->emitter, raw->out);
	if (*finding)
		emit_node(&raw->emitter, &named, 0);
	emit_node(&raw->emitter, &headless, 0);
	emit_list_start(&raw->emitter, "records");
	result = emit_contents(raw, members->fd);
	for (size_t i = 0; i < members->nr_parts && !result; i++)
		result = emit_part(raw, members->parts[i]);
	emit_list_end(&raw->emitter);
	return emitter_close(&raw->emitter, raw->diag) || result ? FAILURE : 0;
}

int draft_raw(const struct recording *recording, const char *finding,
	      struct sink *out, struct diag *diag)
{
	struct raw raw = { .name = recording->name, .out = out, .diag = diag };
	struct members members;
	int result = members_open(&members, recording, diag);

	if (!result)
		result = emit_members(&raw, &members, finding);
	members_close(&members);
	describer_release(&raw.describer);
	return result;
}
