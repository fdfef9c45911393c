/* Resolved samples and their frames, as the public interface shows them. */
#include "visit.h"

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

int visit_samples(struct reader *reader, const struct print_options *options,
		  struct visit *visit)
{
	struct replay replay = replay_as_perf(reader, options);

	replay.resolver.detail = FRAME_LINES;
	replay.on_sample = on_sample;
	replay.context = visit;
	return replay_run(&replay);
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
