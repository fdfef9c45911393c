#include "rewrite/rewrite.h"

#include <inttypes.h>

#include "rewrite/convert.h"
#include "rewrite/derive.h"

struct job {
	const struct rewrite *rewrite;
	struct diag *diag;
	struct derivation derivation;
	struct conversion conversion;
	/* Nothing moves: carriers, blocks and sections stay as they are. */
	bool in_place;
	/* One reads the records; the other's header is changed and written. */
	struct reader input, output;
	/* The output's events by their numbers in the input. */
	struct event **events;
	size_t nr_events;
	struct writer writer;
	uint64_t kept, dropped_records, dropped_bytes;
};

int rewrite_target(const struct rewrite *rewrite, struct encoding *encoding,
		   bool *is_directory, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct reader reader;
	const int result = recording_read(rewrite->recording, &reader, &quiet);

	*encoding = encoding_with(reader.header.encoding, &rewrite->choice);
	*is_directory = reader.nr_parts > 1 && !encoding->pipe;
	reader_close(&reader);
	return result == FAILURE ? diag_adopt(diag, &quiet, result) : 0;
}

static int prepare_header(struct job *job)
{
	const struct rewrite *rewrite = job->rewrite;
	const struct edit *edit = rewrite->edit;
	struct conversion *conversion = &job->conversion;
	struct header *header = &job->output.header;

	conversion->from = job->derivation.encoding;
	conversion->to = encoding_with(conversion->from, &rewrite->choice);
	job->in_place = encoding_equal(&conversion->from, &conversion->to) &&
			!rewrite->repair && (!edit || edit->keeps_carriers) &&
			!job->output.nr_parts == !job->writer.to.directory;
	if (job->in_place ? derivation_apply(&job->derivation, &job->output) ||
				    reader_keep_layout(&job->output) :
			    reader_skip_to_end(&job->output) ||
				    convert_header(conversion, header))
		return FAILURE;
	if (!header->nr_events && !conversion->to.pipe)
		return fail(job->diag,
			    "%s has no event, and only a pipe can do without",
			    rewrite->recording->name);
	if (!job->in_place && !header_has(header, FEATURE_AUXTRACE) &&
	    job->derivation.has_auxtrace)
		header_derive_feature(header, FEATURE_AUXTRACE);
	job->nr_events = header->nr_events;
	job->events = arena_copy(&header->arena, header->events,
				 header->nr_events * sizeof(void *));
	if (!job->events)
		return fail_memory(job->diag);
	return edit && edit->header ? edit->header(edit->context, header) : 0;
}

static int take_junk(struct job *job, const struct record *record)
{
	if (job->rewrite->repair) {
		job->dropped_records += !job->input.derailed &&
					!job->input.blocks_derailed;
		job->dropped_bytes += record->tail.num;
		return 0;
	}
	return job->rewrite->keep_junk ? 1 : MALFORMED;
}

/* Returns how often the record is to be written. */
static int transform(struct job *job, struct record *record)
{
	const struct edit *edit = job->rewrite->edit;
	int times = record->form == FORM_JUNK ? take_junk(job, record) : 1;

	if (times <= 0 || record->form == FORM_PART)
		return times;
	if (record->form == FORM_RECORD) {
		if (!job->in_place && record_type_of(record->type)->carrier)
			return 0;
		if (record->event && record->event->index < job->nr_events)
			record->event = job->events[record->event->index];
		if (job->rewrite->repair && record->type < RECORD_ATTR &&
		    record->size.num % 8)
			record->tail.set = false;
		if (!job->in_place &&
		    convert_record(&job->conversion, &job->output.header,
				   record))
			return FAILURE;
	}
	return edit && edit->record ? edit->record(edit->context, record) : 1;
}

static int copy_records(struct job *job)
{
	struct record record;
	int result;

	while ((result = reader_next_decoded(&job->input, &record)) > 0) {
		int times = transform(job, &record);

		if (times < 0)
			return times;
		job->kept += times && record.form == FORM_RECORD;
		for (result = 0; !result && times; times--)
			result = writer_record(&job->writer, &record);
		if (result)
			return result == STALE_BLOCK ?
				       fail(job->diag,
					    "%s: its compressed data is broken",
					    job->input.name) :
				       result;
	}
	return result;
}

static void report_repair(const struct job *job)
{
	size_t features = 0;

	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		features += header_has(&job->input.header, number);
	diag_remark(
		job->diag,
		"kept records: %" PRIu64
		", events: %zu, features: %zu; dropped whole records: %" PRIu64
		", bytes: %" PRIu64 "%s",
		job->kept, job->nr_events, features, job->dropped_records,
		job->dropped_bytes,
		job->diag->faults ? ", and whatever else is named above" : "");
}

static int check_repair(const struct job *job)
{
	char fault[MESSAGE_BYTES];
	int sound = 1;

	/* A stream cannot be read back. */
	if (file_size(job->writer.to.fd))
		sound = is_well_formed(job->writer.to.fd, fault, job->diag);
	if (sound < 0)
		return FAILURE;
	if (sound) {
		report_repair(job);
		return 0;
	}
	diag_remark(job->diag, "this cannot be repaired: %s", fault);
	return MALFORMED;
}

static int run(struct job *job)
{
	const struct rewrite *rewrite = job->rewrite;
	const uint64_t faults = job->diag->faults;
	struct diag quiet = diag_quiet(job->diag);
	struct recording recording = *rewrite->recording;
	int result;

	recording.options.keep_payloads = true;
	result = recording_read(&recording, &job->input, job->diag);
	if (result)
		return result;
	result = recording_read(rewrite->recording, &job->output, &quiet);

	if (!result)
		result = prepare_header(job);
	if (result == FAILURE && *quiet.error)
		diag_adopt(job->diag, &quiet, result);
	if (!result) {
		job->writer.header = &job->output.header;
		job->writer.keep_blocks = job->in_place;
		job->writer.keep_features = job->in_place;
		job->writer.from_directory = job->input.nr_parts != 0;
		result = writer_open(&job->writer, &job->conversion.to,
				     job->diag);
		result = writer_close(&job->writer,
				      result ? result : copy_records(job));
	}
	reader_close(&job->output);
	if (!result && rewrite->repair)
		return check_repair(job);
	if (result == STALE_BLOCK ||
	    (!result && job->diag->faults > faults && !rewrite->keep_junk))
		return MALFORMED;
	return result;
}

int rewrite_to(const struct rewrite *rewrite, const struct destination *to,
	       struct diag *diag)
{
	struct job job = { rewrite, diag,
			   .conversion = { .force = rewrite->force,
					   .diag = diag },
			   .writer.to = *to };
	int result = derivation_make(&job.derivation, rewrite->recording, diag);

	if (!result) {
		result = run(&job);
		reader_close(&job.input);
	}
	derivation_release(&job.derivation);
	return result;
}
