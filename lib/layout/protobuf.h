/*
 * A list that is_protobuf stores each item as its size and a protocol buffer.
 * The first row of a layout is field 1 of its message, and so on.
 */
#ifndef PERFSYNTH_LAYOUT_PROTOBUF_H
#define PERFSYNTH_LAYOUT_PROTOBUF_H

#include "base/util.h"

#define MESSAGE_SIZE_BYTES 4
#define VARINT_BITS 7
#define VARINT_MORE 0x80u
#define WIRE_TYPE_BITS 3

enum wire_type {
	WIRE_VARINT = 0,
	WIRE_FIXED64 = 1,
	WIRE_BYTES = 2,
	WIRE_FIXED32 = 5,
};

static inline uint64_t protobuf_key(size_t row, enum wire_type type)
{
	return (uint64_t)(row + 1) << WIRE_TYPE_BITS | type;
}

#endif
