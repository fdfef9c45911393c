/* Resolved samples and their frames, as the public interface shows them. */
#include "api/handle.h"

struct visit {
	perfsynth_visitor *visit;
	void *context;
	/* The visitor has asked to stop, so a failure is none. */
	bool was_stopped;
};

struct perfsynth_frame {
	struct frame frame;
};

struct perfsynth_sample {
	const struct sample *sample;
	struct stack stack;
};

static int on_sample(struct replay *replay, const struct sample *sample)
{
	struct perfsynth_sample shown = { .sample = sample };
	struct visit *visit = replay->context;

	if (sample_is_of_guest(sample))
		return 0;
	if (resolve_sample(&replay->resolver, sample, &shown.stack))
		return FAILURE;
	visit->was_stopped = visit->visit(&shown, visit->context);
	return visit->was_stopped ? FAILURE : 0;
}

static int visit_samples(struct reader *reader,
			 const struct print_options *options,
			 struct visit *visit)
{
	struct replay replay = replay_as_perf(reader, options);

	replay.resolver.detail = FRAME_LINES;
	replay.on_sample = on_sample;
	replay.context = visit;
	return replay_run(&replay);
}

static int outcome_of(struct perfsynth *handle, const struct visit *visit,
		      const struct diag *reading, int result)
{
	if (visit->was_stopped)
		return 1;
	if (diag_adopt(&handle->diag, reading, result))
		return FAILURE;
	return 0;
}

int perfsynth_resolve(struct perfsynth *handle, const void *data, size_t size,
		      perfsynth_visitor *visit, void *context)
{
	struct visit tour = { .visit = visit, .context = context };
	struct diag quiet = diag_for_listener(handle);
	struct recording recording = { .name = "data" };
	struct reader reader;
	int result;

	if (need_argument(handle, visit ? "" : NULL, "visit"))
		return FAILURE;
	recording.fd = open_bytes(handle, data, size);
	if (recording.fd < 0)
		return FAILURE;
	recording.options.all_timed = handle->choice.abi == ABI_ALL_TIMED;
	result = recording_read(&recording, &reader, &quiet);
	if (!result)
		result = visit_samples(&reader, &handle->print, &tour);
	reader_close(&reader);
	recording_close(&recording);
	return outcome_of(handle, &tour, &quiet, result);
}

int perfsynth_visit(struct perfsynth *handle, perfsynth_visitor *visit,
		    void *context)
{
	struct visit tour = { .visit = visit, .context = context };
	int result;

	if (need_argument(handle, visit ? "" : NULL, "visit") ||
	    take_all_records(handle))
		return FAILURE;
	result = visit_samples(&handle->file.reader, &handle->print, &tour);
	return outcome_of(handle, &tour, &handle->file.diag, result);
}

const char *perfsynth_sample_comm(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->thread->comm->text : NULL;
}

const char *perfsynth_sample_event(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->event->name : NULL;
}

int32_t perfsynth_sample_pid(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->thread->pid : 0;
}

int32_t perfsynth_sample_tid(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->thread->tid : 0;
}

uint64_t perfsynth_sample_time(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->record->time : 0;
}

uint64_t perfsynth_sample_weight(const struct perfsynth_sample *sample)
{
	return sample ? sample->sample->period : 0;
}

const struct perfsynth_frame *
perfsynth_sample_frame(const struct perfsynth_sample *sample, size_t index)
{
	if (!sample || index >= sample->stack.depth)
		return NULL;
	return (const struct perfsynth_frame *)&sample->stack.frames[index];
}

uint64_t perfsynth_frame_address(const struct perfsynth_frame *frame)
{
	return frame ? frame->frame.address : 0;
}

const char *perfsynth_frame_binary(const struct perfsynth_frame *frame)
{
	if (!frame || !frame->frame.location.map)
		return NULL;
	return frame->frame.location.map->dso->name;
}

const char *perfsynth_frame_function(const struct perfsynth_frame *frame)
{
	return frame ? frame->frame.function : NULL;
}

const char *perfsynth_frame_file(const struct perfsynth_frame *frame)
{
	return frame ? frame->frame.line.file : NULL;
}

uint32_t perfsynth_frame_line(const struct perfsynth_frame *frame)
{
	return frame ? frame->frame.line.number : 0;
}

int perfsynth_frame_inlined(const struct perfsynth_frame *frame)
{
	return frame && frame->frame.is_inlined;
}
