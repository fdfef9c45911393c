#include "describe/dump.h"

#include "base/text.h"
#include "describe/describe.h"
#include "rewrite/derive.h"
#include "yaml/emit.h"

struct dump {
	struct reader reader;
	struct derivation derivation;
	struct describer describer;
	struct emitter emitter;
	size_t nr_blocks;
	/* For the tracing data that gen will have seen by then. */
	struct payload_plans plans;
};

static void describe_junk(struct describer *describer, struct node *item,
			  const struct value *bytes)
{
	const char *text =
		arena_copy(&describer->arena, bytes->bytes, bytes->num);

	if (text && strlen(text) == bytes->num && utf8_valid(text))
		describe_as(describer, item, "text", NODE_STRING, text);
	else
		describe_hex(describer, item, "bytes", bytes);
}

static void describe_typed(struct dump *dump, struct node *item,
			   const struct record *record)
{
	struct describer *describer = &dump->describer;
	const bool is_known = record_type_known(record->type);
	const struct scope body = record_scope(record);
	struct node *map;

	sink_lower(&describer->text,
		   is_known ? record_type_of(record->type)->name : "record");
	map = describe_as(describer, item,
			  arena_strdup(&describer->arena,
				       sink_string(&describer->text)),
			  NODE_MAP, "");
	describer->text.len = 0;
	describer->failed |= map && !map->key;
	if (!is_known)
		describe_count(describer, map, "type", record->type);
	if (record_is_block(record) &&
	    dump->nr_blocks < dump->derivation.nr_blocks)
		describe_count(
			describer, map, "records",
			dump->derivation.block_records[dump->nr_blocks++]);
	if (!record_is_block(record) || !dump->derivation.blocks_follow)
		describe_record(describer, map, record);
	if (record->type == RECORD_SAMPLE && record->event)
		describe_payload(describer, map, &dump->plans, record);
	describe_shorten(describer, map, &body);
	if (map && map->kind == NODE_MAP && !map->count)
		*item = (struct node){ NODE_WORD, map->key };
}

static int dump_record(struct dump *dump, const struct record *record)
{
	struct describer *describer = &dump->describer;
	struct node *item = describe_root(describer, NODE_MAP);

	if (record_is(record, RECORD_TRACING_DATA) &&
	    payload_plans_load(&dump->plans, record_payload(record),
			       dump->reader.diag))
		return FAILURE;
	if (record->form == FORM_JUNK)
		describe_junk(describer, item, &record->tail);
	else if (record->form == FORM_RECORD)
		describe_typed(dump, item, record);
	else if (utf8_valid(value_text(&record->tail)))
		describe_as(describer, item, "file", NODE_STRING,
			    value_text(&record->tail));
	else
		return fail(dump->reader.diag,
			    "%s: the file's name is not UTF-8",
			    dump->reader.input.name);
	if (!describer->failed)
		emit_node(&dump->emitter, item, 1);
	return describer_reset(describer, dump->reader.diag);
}

static int dump_file(struct dump *dump, struct sink *out)
{
	struct describer *describer = &dump->describer;
	struct diag *diag = dump->reader.diag;
	struct node *top = describe_root(describer, NODE_MAP);
	struct record record;
	int result;

	describe_header(describer, top);
	if (node_get(node_get(top, "features"), "tracing_data") &&
	    payload_plans_load(
		    &dump->plans,
		    dump->reader.header.features[FEATURE_TRACING_DATA].values,
		    diag))
		return FAILURE;
	emitter_open(&dump->emitter, out);
	for (const struct node *node = describer->failed ? NULL : top->first;
	     node; node = node->next)
		emit_node(&dump->emitter, node,
			  strcmp(node->key, "sections") != 0);
	emit_list_start(&dump->emitter, "records");
	result = describer_reset(describer, diag);
	while (!result && !out->error &&
	       (result = reader_next_decoded(&dump->reader, &record)) > 0)
		result = dump_record(dump, &record);
	emit_list_end(&dump->emitter);
	return emitter_close(&dump->emitter, diag) || result ? FAILURE : 0;
}

int dump_scenario(const struct recording *recording, struct sink *out,
		  struct diag *diag)
{
	struct dump dump = { .describer = { &dump.reader.header,
					    DETAIL_SCENARIO } };
	struct recording whole = *recording;
	int result = derivation_make(&dump.derivation, recording, diag);

	whole.options.keep_payloads = true;
	if (!result) {
		dump.describer.names_stable = dump.derivation.names_stable;
		result = recording_read(&whole, &dump.reader, diag);
		if (!result)
			result = derivation_apply(&dump.derivation,
						  &dump.reader) ||
						 reader_keep_layout(
							 &dump.reader) ?
					 FAILURE :
					 dump_file(&dump, out);
		reader_close(&dump.reader);
	}
	payload_plans_release(&dump.plans);
	describer_release(&dump.describer);
	derivation_release(&dump.derivation);
	return result == FAILURE ? FAILURE : 0;
}
