/* hiperf record -z packs the whole file with gzip. */
#ifndef PERFSYNTH_DECODE_GZIP_H
#define PERFSYNTH_DECODE_GZIP_H

#include "decode/input.h"

/*
 * If the regular file *@fd is a packed recording, replaces it with a temporary
 * file of the contents. Any other file stays, and so does a broken one.
 */
int unpack_file(int *fd, const char *name, struct diag *diag);
/* The same for an input that is still unread. A broken one is a fault. */
int unpack_input(struct input *input, struct diag *diag);

#endif
