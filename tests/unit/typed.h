/*
 * Bytes typed out from the kernel's perf_event.h and perf's file format, with
 * no help from the layout table. A word of hex digits is an integer of that
 * width, to be stored in either byte order. 'text' is those bytes; xHEX is raw
 * bytes; and *N is N zeros.
 */
#ifndef PERFSYNTH_TESTS_UNIT_TYPED_H
#define PERFSYNTH_TESTS_UNIT_TYPED_H

#include <stddef.h>

struct typed {
	/* The keys of the one event, and the record or feature, in YAML. */
	const char *event;
	const char *item;
	const char *words;
};

/* With the legacy ABI, unless the event has "trailer" for its name. */
extern const struct typed typed_records[];
extern const size_t nr_typed_records;
extern const struct typed typed_features[];
extern const size_t nr_typed_features;
/* Those of simpleperf and hiperf. */
extern const struct typed typed_recorder_records[];
extern const size_t nr_typed_recorder_records;
extern const struct typed typed_recorder_features[];
extern const size_t nr_typed_recorder_features;

#endif
