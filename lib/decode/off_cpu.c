/* Samples of perf record --off-cpu that have their fields in their raw data. */
#include "decode/internal.h"

int decode_off_cpu(struct reader *reader, const struct record *sample,
		   const struct scope *scope, bool skim)
{
	const struct value *raw = &sample->body[SAMPLE_RAW];
	struct diag quiet = diag_quiet(reader->diag);
	struct decoder decoder = record_decoder(reader, sample);

	decoder.cursor.bytes = raw->bytes;
	decoder.cursor.at = 0;
	decoder.cursor.end = (size_t)raw->num;
	decoder.diag = &quiet;
	decoder.skim = skim;
	return decode_scope(&decoder, scope);
}

int reader_unpack_off_cpu(struct reader *reader, const struct record *record,
			  struct value *chain)
{
	struct value *body = record->body;
	struct value values[OFF_CPU_ROWS] = { 0 };
	const struct scope scope = { .layout = &off_cpu_layout,
				     .values = values,
				     .shape = &record->event->shape };
	const struct value *own = scope_find(&scope, "callchain");
	const int result = decode_off_cpu(reader, record, &scope, false);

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
