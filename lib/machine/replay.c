#include "machine/replay.h"

#include <stdlib.h>

/* No chain is longer than a record. */
#define KERNEL_HALF_ROOM ((size_t)RECORD_MAX_BYTES + 1)

static struct diag *diag_of(const struct replay *replay)
{
	return replay->delivery.reader->diag;
}

static inline int start_sample(struct replay *replay,
			       const struct record *record,
			       struct sample *sample)
{
	const struct value *body = record->body;
	struct value chain = body[SAMPLE_CALLCHAIN];

	if (event_is_raw_off_cpu(record->event) &&
	    reader_unpack_off_cpu(replay->delivery.reader, record, &chain))
		return FAILURE;
	if (record->tail.num)
		reader_unpack_stack(replay->delivery.reader, record, &chain);
	*sample = (struct sample){
		.record = record,
		.event = record->event,
		.period = body[SAMPLE_PERIOD].num,
		.thread = machine_thread(&replay->machine, body[SAMPLE_PID].num,
					 body[SAMPLE_TID].num),
		.chain = chain.ints,
		.depth = chain.num,
	};
	return sample->thread ? 0 : FAILURE;
}

static int deliver_each_counter(struct replay *replay, struct sample *sample)
{
	struct counter_step step;
	size_t index = 0;
	int result;

	while ((result = counters_step(
			&replay->counters, &replay->delivery.reader->header,
			sample->record, &index, &step, diag_of(replay))) > 0) {
		sample->event = step.event;
		sample->period = step.period;
		if (diag_check_interrupt(diag_of(replay)) ||
		    replay->on_sample(replay, sample))
			return FAILURE;
	}
	return result;
}

static inline int deliver(struct replay *replay, struct sample *sample)
{
	return replay->split && sample_reads_counters(sample->record) ?
		       deliver_each_counter(replay, sample) :
		       replay->on_sample(replay, sample);
}

/* A deferred chain serves every event of the thread; user data, only its own. */
static uint64_t queue_key(uint64_t tid, const struct event *event,
			  bool deferred)
{
	return deferred ? tid : tid | (uint64_t)(event->index + 1) << 32;
}

static int take_sample(struct replay *replay, const struct record *record)
{
	const bool flagged =
		(record->misc & MISC_USER_DATA) &&
		(record->event->shape.sample_type & HAS_USER_DATA_ID);
	struct waiter *waiter;
	struct sample sample;

	if (start_sample(replay, record, &sample))
		return FAILURE;
	sample.ends_in_cookie =
		chain_ends_in_cookie(sample.chain, sample.depth) &&
		event_flag(record->event, ATTR_FLAG_DEFER_CALLCHAIN);
	if (!replay->merge || (!flagged && !sample.ends_in_cookie))
		return deliver(replay, &sample);
	if (replay->need_tally && replay->need_tally(replay, sample.thread))
		return FAILURE;
	waiter = waiting_add(&replay->waiting,
			     queue_key(record->body[SAMPLE_TID].num,
				       record->event, sample.ends_in_cookie),
			     record, diag_of(replay));
	if (!waiter)
		return FAILURE;
	waiter->deferred = sample.ends_in_cookie;
	waiter->token = waiter->deferred ?
				sample.chain[sample.depth - 1] :
				record->body[SAMPLE_USER_DATA_ID].num;
	waiter->tally = sample.thread->tally;
	if (waiter->tally)
		waiter->tally->user_data_sample++;
	return 0;
}

static int wake(struct replay *replay, struct waiter *waiter,
		struct sample *sample)
{
	if (diag_check_interrupt(diag_of(replay)) ||
	    reader_decode(replay->delivery.reader, &waiter->record))
		return FAILURE;
	return start_sample(replay, &waiter->record, sample);
}

/* Keeps the chain, since decoding a waiter reuses the memory that it is in. */
static int keep_user_half(struct replay *replay, const struct record *record)
{
	const struct scope body = record_scope(record);
	const struct value *chain = scope_find(&body, "callchain");

	replay->chain.len = 0;
	sink_extend(&replay->chain, KERNEL_HALF_ROOM);
	sink_bytes(&replay->chain, chain->ints, chain->num * sizeof(uint64_t));
	return replay->chain.error ? fail_memory(diag_of(replay)) : 0;
}

