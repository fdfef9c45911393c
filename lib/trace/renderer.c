/*
 * Each format has a handle of its own, since adding one to a handle takes time
 * for each that is there already.
 */
#include "trace/renderer.h"

#include <errno.h>
#include <event-parse.h>
#include <pthread.h>

/* The library's parser keeps some of its state in global variables. */
static pthread_mutex_t parser_lock = PTHREAD_MUTEX_INITIALIZER;

static int prepare(struct tep_handle *tep, const struct guard *guard,
		   resolve_symbol *resolve, void *context)
{
	enum tep_errno error;

	tep_set_file_bigendian(tep, guard->format->big ? TEP_BIG_ENDIAN :
							 TEP_LITTLE_ENDIAN);
	tep_set_long_size(tep, (int)guard->format->long_size);
	if (tep_set_function_resolver(tep, resolve, context))
		return FAILURE;
	pthread_mutex_lock(&parser_lock);
	error = tep_parse_event(tep, guard->text, strlen(guard->text),
				"guarded");
	pthread_mutex_unlock(&parser_lock);
	if (error == TEP_ERRNO__MEM_ALLOC_FAILED)
		return FAILURE;
	return error ? MALFORMED : 0;
}

int renderer_open(struct tep_handle **renderer, const struct guard *guard,
		  resolve_symbol *resolve, void *context)
{
	struct tep_handle *tep = tep_alloc();
	int result;

	if (!tep)
		return FAILURE;
	result = prepare(tep, guard, resolve, context);
	if (result)
		tep_free(tep);
	else
		*renderer = tep;
	return result;
}

void renderer_close(struct tep_handle *renderer)
{
	if (renderer)
		tep_free(renderer);
}

void renderer_print(struct tep_handle *renderer, uint8_t *frame,
		    struct sink *out)
{
	struct tep_record record = { .data = frame, .size = FRAME_BYTES };
	struct trace_seq text;

	trace_seq_init(&text);
	tep_print_event(renderer, &text, &record, "%s", TEP_PRINT_INFO);
	trace_seq_terminate(&text);
	if (text.state == TRACE_SEQ__GOOD)
		sink_name(out, text.buffer, 0);
	else
		out->error = ENOMEM;
	trace_seq_destroy(&text);
}
