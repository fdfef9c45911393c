/* The features of other recorders, and their forms of perf's. */
#include <stdlib.h>

#include "decode/internal.h"
#include "decode/protobuf.h"

#define TEXT_SIZE_BYTES 4
#define INDEX_ENTRY_BYTES 16

void recorder_state_release(struct recorder_state *state)
{
	sink_release(&state->pieces.bytes);
	table_release(&state->stack_nodes);
	free(state->stack);
}

void recognise_recorder(struct header *header, const struct value *map)
{
	for (uint64_t number = 0; number < 64 * map->num; number++) {
		if (header->recorder == RECORDER_PERF &&
		    (map->ints[number / 64] & BIT(number % 64)))
			header->recorder = recorder_of_feature(number);
	}
}

/* Read as perf's, its size would be a count of more arguments than can fit. */
static bool is_one_text(struct cursor cursor)
{
	uint64_t size;

	return cursor_uint(&cursor, TEXT_SIZE_BYTES, &size) &&
	       size == cursor_left(&cursor) && cursor_string(&cursor) &&
	       !cursor_left(&cursor);
}

const struct feature_type *form_of_feature(const struct reader *reader,
					   const struct cursor *bytes,
					   uint64_t number)
{
	const size_t len = cursor_left(bytes);

	if (number == FEATURE_CMDLINE && is_one_text(*bytes))
		return &hiperf_cmdline;
	if (number == FEATURE_AUXTRACE && len && !(len % INDEX_ENTRY_BYTES) &&
	    reader->header.recorder == RECORDER_SIMPLEPERF)
		return &simpleperf_auxtrace;
	return NULL;
}

/* Reports nothing. Clears *@is_exact if the values would not keep the bytes. */
static int try_layout(struct decoder decoder, const struct scope *scope,
		      bool *is_exact)
{
	struct diag *diag = decoder.diag, quiet = diag_quiet(diag);
	int result;

	decoder.diag = &quiet;
	decoder.observer = NULL;
	if (scope->layout->fields->is_protobuf)
		result = decode_messages(&decoder, scope, is_exact);
	else
		result = decode_scope(&decoder, scope);
	if (result == FAILURE)
		return diag_adopt(diag, &quiet, result);
	return cursor_left(&decoder.cursor) ? MALFORMED : result;
}

static int apply(struct reader *reader, uint64_t number)
{
	if (number == SIMPLEPERF_META_INFO)
		return name_simpleperf_events(reader);
	if (number == HIPERF_STACK_TABLE)
		return index_hiperf_stacks(reader);
	return 0;
}

/* No one hands these numbers out, so other contents are not called an error. */
int read_recorders_feature(struct reader *reader, struct decoder *decoder,
			   uint64_t number)
{
	struct feature *feature = &reader->header.features[number];
	const struct scope scope = header_feature(&reader->header, number);
	bool is_exact = cursor_left(&decoder->cursor) != 0;
	const int result = is_exact ? try_layout(*decoder, &scope, &is_exact) :
				      0;

	if (result == FAILURE)
		return FAILURE;
	/* A pipe has no map of its features. */
	if (reader->header.recorder == RECORDER_PERF)
		reader->header.recorder = recorder_of_feature(number);
	if (result)
		diag_report(
			reader->diag, SEVERITY_WARNING,
			"feature-layout-unknown", &decoder->place,
			"found %zu bytes that are not laid out as %s does; they are kept as bytes",
			cursor_left(&decoder->cursor),
			recorder_name(recorder_of_feature(number)));
	if (result || !is_exact) {
		feature->values = NULL;
		feature->tail = decode_rest(decoder);
		return 0;
	}
	if (decoder->observer && !scope.layout->fields->is_protobuf &&
	    decode_scope(decoder, &scope))
		return FAILURE;
	return apply(reader, number);
}
