#include "downgrade/chains.h"

#include <unistd.h>

#include "machine/replay.h"

#define TEMPORARY "temporary file"

struct pass {
	struct chains *chains;
	bool deferred;
	struct diag *diag;
	struct sink store;
	/* The thread and the token of the user half that was joined last. */
	uint64_t last_tid;
	uint64_t last_token;
};

static void count_half(struct pass *pass, uint64_t tid, uint64_t token)
{
	pass->chains->nr_halves += !pass->chains->nr_halves ||
				   tid != pass->last_tid ||
				   token != pass->last_token;
	pass->last_tid = tid;
	pass->last_token = token;
}

static int store_chain(struct pass *pass, const struct sample *sample)
{
	const uint64_t place = sink_offset(&pass->store) + 1;
	const uint64_t depth = sample->depth;

	sink_bytes(&pass->store, &depth, sizeof(depth));
	sink_bytes(&pass->store, sample->chain, depth * sizeof(uint64_t));
	if (lseek(pass->chains->index,
		  (off_t)(sample->record->offset * sizeof(place)),
		  SEEK_SET) < 0)
		return fail_errno(pass->diag, TEMPORARY);
	return file_write(pass->chains->index, TEMPORARY, &place, sizeof(place),
			  pass->diag);
}

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct pass *pass = replay->context;
	const struct value *body = sample->record->body;
	const struct value *own = &body[SAMPLE_CALLCHAIN];
	const bool deferred = chain_ends_in_cookie(own->ints, own->num);

	if (!sample->was_joined || (deferred && !pass->deferred))
		return 0;
	count_half(pass, body[SAMPLE_TID].num,
		   deferred ? own->ints[own->num - 1] :
			      body[SAMPLE_USER_DATA_ID].num);
	return store_chain(pass, sample);
}

static int join_all(struct pass *pass, const struct recording *recording)
{
	struct reader reader;
	struct replay replay = { .delivery = { .reader = &reader,
					       .order = ORDER_PERF,
					       .numbers_records = true },
				 .merge = true,
				 .on_sample = on_sample,
				 .context = pass };
	int result = recording_read(recording, &reader, pass->diag);

	if (!result)
		result = replay_run(&replay);
	reader_close(&reader);
	return result == FAILURE ? FAILURE : 0;
}

int chains_find(struct chains *chains, const struct recording *recording,
		bool deferred, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct pass pass = { .chains = chains,
			     .deferred = deferred,
			     .diag = &quiet };

	*chains = (struct chains){ .is_open = true,
				   .store = scratch_file(diag),
				   .index = scratch_file(diag) };
	if (chains->store < 0 || chains->index < 0)
		return FAILURE;
	pass.store = sink_to_fd(chains->store, TEMPORARY);
	if (sink_close(&pass.store, join_all(&pass, recording), &quiet))
		return diag_adopt(diag, &quiet, FAILURE);
	return 0;
}

int chains_load(const struct chains *chains, uint64_t number,
		struct sink *memory, struct value *chain, struct diag *diag)
{
	uint64_t place = 0, depth = 0;
	void *entries;

	if (chains->is_open &&
	    file_read_at(chains->index, &place, sizeof(place),
			 number * sizeof(place)) < 0)
		return fail_errno(diag, TEMPORARY);
	if (!place--)
		return 0;
	if (file_read_at(chains->store, &depth, sizeof(depth), place) < 0)
		return fail_errno(diag, TEMPORARY);
	memory->len = 0;
	entries = sink_extend(memory, depth * sizeof(uint64_t));
	if (!entries)
		return fail_memory(diag);
	if (file_read_at(chains->store, entries, memory->len,
			 place + sizeof(depth)) < 0)
		return fail_errno(diag, TEMPORARY);
	*chain = (struct value){ .num = depth, .ints = entries, .set = true };
	return 1;
}

void chains_release(struct chains *chains)
{
	if (!chains->is_open)
		return;
	file_close(&chains->store);
	file_close(&chains->index);
}
