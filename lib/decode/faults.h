/* How the walker names what does not fit. Private to decode/. */
#ifndef PERFSYNTH_DECODE_FAULTS_H
#define PERFSYNTH_DECODE_FAULTS_H

#include "decode/decode.h"

/* Each reports a fault and returns MALFORMED. */
int fault_short(const struct decoder *decoder, const struct scope *scope,
		const struct field *field, uint64_t needed);
/* The fault is placed at the count of the field in @row. */
int fault_overflow(const struct decoder *decoder, const struct scope *scope,
		   size_t row, uint64_t found, uint64_t most);
int fault_unterminated(const struct decoder *decoder, const struct scope *scope,
		       const struct field *field, size_t at, uint64_t room);

#endif
