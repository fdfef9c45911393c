#ifndef PERFSYNTH_ENCODE_SPLIT_H
#define PERFSYNTH_ENCODE_SPLIT_H

#include "encode/encode.h"

/*
 * The encoder holds a record that is too long for its header. This replaces it
 * by the pieces that simpleperf would write.
 */
int encode_split(struct encoder *encoder, const struct record *record);

#endif
