/* The walk behind perfsynth_resolve(). */
#ifndef PERFSYNTH_VISIT_H
#define PERFSYNTH_VISIT_H

#include "perfsynth.h"
#include "print/print.h"

struct visit {
	perfsynth_visitor *visit;
	void *context;
	/* The visitor has asked to stop, so a failure is none. */
	bool was_stopped;
};

/* Hands each sample of the file to the visitor. */
int visit_samples(struct reader *reader, const struct print_options *options,
		  struct visit *visit);

#endif
