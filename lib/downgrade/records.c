/* Fitting each record to a release. */
#include <inttypes.h>
#include <stdio.h>

#include "downgrade/internal.h"
#include "layout/spelling.h"
#include "machine/sample.h"

/* The values of aggr_mode up to this one are the same in every release. */
#define AGGREGATE_BY_DIE 3
#define AGGREGATE_ALL 1

static const struct {
	/* It is followed by how often it was done. */
	const char *news;
	/* What is lost, or NULL. */
	const char *loss;
} changes[RECORD_CHANGES] = {
	[CHANGE_JOINED] = { "merged the user's callchain into samples" },
	[CHANGE_COOKIE] = { "removed the cookie from samples whose user callchain never came" },
	[CHANGE_OFF_CPU] = { "unpacked the raw data of off-CPU samples" },
	[CHANGE_COUNTERS] = { "cleared inherit, and added up the threads' counter values in samples" },
	[CHANGE_STAT_TERMS] = { "left out newer terms of STAT_CONFIG" },
	[CHANGE_AGGREGATION] = { "made aggr_mode global, as its numbers have changed, in STAT_CONFIG records" },
	[CHANGE_BRANCH_COUNTERS] = { "dropped the branch counters of samples",
				     "branch counters" },
	[CHANGE_UNKNOWN_FIELDS] = { "dropped the unknown fields of samples",
				    "the samples' unknown fields" },
	[CHANGE_LONG_CHAIN] = { "cut short the callchains of samples",
				"a callchain that overfills its sample" },
	[CHANGE_LONE_HALF] = { "dropped user callchains without a sample",
			       "a user callchain without a sample" },
};

static int note(struct downgrade *downgrade, enum record_change change,
		uint64_t count)
{
	downgrade->changes[change] += count;
	if (!count || !changes[change].loss)
		return 0;
	return downgrade_may_lose(downgrade, changes[change].loss);
}

/* The marker of a deferred half becomes the usual one, unless that follows. */
static void mark_as_user(struct value *chain, size_t at)
{
	uint64_t *marker = &chain->ints[at];

	if (at + 1 < chain->num && marker[1] < CONTEXT_FIRST) {
		*marker = CONTEXT_USER;
		return;
	}
	chain->num--;
	memmove(marker, marker + 1, (chain->num - at) * sizeof(*marker));
}

static int join_chain(struct downgrade *downgrade, struct record *sample)
{
	struct value *chain = &sample->body[SAMPLE_CALLCHAIN];
	const uint64_t depth = chain->num;
	const uint64_t room = (RECORD_MAX_BYTES - sample->size.num) / 8 + depth;
	const bool deferred = chain_ends_in_cookie(chain->ints, depth) &&
			      !release_knows_record(downgrade->release,
						    RECORD_CALLCHAIN_DEFERRED);
	int joined;

	if (!deferred && !(sample->misc & MISC_USER_DATA))
		return 0;
	sample->misc &= (uint16_t)~MISC_USER_DATA;
	joined = chains_load(&downgrade->chains, downgrade->input->index,
			     &downgrade->chain, chain, downgrade->diag);
	if (joined < 0)
		return FAILURE;
	if (!joined) {
		chain->num -= deferred ? 2 : 0;
		return note(downgrade, CHANGE_COOKIE, deferred);
	}
	if (deferred)
		mark_as_user(chain, depth - 2);
	if (note(downgrade, CHANGE_LONG_CHAIN, chain->num > room))
		return FAILURE;
	chain->num = min_u64(chain->num, room);
	return note(downgrade, CHANGE_JOINED, 1);
}

static int unpack_off_cpu(struct downgrade *downgrade, struct record *sample)
{
	struct value *chain = &sample->body[SAMPLE_CALLCHAIN];

	*chain = (struct value){ .set = true };
	if (reader_unpack_off_cpu(downgrade->input, sample, chain))
		return FAILURE;
	return note(downgrade, CHANGE_OFF_CPU, 1);
}

static int complete_chain(struct downgrade *downgrade, struct record *sample,
			  const struct event *stored)
{
	if (event_is_raw_off_cpu(stored) &&
	    !downgrade->release->unpacks_off_cpu)
		return unpack_off_cpu(downgrade, sample);
	return join_chain(downgrade, sample);
}

static bool has_counts(const struct value *counters)
{
	for (size_t i = 0; i < counters->num; i++) {
		if (counters->ints[i])
			return true;
	}
	return false;
}

