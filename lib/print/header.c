/* --header: the encoding, the events and the features, as comment lines. */
#include "describe/describe.h"
#include "print/print.h"
#include "yaml/emit.h"

static void comment_out(struct sink *out, const char *text)
{
	for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
		sink_text(out, "# ");
		sink_bytes(out, text, (size_t)(end + 1 - text));
	}
}

int print_header(struct printer *printer)
{
	struct header *header = &printer->reader->header;
	struct describer describer = { .header = header,
				       .detail = DETAIL_SUMMARY };
	const struct feature described = header->features[FEATURE_EVENT_DESC];
	struct sink text = { 0 };
	struct emitter emitter;
	struct node *top;
	int result = 0;

	/* It would only repeat the events. */
	header->features[FEATURE_EVENT_DESC].derived = described.present;
	top = describe_root(&describer, NODE_MAP);
	describe_header(&describer, top);
	header->features[FEATURE_EVENT_DESC] = described;
	emitter_open(&emitter, &text);
	for (const struct node *node = node_first(top); node; node = node->next)
		emit_node(&emitter, node, 1);
	if (emitter_close(&emitter, printer->diag) ||
	    describer_reset(&describer, printer->diag) ||
	    sink_flush(&text, printer->diag))
		result = FAILURE;
	else
		comment_out(printer->out, sink_string(&text));
	sink_release(&text);
	describer_release(&describer);
	return result;
}
