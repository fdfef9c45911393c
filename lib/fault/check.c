#include "fault/check.h"

#include <inttypes.h>

#include "base/text.h"
#include "machine/replay.h"

/* Of one name, and with their bytes. */
#define MOST_SHOWN 10
#define MOST_ANNOTATED 32

struct oddities {
	bool unmapped_sample;
	bool unknown_exit;
};

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct oddities *seen = replay->context;
	const struct record *record = sample->record;
	const uint16_t cpumode = record->misc & MISC_CPUMODE;
	const uint64_t ip = record->body[SAMPLE_IP].num,
		       needed = HAS_IP | HAS_TID;
	struct place place;

	if (seen->unmapped_sample ||
	    (record->event->shape.sample_type & needed) != needed ||
	    (cpumode != MISC_USER && cpumode != MISC_KERNEL) ||
	    machine_locate(&replay->machine, sample->thread, cpumode, ip).map)
		return 0;
	seen->unmapped_sample = true;
	place = reader_place(replay->delivery.reader, record, "ip", 0);
	diag_report(replay->delivery.reader->diag, SEVERITY_WARNING,
		    "sample-outside-maps", &place,
		    "found 0x%" PRIx64
		    ", expected an address in a map of %s (this is the first)",
		    ip, cpumode == MISC_USER ? "its process" : "the kernel");
	return 0;
}

static int on_record(struct replay *replay, const struct record *record)
{
	struct oddities *seen = replay->context;
	struct place place;

	if (record->type != RECORD_EXIT || seen->unknown_exit ||
	    table_find(&replay->machine.threads, record_num(record, "tid")))
		return 0;
	seen->unknown_exit = true;
	place = reader_place(replay->delivery.reader, record, "tid", 0);
	diag_report(
		replay->delivery.reader->diag, SEVERITY_WARNING,
		"exit-of-unknown-thread", &place,
		"found %" PRId32
		", expected a thread that an earlier record names (this is the first)",
		(int32_t)record_num(record, "tid"));
	return 0;
}

int check_reader(struct reader *reader)
{
	/* In an all-timed file an EXIT overtakes the records that name its
	 * thread. */
	const bool all_timed = reader->header.encoding.abi == ABI_ALL_TIMED;
	struct oddities seen = { .unknown_exit = all_timed };
	struct replay replay = {
		.delivery = { reader, ORDER_TIME, .keep_going = true,
			      .warn_late = true },

		.machine.keep_exited = all_timed,
		.on_sample = on_sample,
		.on_record = on_record,
		.context = &seen,
	};

	return replay_run(&replay);
}

struct listing {
	struct sink *out;
	struct arena arena;
	/* From a name's hash to its count. */
	struct table counts;
	uint64_t hidden;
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
	copy = listing->verbose && listing->count < MOST_ANNOTATED ?
		       arena_strdup(&listing->arena, finding->message) :
		       NULL;
	if (!copy) {
		sink_printf(listing->out, "%s\n", finding->message);
		return;
	}
	listing->messages[listing->count] = copy;
	listing->annotations[listing->count++].offset = finding->place.offset;
}

static int list_annotated(struct listing *listing, const struct source *source,
			  struct diag *diag)
{
	const int result = source->fd < 0 ?
				   0 :
				   annotate(source, listing->annotations,
					    listing->count, diag);

	for (size_t i = 0; i < listing->count; i++) {
		sink_printf(listing->out, "%s\n%s", listing->messages[i],
			    sink_string(&listing->annotations[i].text));
		sink_release(&listing->annotations[i].text);
	}
	return result;
}

int check_path(const char *path, const struct check_options *options,
	       struct sink *out, struct diag *diag)
{
	struct listing listing = { out, .verbose = options->verbose };
	struct source source = { .fd = -1,
				 .options.all_timed = options->all_timed };
	const struct diag before = *diag;
	struct reader reader;
	int result;

	if (options->verbose && source_open(&source, path, diag))
		return FAILURE;
	diag->listen = list_finding;
	diag->listener = &listing;
	result = options->verbose ?
			 source_read(&source, &reader, diag) :
			 reader_open(&reader, path, &source.options, diag);
	if (!result)
		result = check_reader(&reader);
	reader_close(&reader);
	diag->listen = before.listen;
	diag->listener = before.listener;
	if (listing.count && list_annotated(&listing, &source, diag))
		result = FAILURE;
	if (listing.hidden)
		sink_printf(out,
			    "and %" PRIu64 " more findings with these names\n",
			    listing.hidden);
	source_close(&source);
	table_release(&listing.counts);
	arena_release(&listing.arena);
	return result == FAILURE ? FAILURE : 0;
}
