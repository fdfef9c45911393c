#include "rewrite/rewrite.h"

#include "rewrite/convert.h"
#include "rewrite/derive.h"
#include "rewrite/recorders.h"

struct job {
	const struct rewrite *rewrite;
	struct diag *diag;
	struct derivation derivation;
	struct conversion conversion;
	/* Nothing moves: carriers, blocks and sections stay as they are. */
	bool in_place;
	bool takes_faults;
	uint64_t faults_before;
	/* How many faults an edit has dealt with, one by one. */
	uint64_t faults_taken;
	/* The caller's listener, for which the job stands in. */
	void (*listen)(void *listener, const struct finding *finding);
	void *listener;
	/* One reads the records; the other's header is changed and written. */
	struct reader input, output;
	/* These are the output's events, by their numbers in the input. */
	struct event **events;
	size_t nr_events;
	struct writer writer;
};

static bool has_fatal_fault(const struct job *job)
{
	return job->diag->faults > job->faults_before + job->faults_taken &&
	       !job->takes_faults;
}

static void hear(void *context, const struct finding *finding)
{
	struct job *job = context;
	bool is_taken = false;

	for (size_t i = 0; i < job->rewrite->nr_edits; i++) {
		const struct edit *edit = &job->rewrite->edits[i];

		if (finding->severity == SEVERITY_FAULT && edit->forgives)
			is_taken |= edit->forgives(edit->context, finding);
	}
	job->faults_taken += is_taken;
	if (job->listen)
		job->listen(job->listener, finding);
}

static bool can_stay_in_place(const struct job *job)
{
	const struct rewrite *rewrite = job->rewrite;
	const bool from_directory = job->output.nr_parts != 0;
	const bool to_directory = job->writer.to.directory != NULL;

	for (size_t i = 0; i < rewrite->nr_edits; i++) {
		if (!rewrite->edits[i].keeps_carriers)
			return false;
	}
	/* perf stat record leaves this feature in files without a block. */
	if (rewrite->choice.compress == COMPRESS_NONE &&
	    header_has(&job->output.header, FEATURE_COMPRESSED))
		return false;
	/* The places that a damaged header states are no layout to follow. */
	return job->diag->faults == job->faults_before &&
	       from_directory == to_directory &&
	       encoding_equal(&job->conversion.from, &job->conversion.to);
}

static int keep_layout(struct job *job)
{
	if (derivation_apply(&job->derivation, &job->output))
		return FAILURE;
	return reader_keep_layout(&job->output);
}

/* The header takes in what the records say, to be laid out anew. */
static int gather_header(struct job *job)
{
	struct header *header = &job->output.header;

	if (reader_skip_to_end(&job->output) ||
	    standardise_header(header, job->diag) ||
	    convert_header(&job->conversion, header))
		return FAILURE;
	if (job->derivation.has_auxtrace &&
	    !header_has(header, FEATURE_AUXTRACE))
		header_derive_feature(header, FEATURE_AUXTRACE);
	return 0;
}

static int edit_header(struct job *job)
{
	for (size_t i = 0; i < job->rewrite->nr_edits; i++) {
		const struct edit *edit = &job->rewrite->edits[i];

		if (edit->start && edit->start(edit->context, &job->input))
			return FAILURE;
		if (edit->header &&
		    edit->header(edit->context, &job->output.header))
			return FAILURE;
	}
	return 0;
}

static int choose_encoding(struct job *job)
{
	struct conversion *conversion = &job->conversion;

	conversion->from = job->derivation.encoding;
	conversion->to = encoding_with(conversion->from, &job->rewrite->choice);
	for (size_t i = 0; i < job->rewrite->nr_edits; i++) {
		const struct edit *edit = &job->rewrite->edits[i];

		if (edit->encoding &&
		    edit->encoding(edit->context, &conversion->to))
			return FAILURE;
	}
	return 0;
}

static int prepare_header(struct job *job)
{
	struct header *header = &job->output.header;

	if (choose_encoding(job))
		return FAILURE;
	job->in_place = can_stay_in_place(job);
	if (job->in_place ? keep_layout(job) : gather_header(job))
		return FAILURE;
	if (!header->nr_events && job->diag->faults > job->faults_before &&
	    job->takes_faults)
		return fail(job->diag, "%s has no event that can be read",
			    job->rewrite->recording->name);
	job->nr_events = header->nr_events;
	job->events = arena_copy(&header->arena, header->events,
				 header->nr_events * sizeof(void *));
	if (!job->events)
		return fail_memory(job->diag);
	return edit_header(job);
}

