/* Findings, as the public interface shows them. */
#include "api/handle.h"
#include "check/check.h"

struct perfsynth_finding {
	const struct finding *finding;
};

static void pass_on(void *context, const struct finding *finding)
{
	const struct perfsynth *handle = context;
	const struct perfsynth_finding shown = { .finding = finding };

	if (handle->listener)
		handle->listener(&shown, handle->listener_context);
}

struct diag diag_for_listener(struct perfsynth *handle)
{
	return (struct diag){ .listen = pass_on, .listener = handle };
}

int perfsynth_listen(struct perfsynth *handle, perfsynth_listener *listener,
		     void *context)
{
	if (!handle)
		return FAILURE;
	handle->listener = listener;
	handle->listener_context = context;
	return 0;
}

int perfsynth_check(struct perfsynth *handle)
{
	int result;

	if (take_all_records(handle))
		return FAILURE;
	result = check_reader(&handle->file.reader);
	diag_adopt(&handle->diag, &handle->file.diag, result);
	if (result == FAILURE)
		return FAILURE;
	return handle->file.diag.faults != 0;
}

const char *perfsynth_finding_name(const struct perfsynth_finding *finding)
{
	if (!finding)
		return NULL;
	return finding->finding->name;
}

const char *perfsynth_finding_severity(const struct perfsynth_finding *finding)
{
	if (!finding)
		return NULL;
	return severity_name(finding->finding->severity);
}

const char *perfsynth_finding_field(const struct perfsynth_finding *finding)
{
	if (!finding)
		return NULL;
	return finding->finding->place.field;
}

uint64_t perfsynth_finding_offset(const struct perfsynth_finding *finding)
{
	if (!finding)
		return 0;
	return finding->finding->place.offset;
}

const char *perfsynth_finding_message(const struct perfsynth_finding *finding)
{
	if (!finding)
		return NULL;
	return finding->finding->message;
}
