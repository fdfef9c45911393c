/* Where hiperf departs from perf, and the table that it moves stacks to. */
#include <stdlib.h>

#include "decode/internal.h"
#include "layout/limits.h"

/* A node has an address, the index of the next node and a kernel bit. */
#define NODE_ADDRESS_BITS 40
#define NODE_INDEX_BITS 23
#define NODE_IN_KERNEL BIT(63)
/* A stack id has the index of its first node, and the depth above that. */
#define STACK_ID_BYTES 8

bool is_hiperfs_habit(struct reader *reader, enum hiperf_habit habit,
		      const struct place *place)
{
	static const struct {
		const char *name;
		const char *text;
	} notes[] = {
		[HIPERF_UNPADDED] = { "hiperf-unpadded",
				      "hiperf does not pad the records that it makes up to a multiple of 8" },
		[HIPERF_NO_AVAILABLE_CPUS] = { "hiperf-nrcpus",
					       "hiperf leaves the number of available CPUs at 0" },
		[HIPERF_ONE_ARGUMENT] = { "hiperf-cmdline",
					  "hiperf writes its command line as one text, without a count" },
		[HIPERF_NO_TRAILER] = { "hiperf-no-trailer",
					"hiperf adds no ids or time to the records that it makes up" },
	};

	if (reader->header.recorder != RECORDER_HIPERF)
		return false;
	if (reader_first_sight(reader, SEEN_HABIT + habit))
		diag_report(reader->diag, SEVERITY_NOTE, notes[habit].name,
			    place, "%s; that is its way, and no damage",
			    notes[habit].text);
	return true;
}

/* Where the name starts in a type that hiperf makes up; else 0. */
static size_t name_offset(uint32_t type)
{
	switch (type) {
	case RECORD_COMM:
		return 16;
	case RECORD_MMAP:
		return 40;
	case RECORD_MMAP2:
		return 72;
	default:
		return 0;
	}
}

/* Such a record ends with the NUL of its name. */
bool hiperf_omits_trailer(const struct reader *reader,
			  const struct record *record)
{
	const size_t at = name_offset(record->type), size = record->size.num;
	size_t end;

	if (reader->header.recorder != RECORDER_HIPERF ||
	    reader->header.encoding.abi != ABI_SAMPLE_ID || !at || at >= size)
		return false;
	end = at + strnlen((const char *)record->bytes + at, size - at) + 1;
	return end == size;
}

static uint64_t node_key(uint64_t pid, uint64_t index)
{
	return pid << 32 | index;
}

int index_hiperf_stacks(struct reader *reader)
{
	const struct scope table =
		header_feature(&reader->header, HIPERF_STACK_TABLE);
	struct recorder_state *state = &reader->recorder;

	if (!state->stack)
		state->stack = calloc(LIMIT_TABLE_STACK, sizeof(uint64_t));
	if (!state->stack)
		return fail_memory(reader->diag);
	for (size_t i = 0; i < scope_count(&table, "processes"); i++) {
		const struct scope process = scope_item(&table, "processes", i);
		const uint64_t pid = scope_num(&process, "pid");

		for (size_t j = 0; j < scope_count(&process, "nodes"); j++) {
			const struct scope node =
				scope_item(&process, "nodes", j);

			if (!table_put(&state->stack_nodes,
				       node_key(pid, scope_num(&node, "index")),
				       scope_find(&node, "node")))
				return fail_memory(reader->diag);
		}
	}
	return 0;
}

bool hiperf_sample_has_stack_id(const struct reader *reader,
				const struct record *sample)
{
	return header_has(&reader->header, HIPERF_STACK_TABLE) &&
	       (sample->event->shape.sample_type & HAS_CALLCHAIN) &&
	       !sample->body[SAMPLE_CALLCHAIN].num &&
	       sample->tail.num == STACK_ID_BYTES;
}

bool reader_unpack_stack(struct reader *reader, const struct record *sample,
			 struct value *chain)
{
	const struct recorder_state *state = &reader->recorder;
	const uint64_t index_mask = BIT(NODE_INDEX_BITS) - 1;
	const uint64_t address_mask = BIT(NODE_ADDRESS_BITS) - 1;
	uint64_t id, depth;

	if (!state->stack || !hiperf_sample_has_stack_id(reader, sample))
		return false;
	id = load_uint(sample->tail.bytes, STACK_ID_BYTES,
		       reader->header.encoding.endian);
	depth = min_u64(id >> NODE_INDEX_BITS, LIMIT_TABLE_STACK);
	*chain = (struct value){ .ints = state->stack, .set = true };
	for (uint64_t index = id & index_mask; index && chain->num < depth;) {
		const struct value *node = table_find(
			&state->stack_nodes,
			node_key(sample->body[SAMPLE_PID].num, index));

		if (!node)
			break;
		chain->ints[chain->num++] =
			(node->num & address_mask) |
			(node->num & NODE_IN_KERNEL ? ~address_mask : 0);
		index = node->num >> NODE_ADDRESS_BITS & index_mask;
	}
	return true;
}
