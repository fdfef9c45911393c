/* Fitting the encoding, the attrs and the features to a release. */
#include <inttypes.h>
#include <stdio.h>

#include "downgrade/internal.h"
#include "layout/spelling.h"

static int refuse_choice(const struct downgrade *downgrade, const char *flag)
{
	return fail(downgrade->diag,
		    "perf %u.%u does not read a file with that %s",
		    downgrade->release->major, downgrade->release->minor, flag);
}

int downgrade_encoding(void *context, struct encoding *encoding)
{
	struct downgrade *downgrade = context;
	const struct encoding *choice = &downgrade->rewrite->choice;
	const struct release *release = downgrade->release;
	struct sink *news = &downgrade->news;

	if (encoding->attr_size > release->attr_size) {
		if (choice->attr_size != UNCHOSEN)
			return refuse_choice(downgrade, "--attr-size");
		sink_printf(news,
			    "shrank the attrs from %" PRIu32 " to %" PRIu32
			    " bytes\n",
			    encoding->attr_size, release->attr_size);
		encoding->attr_size = release->attr_size;
	}
	if (encoding->compress == COMPRESS_ZSTD2 &&
	    !release_knows_record(release, RECORD_COMPRESSED2)) {
		if (choice->compress != UNCHOSEN)
			return refuse_choice(downgrade, "--compress");
		sink_text(news, "turned COMPRESSED2 records into COMPRESSED\n");
		encoding->compress = COMPRESS_ZSTD;
	}
	if (encoding->abi == ABI_ALL_TIMED) {
		if (choice->abi != UNCHOSEN)
			return refuse_choice(downgrade, "--abi");
		sink_text(news, "turned the all-timed ABI into sample-id\n");
		encoding->abi = ABI_SAMPLE_ID;
	}
	if (encoding->endian == ENDIAN_BIG && choice->endian == UNCHOSEN)
		diag_remark(
			downgrade->diag,
			"warning: a little-endian perf misreads parts of a big-endian file; --endian little converts it");
	return 0;
}

/* Makes room for what downgrade_record() puts into the samples. */
static void reshape(const struct release *release, struct event *event)
{
	uint64_t *sample_type = &event->attr[ATTR_SAMPLE_TYPE].num;
	const uint64_t by_thread = HAS_READ | HAS_TID;

	if (event_is_raw_off_cpu(event) && !release->unpacks_off_cpu)
		*sample_type = (*sample_type & ~HAS_RAW) | HAS_CALLCHAIN |
			       HAS_PERIOD;
	if (release_new_bits(release, ATTR_BRANCH_SAMPLE_TYPE, BRANCH_COUNTERS))
		event->shares_counters = false;
	if (*sample_type & HAS_USER_DATA_ID)
		*sample_type |= HAS_CALLCHAIN;
	if ((*sample_type & by_thread) == by_thread &&
	    !release->counts_by_thread)
		event->attr[ATTR_FLAGS].num &= ~ATTR_FLAG_INHERIT;
}

static int clear_bits(struct downgrade *downgrade, struct header *header,
		      enum attr_row row)
{
	const struct field *field = &attr_fields[row];
	uint64_t cleared = 0;

	for (size_t i = 0; i < header->nr_events; i++) {
		uint64_t *word = &header->events[i]->attr[row].num;
		const uint64_t bits =
			release_new_bits(downgrade->release, row, *word);

		cleared |= bits;
		*word &= ~bits;
	}
	if (!cleared)
		return 0;
	if (row == ATTR_READ_FORMAT)
		return fail(
			downgrade->diag,
			"bits 0x%" PRIx64
			" of read_format are not known, so their values cannot be taken out",
			cleared);
	sink_printf(&downgrade->news,
		    "cleared in the attrs' %s: ", field->name);
	if (field->flags)
		spell_flags(&downgrade->news, field->flags, NULL, cleared);
	else
		spell_number(&downgrade->news, field, cleared);
	sink_char(&downgrade->news, '\n');
	return 0;
}

static int fit_events(struct downgrade *downgrade, struct header *header)
{
	const bool joins_deferred = !release_knows_record(
		downgrade->release, RECORD_CALLCHAIN_DEFERRED);
	bool has_halves = false;

	for (size_t i = 0; i < header->nr_events; i++) {
		struct event *event = header->events[i];

		has_halves |= (event->shape.sample_type & HAS_USER_DATA_ID) ||
			      (joins_deferred &&
			       event_flag(event, ATTR_FLAG_DEFER_CALLCHAIN));
		reshape(downgrade->release, event);
	}
	for (enum attr_row row = 0; row < ATTR_TAIL; row++) {
		if (clear_bits(downgrade, header, row))
			return FAILURE;
	}
	for (size_t i = 0; i < header->nr_events; i++)
		event_update_shape(header->events[i]);
	if (!has_halves)
		return 0;
	return chains_find(&downgrade->chains, downgrade->rewrite->recording,
			   joins_deferred, downgrade->diag);
}

/* Those that perf has added only describe the machine; others may hold more. */
static int drop_features(struct downgrade *downgrade, struct header *header)
{
	const char *before = "left out features: ";

	for (uint64_t number = downgrade->release->last_feature + 1;
	     number < FEATURE_NUMBERS; number++) {
		const char *name = feature_type_of(number)->name;
		char what[32];

		if (!header_has(header, number))
			continue;
		snprintf(what, sizeof(what), "feature %" PRIu64, number);
		if (number > last_known_feature() &&
		    downgrade_may_lose(downgrade, what))
			return FAILURE;
		header->features[number] = (struct feature){ 0 };
		sink_printf(&downgrade->news, "%s%s", before,
			    name ? name : what);
		before = ", ";
	}
	if (*before == ',')
		sink_char(&downgrade->news, '\n');
	return 0;
}

int downgrade_header(void *context, struct header *header)
{
	struct downgrade *downgrade = context;

	downgrade->header = header;
	if (fit_events(downgrade, header))
		return FAILURE;
	return drop_features(downgrade, header);
}