/* Puts the sample's first @depth entries in front of the user half. */
static void join_halves(struct sink *chain, struct sample *sample, size_t depth)
{
	const size_t start = KERNEL_HALF_ROOM - depth * sizeof(uint64_t);

	if (depth)
		memcpy(chain->data + start, sample->chain,
		       depth * sizeof(uint64_t));
	sample->chain = (const uint64_t *)(const void *)(chain->data + start);
	sample->depth = (chain->len - start) / sizeof(uint64_t);
}

static int release(struct replay *replay, struct waiter *waiter, bool matches)
{
	struct sample sample;

	if (waiter->tally)
		++*(matches ? &waiter->tally->user_data_match :
			      &waiter->tally->user_data_drop);
	/* The 2018 proposal discards what perf now prints unmerged. */
	if (!matches && !waiter->deferred && !replay->need_tally)
		return 0;
	if (wake(replay, waiter, &sample))
		return FAILURE;
	/* The user half takes the place of a deferred chain's cookie. */
	if (matches)
		join_halves(&replay->chain, &sample,
			    sample.depth - waiter->deferred);
	sample.was_joined = matches;
	sample.was_dropped = !matches;
	sample.ends_in_cookie = !matches && waiter->deferred;
	return deliver(replay, &sample);
}

static int take_user_half(struct replay *replay, const struct record *record)
{
	const bool deferred = record->type == RECORD_CALLCHAIN_DEFERRED;
	const struct value *trailer = record->trailer;
	const uint64_t tid = trailer[TRAILER_TID].set ?
				     trailer[TRAILER_TID].num :
				     UINT32_MAX;
	const uint64_t key = queue_key(tid, record->event, deferred);
	const uint64_t token =
		record_num(record, deferred ? "cookie" : "user_data_id");
	int result = 0;

	if (replay->need_tally) {
		struct thread *thread = machine_thread(
			&replay->machine, trailer[TRAILER_PID].num, tid);

		if (!thread || replay->need_tally(replay, thread))
			return FAILURE;
		thread->tally->user_data_event++;
	}
	if (keep_user_half(replay, record))
		return FAILURE;
	for (struct waiter *waiter;
	     !result && (waiter = waiting_take(&replay->waiting, key));) {
		result = release(replay, waiter, waiter->token == token);
		free(waiter);
	}
	return result;
}

static int take_record(struct replay *replay, const struct record *record)
{
	const bool is_exit = record->type == RECORD_EXIT;

	if (replay->merge && record_is_user_half(record))
		return take_user_half(replay, record);
	if ((!is_exit && machine_apply(&replay->machine, record)) ||
	    (replay->on_record && replay->on_record(replay, record)))
		return FAILURE;
	return is_exit ? machine_apply(&replay->machine, record) : 0;
}

static int deliver_leftovers(struct replay *replay)
{
	for (struct waiter *waiter = replay->waiting.oldest; waiter;
	     waiter = waiter->newer) {
		struct sample sample;

		if (wake(replay, waiter, &sample))
			return FAILURE;
		sample.ends_in_cookie = waiter->deferred;
		if (deliver(replay, &sample))
			return FAILURE;
	}
	return 0;
}

int replay_run(struct replay *replay)
{
	struct record record;
	int result;

	replay->machine.dsos.diag = diag_of(replay);
	replay->machine.dsos.header = &replay->delivery.reader->header;
	replay->resolver.machine = &replay->machine;
	while ((result = delivery_next(&replay->delivery, &record)) > 0) {
		result = record.type == RECORD_SAMPLE ?
				 take_sample(replay, &record) :
				 take_record(replay, &record);
		if (result)
			break;
	}
	if (!result)
		result = deliver_leftovers(replay);
	if (!result && replay->on_end)
		result = replay->on_end(replay);
	sink_release(&replay->chain);
	counters_release(&replay->counters);
	waiting_release(&replay->waiting);
	resolver_release(&replay->resolver);
	machine_release(&replay->machine);
	delivery_release(&replay->delivery);
	return result;
}
