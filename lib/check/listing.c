/* A file's findings as text: a few of each name, and on request their bytes. */
#include <inttypes.h>

#include "base/text.h"
#include "check/check.h"

/* Of one name, and with their bytes. */
#define MOST_SHOWN 10
#define MOST_ANNOTATED 32

struct listing {
	struct sink *out;
	struct arena arena;
	/* From a name's hash to its count. */
	struct table counts;
	uint64_t hidden;
	bool out_of_memory;
	/* With -v: the messages, held back until their bytes are known. */
	bool verbose;

	const char *messages[MOST_ANNOTATED];
	struct annotation annotations[MOST_ANNOTATED];
	size_t count;
};

static bool shown_enough(struct listing *listing, const char *name)
{
	uint64_t *count = table_number(&listing->counts, hash_text(name),
				       &listing->arena);

	listing->out_of_memory |= !count;
	return count && ++*count > MOST_SHOWN;
}

static void list_finding(void *context, const struct finding *finding)
{
	struct listing *listing = context;
	const char *copy;

	if (finding->name && shown_enough(listing, finding->name)) {
		listing->hidden++;
		return;
	}
	if (!listing->verbose || listing->count == MOST_ANNOTATED) {
		sink_printf(listing->out, "%s\n", finding->message);
		return;
	}
	copy = arena_strdup(&listing->arena, finding->message);
	if (!copy) {
		listing->out_of_memory = true;
		return;
	}
	listing->messages[listing->count] = copy;
	listing->annotations[listing->count++].offset = finding->place.offset;
}

static int list_annotated(struct listing *listing,
			  const struct recording *recording, struct diag *diag)
{
	int result = 0;

	if (recording->fd >= 0)
		result = annotate(recording, listing->annotations,
				  listing->count, diag);
	for (size_t i = 0; i < listing->count; i++) {
		sink_printf(listing->out, "%s\n%s", listing->messages[i],
			    sink_string(&listing->annotations[i].text));
		listing->out_of_memory |= listing->annotations[i].text.error;
		sink_release(&listing->annotations[i].text);
	}
	return result;
}

int check_path(const char *path, const struct check_options *options,
	       struct sink *out, struct diag *diag)
{
	struct listing listing = { .out = out, .verbose = options->verbose };
	struct recording recording = {
		.fd = -1, .options.all_timed = options->all_timed
	};
	const struct diag before = *diag;
	struct reader reader;
	int result;

	if (options->verbose && recording_open(&recording, path, diag))
		return FAILURE;
	diag->listen = list_finding;
	diag->listener = &listing;
	if (options->verbose)
		result = recording_read(&recording, &reader, diag);
	else
		result = reader_open(&reader, path, &recording.options, diag);
	if (!result)
		result = check_reader(&reader);
	reader_close(&reader);
	diag->listen = before.listen;
	diag->listener = before.listener;
	if (listing.count && list_annotated(&listing, &recording, diag))
		result = FAILURE;
	if (listing.hidden)
		sink_printf(out,
			    "and %" PRIu64 " more findings with these names\n",
			    listing.hidden);
	recording_close(&recording);
	table_release(&listing.counts);
	arena_release(&listing.arena);
	if (listing.out_of_memory)
		return fail_memory(diag);
	return result == FAILURE ? FAILURE : 0;
}