static int drop_fields(struct downgrade *downgrade, struct record *sample,
		       const struct event *stored)
{
	const struct shape *shape = &sample->event->shape;
	const uint64_t known = HAS_USER_DATA_ID | HAS_RAW | shape->sample_type;

	if (!(shape->branch_type & BRANCH_COUNTERS) &&
	    note(downgrade, CHANGE_BRANCH_COUNTERS,
		 has_counts(&sample->body[SAMPLE_BRANCH_COUNTERS])))
		return FAILURE;
	if (!(stored->shape.sample_type & ~known) || !sample->tail.set)
		return 0;
	sample->tail.set = false;
	return note(downgrade, CHANGE_UNKNOWN_FIELDS,
		    !all_zero(sample->tail.bytes, sample->tail.num));
}

static int fit_sample(struct downgrade *downgrade, struct record *sample)
{
	const struct event *event = sample->event;
	const struct event *stored =
		downgrade->input->header.events[event->index];

	if (complete_chain(downgrade, sample, stored) ||
	    drop_fields(downgrade, sample, stored))
		return FAILURE;
	if (!sample_reads_counters(sample) ||
	    event_counts_by_thread(stored) == event_counts_by_thread(event))
		return 0;
	if (counters_restate(&downgrade->counters, downgrade->header, sample,
			     stored, NULL, downgrade->diag))
		return FAILURE;
	return note(downgrade, CHANGE_COUNTERS, 1);
}

static void fit_stat_config(struct downgrade *downgrade, struct record *record)
{
	const struct scope body = record_scope(record);
	struct value *terms = scope_find(&body, "terms"), *mode = NULL;
	size_t kept = 0;

	for (size_t i = 0; i < terms->num; i++) {
		const struct scope term = scope_item(&body, "terms", i);
		const struct scope place = scope_item(&body, "terms", kept);
		const uint64_t tag = scope_num(&term, "tag");

		if (tag > downgrade->release->last_stat_term)
			continue;
		scope_set(&place, "value", scope_num(&term, "value"));
		scope_set(&place, "tag", tag);
		if (tag == flag_named(layout_find(term.layout, "tag")->flags,
				      "aggr_mode")
				   ->value)
			mode = scope_find(&place, "value");
		kept++;
	}
	downgrade->changes[CHANGE_STAT_TERMS] += terms->num - kept;
	/* The modes were renumbered along with the first of the newer terms. */
	if (kept < terms->num && mode && mode->num > AGGREGATE_BY_DIE &&
	    downgrade->release->has_old_aggregations) {
		mode->num = AGGREGATE_ALL;
		downgrade->changes[CHANGE_AGGREGATION]++;
	}
	terms->num = kept;
}

static int drop_record(struct downgrade *downgrade, const struct record *record)
{
	char what[64];

	downgrade->dropped[record_position(record->type)]++;
	snprintf(what, sizeof(what), "records of type %" PRIu32 " (%s)",
		 record->type, record_type_of(record->type)->name);
	return downgrade_may_lose(downgrade, what);
}

int downgrade_record(void *context, struct record *record)
{
	struct downgrade *downgrade = context;

	if (record->form != FORM_RECORD)
		return 0;
	if (record->type == RECORD_SAMPLE)
		return fit_sample(downgrade, record) ? FAILURE : 1;
	if (record->type == RECORD_STAT_CONFIG)
		fit_stat_config(downgrade, record);
	if (release_knows_record(downgrade->release, record->type))
		return 1;
	if (!record_is_user_half(record))
		return drop_record(downgrade, record);
	downgrade->nr_halves++;
	return 0;
}

int downgrade_sum_up_records(struct downgrade *downgrade)
{
	const uint64_t joined =
		min_u64(downgrade->chains.nr_halves, downgrade->nr_halves);

	if (note(downgrade, CHANGE_LONE_HALF, downgrade->nr_halves - joined))
		return FAILURE;
	for (size_t i = 0; i < RECORD_CHANGES; i++) {
		if (downgrade->changes[i])
			sink_printf(&downgrade->news, "%s: %" PRIu64 "\n",
				    changes[i].news, downgrade->changes[i]);
	}
	for (size_t at = 0; at < RECORD_POSITIONS; at++) {
		if (downgrade->dropped[at])
			sink_printf(&downgrade->news,
				    "dropped %s records: %" PRIu64 "\n",
				    record_type_of(record_number_at(at))->name,
				    downgrade->dropped[at]);
	}
	return 0;
}
