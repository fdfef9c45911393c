/* Samples of perf record --off-cpu that have their fields in their raw data. */
#include "decode/internal.h"

int reader_unpack_off_cpu(struct reader *reader, const struct record *record,
			  struct value *chain)
{
	struct value *body = record->body;
	const struct value *raw = &body[SAMPLE_RAW];
	struct value values[OFF_CPU_ROWS] = { 0 };
	const struct scope scope = { .layout = &off_cpu_layout,
				     .values = values,
				     .shape = &record->event->shape };
	struct diag quiet = diag_quiet(reader->diag);
	struct decoder decoder = decoder_about(reader, "sample");
	const struct value *own = scope_find(&scope, "callchain");
	int result;

	decoder.cursor.bytes = raw->bytes;
	decoder.cursor.end = (size_t)raw->num;
	decoder.arena = &reader->arena;
	decoder.diag = &quiet;
	decoder.observer = NULL;
	result = decode_scope(&decoder, &scope);
	if (result == FAILURE)
		return fail_memory(reader->diag);
	if (result)
		return 0;
	body[SAMPLE_PID].num = scope_num(&scope, "pid");
	body[SAMPLE_TID].num = scope_num(&scope, "tid");
	body[SAMPLE_PERIOD].num = scope_num(&scope, "period");
	body[SAMPLE_CGROUP].num = scope_num(&scope, "cgroup");
	/* The first entry only marks the rest as the user's. */
	body[SAMPLE_IP].num = own->num > 1 ? own->ints[1] : 0;
	*chain = *own;
	return 0;
}
