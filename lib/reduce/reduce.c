#include "reduce/reduce.h"

#include <unistd.h>

#include "reduce/cut.h"

/* Beyond the kinds of cut: for a file that rewriting would mend. */
#define CUT_BYTES CUT_KINDS

struct reducer {
	struct reduction *reduction;
	struct diag *diag;
	struct recording best;
	int trial;
	bool well_formed;
	bool progress;
};

static int cut_bytes(struct reducer *reducer, struct cut *cut)
{
	struct sink out = sink_to_fd(reducer->trial, "temporary file");
	struct sink bytes = { 0 };
	int result;

	if (file_clear(reducer->trial, reducer->diag))
		return FAILURE;
	result = file_copy(reducer->best.fd, &bytes, reducer->diag);
	cut->seen = bytes.len;
	sink_bytes(&out, bytes.data, min_u64(cut->first, bytes.len));
	if (cut->end < bytes.len)
		sink_bytes(&out, bytes.data + cut->end, bytes.len - cut->end);
	sink_release(&bytes);
	return sink_close(&out, result, reducer->diag);
}

static int write_trial(struct reducer *reducer, struct cut *cut)
{
	if (cut->kind == CUT_BYTES)
		return cut_bytes(reducer, cut);
	return cut_apply(cut, &reducer->best, reducer->trial, reducer->diag);
}

/* Returns 1 if the trial will do. */
static int judge_trial(struct reducer *reducer)
{
	struct reduction *reduction = reducer->reduction;

	if (reducer->well_formed) {
		const int result =
			is_well_formed(reducer->trial, NULL, reducer->diag);

		if (result <= 0)
			return result;
	}
	reduction->runs++;
	return reduction->holds(reduction->context, reducer->trial);
}

static int tell_of_best(const struct reducer *reducer)
{
	const struct reduction *reduction = reducer->reduction;

	if (!reduction->improved)
		return 0;
	return reduction->improved(reduction->context, reducer->best.fd);
}

/* Returns 1 if the trial became the best file. */
static int try_cut(struct reducer *reducer, struct cut *cut, bool may_grow)
{
	const int old = reducer->best.fd;
	int result = write_trial(reducer, cut);

	if (result == FAILURE)
		return FAILURE;
	if (result || (!may_grow && file_size(reducer->trial) > file_size(old)))
		return 0;
	result = judge_trial(reducer);
	if (result <= 0)
		return result;
	reducer->progress |= file_size(reducer->trial) < file_size(old);
	reducer->best.fd = reducer->trial;
	reducer->trial = old;
	return tell_of_best(reducer) ? FAILURE : 1;
}

/* Tries to remove everything, then halves, then quarters, and so on. */
static int sweep(struct reducer *reducer, enum cut_kind kind)
{
	struct cut cut = { .kind = kind };
	const int counted = write_trial(reducer, &cut);
	uint64_t count = counted ? 0 : cut.seen, step = count;

	while (step) {
		for (cut.first = 0; cut.first < count;) {
			/* Undoing the compression makes a file larger. */
			const bool may_grow = kind == CUT_ENCODING &&
					      !cut.first;
			/* Removing all of it was tried at the start. */
			const bool tried = !cut.first && step >= count &&
					   step > 1 && step < cut.seen;
			int result;

			cut.end = min_u64(cut.first + step, count);
			result = tried ? 0 : try_cut(reducer, &cut, may_grow);
			if (result < 0)
				return FAILURE;
			if (result && kind != CUT_ENCODING)
				count -= cut.end - cut.first;
			else
				cut.first = cut.end;
		}
		step = step > 1 ? (min_u64(step, count) + 1) / 2 : 0;
	}
	return counted == FAILURE ? FAILURE : 0;
}

static int sweep_all(struct reducer *reducer)
{
	struct cut nothing = { .kind = CUT_RECORDS };
	const int rewritable = try_cut(reducer, &nothing, true);

	if (rewritable < 0)
		return FAILURE;
	if (!rewritable)
		return sweep(reducer, CUT_BYTES);
	do {
		reducer->progress = false;
		for (enum cut_kind kind = 0; kind < CUT_KINDS; kind++) {
			if (sweep(reducer, kind))
				return FAILURE;
		}
	} while (reducer->progress);
	return 0;
}

static int copy_recording(struct reducer *reducer,
			  const struct recording *recording)
{
	struct cut nothing = { .kind = CUT_RECORDS };
	int result;

	if (recording->fd >= 0)
		return file_transfer(recording->fd, reducer->best.fd,
				     "temporary file", reducer->diag);
	/* A directory becomes one file. */
	result =
		cut_apply(&nothing, recording, reducer->best.fd, reducer->diag);
	if (result == MALFORMED)
		return fail(reducer->diag, "%s cannot be read",
			    recording->name);
	return result;
}

static int run(struct reducer *reducer, const struct recording *recording)
{
	int is_sound;

	if (reducer->best.fd < 0 || reducer->trial < 0 ||
	    copy_recording(reducer, recording))
		return FAILURE;
	is_sound = is_well_formed(reducer->best.fd, NULL, reducer->diag);
	if (is_sound < 0 || tell_of_best(reducer))
		return FAILURE;
	reducer->well_formed = is_sound;
	return sweep_all(reducer);
}

int reduce(struct reduction *reduction, const struct recording *recording,
	   struct diag *diag)
{
	struct reducer reducer = { .reduction = reduction,
				   .diag = diag,
				   .best = *recording };

	reducer.best.fd = scratch_file(diag);
	reducer.trial = scratch_file(diag);
	if (run(&reducer, recording))
		file_close(&reducer.best.fd);
	file_close(&reducer.trial);
	return reducer.best.fd < 0 ? FAILURE : reducer.best.fd;
}
