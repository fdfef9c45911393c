/* Giving what simpleperf and hiperf write the form that perf would give it. */
#ifndef PERFSYNTH_REWRITE_RECORDERS_H
#define PERFSYNTH_REWRITE_RECORDERS_H

#include "decode/reader.h"

/* Their own features stay, since other readers step over those. */
int standardise_header(struct header *header, struct diag *diag);
/*
 * For the decoded record that was read last. Afterwards it stands alone, so
 * that it can be changed. Returns as reader_join() does.
 */
int standardise_record(struct reader *reader, struct record *record);

#endif
