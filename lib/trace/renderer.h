/* Our only use of libtraceevent: one guarded format. Private to trace/. */
#ifndef PERFSYNTH_TRACE_RENDERER_H
#define PERFSYNTH_TRACE_RENDERER_H

#include "trace/guard.h"

struct tep_handle;

/* As libtraceevent calls it: moves *@address to the start of its symbol. */
typedef char *resolve_symbol(void *context, unsigned long long *address,
			     char **module);

/* Returns 0, MALFORMED, or FAILURE when memory runs out. */
int renderer_open(struct tep_handle **renderer, const struct guard *guard,
		  resolve_symbol *resolve, void *context);
/* Takes NULL too. */
void renderer_close(struct tep_handle *renderer);
/* @frame is one that guard_payload() has filled. */
void renderer_print(struct tep_handle *renderer, uint8_t *frame,
		    struct sink *out);

#endif
