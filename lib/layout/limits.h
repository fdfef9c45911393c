/* The limits on a recording. docs/limits.md lists the same numbers. */
#ifndef PERFSYNTH_LAYOUT_LIMITS_H
#define PERFSYNTH_LAYOUT_LIMITS_H

#include "base/util.h"

#define LIMIT_EVENTS 65536
#define LIMIT_IDS 4194304
#define LIMIT_ATTR_BYTES 4096
#define LIMIT_HEADER_BYTES (256 * MIB)
#define LIMIT_PAYLOAD_BYTES (1024 * MIB)
#define LIMIT_BLOCK_BYTES (256 * MIB)
#define LIMIT_PARTS 4096
#define LIMIT_THREADS 4194304
#define LIMIT_MAPS 8388608
#define LIMIT_WAITING_SAMPLES 1048576
#define LIMIT_RECORDS UINT64_C(10000000000)

#endif