static int edit_part(const struct rewrite *rewrite, struct record *part)
{
	for (size_t i = 0; i < rewrite->nr_edits; i++) {
		const struct edit *edit = &rewrite->edits[i];

		if (edit->part && edit->part(edit->context, &part->tail))
			return FAILURE;
	}
	return 1;
}

static int edit_record(const struct rewrite *rewrite, struct record *record)
{
	int times = 1;

	for (size_t i = 0; i < rewrite->nr_edits && times; i++) {
		const struct edit *edit = &rewrite->edits[i];
		const int factor =
			edit->record ? edit->record(edit->context, record) : 1;

		if (factor < 0)
			return factor;
		times *= factor;
	}
	return times;
}

/* Returns how often the record is to be written. */
static int transform(struct job *job, struct record *record)
{
	if (has_fatal_fault(job))
		return MALFORMED;
	if (record->form == FORM_PART)
		return edit_part(job->rewrite, record);
	if (record->form == FORM_JUNK)
		return edit_record(job->rewrite, record);
	if (!job->in_place || job->rewrite->nr_edits) {
		const int result = standardise_record(&job->input, record);

		if (result <= 0)
			return result;
	}
	if (!job->in_place && record_type_of(record->type)->carrier)
		return 0;
	if (record->event && record->event->index < job->nr_events)
		record->event = job->events[record->event->index];
	if (!job->in_place &&
	    convert_record(&job->conversion, &job->output.header, record))
		return FAILURE;
	return edit_record(job->rewrite, record);
}

static int copy_record(struct job *job, struct record *record)
{
	const int times = transform(job, record);

	for (int i = 0; i < times; i++) {
		const int result = writer_record(&job->writer, record);

		if (result)
			return result;
	}
	return times < 0 ? times : 0;
}

static int copy_records(struct job *job)
{
	struct record record;
	int result;

	while ((result = reader_next_decoded(&job->input, &record)) > 0) {
		result = copy_record(job, &record);
		if (result)
			return result;
	}
	return !result && has_fatal_fault(job) ? MALFORMED : result;
}

static int write_file(struct job *job)
{
	struct writer *writer = &job->writer;
	int result;

	writer->header = &job->output.header;
	writer->keep_blocks = job->in_place;
	writer->keep_features = job->in_place;
	writer->from_directory = job->input.nr_parts != 0;
	result = writer_open(writer, &job->conversion.to, job->diag);
	if (!result)
		result = copy_records(job);
	result = writer_close(writer, result);
	if (result != STALE_BLOCK)
		return result;
	/* The writer has met the broken block before the reader has. */
	if (reader_skip_to_end(&job->input))
		return FAILURE;
	if (has_fatal_fault(job))
		return MALFORMED;
	return fail(job->diag, "%s: its compressed data is broken",
		    job->input.name);
}

static int finish_edits(const struct job *job)
{
	for (size_t i = 0; i < job->rewrite->nr_edits; i++) {
		const struct edit *edit = &job->rewrite->edits[i];
		const int result =
			edit->finish ?
				edit->finish(edit->context, &job->writer.to) :
				0;

		if (result)
			return result;
	}
	return 0;
}

/* The input's findings are reported by the other reader. */
static int run(struct job *job)
{
	struct diag quiet = diag_quiet(job->diag);
	int result =
		recording_read(job->rewrite->recording, &job->output, &quiet);

	if (!result)
		result = prepare_header(job);
	if (result == FAILURE && *quiet.error)
		diag_adopt(job->diag, &quiet, result);
	if (!result)
		result = write_file(job);
	if (!result)
		result = finish_edits(job);
	reader_close(&job->output);
	return result;
}

int rewrite_to(const struct rewrite *rewrite, const struct destination *to,
	       struct diag *diag)
{
	struct job job = { .rewrite = rewrite,
			   .diag = diag,
			   .conversion = { .force = rewrite->force,
					   .diag = diag },
			   .faults_before = diag->faults,
			   .listen = diag->listen,
			   .listener = diag->listener,
			   .writer.to = *to };
	struct recording whole = *rewrite->recording;
	int result;

	for (size_t i = 0; i < rewrite->nr_edits; i++)
		job.takes_faults |= rewrite->edits[i].takes_faults;
	diag->listen = hear;
	diag->listener = &job;
	whole.options.keep_payloads = true;
	result = recording_read(&whole, &job.input, diag);
	if (!result && has_fatal_fault(&job))
		result = MALFORMED;
	if (!result)
		result = derivation_make(&job.derivation, rewrite->recording,
					 diag);
	if (!result)
		result = run(&job);
	reader_close(&job.input);
	derivation_release(&job.derivation);
	diag->listen = job.listen;
	diag->listener = job.listener;
	return result;
}
