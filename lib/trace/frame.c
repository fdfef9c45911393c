/* Checks a payload, and lays it out for libtraceevent. See guard.h. */
#include <inttypes.h>
#include <stdio.h>

#include "trace/guard.h"

static bool fields_fit(const struct guard *guard, const struct payload *payload)
{
	const struct event_format *format = guard->format;
	struct cursor bytes;

	if (payload->len > PAYLOAD_MAX_BYTES ||
	    payload->len < guard->least_bytes)
		return false;
	for (size_t i = 0; i < format->nr_fields; i++) {
		if (!format_bytes(format, &format->fields[i], payload, &bytes))
			return false;
	}
	return true;
}

/* As in perf, an address that has no string is printed in its place. */
static void put_kernel_string(const struct addresses *strings, uint64_t address,
			      char *to)
{
	const struct address *found = addresses_below(strings, address);

	if (found && found->address == address)
		snprintf(to, SLOT_BYTES, "%s", found->text);
	else
		snprintf(to, SLOT_BYTES, "%" PRIx64, address);
}

static bool fill_slot(const struct event_format *format,
		      const struct slot *slot, const struct payload *payload,
		      const struct addresses *strings, uint8_t *to)
{
	uint64_t value, most = slot->most;
	struct cursor bytes;

	if (!term_evaluate(slot->term, format, payload, &value))
		return false;
	switch (slot->kind) {
	case SLOT_KERNEL_STRING:
		put_kernel_string(strings, value & width_max(format->long_size),
				  (char *)to);
		return true;
	case SLOT_CHARACTER:
		to[0] = (uint8_t)value;
		to[1] = '\0';
		return true;
	case SLOT_COUNT:
		if (!format_bytes(format, slot->array, payload, &bytes))
			return false;
		most = cursor_left(&bytes) / slot->width;
		break;
	case SLOT_MASK_BYTES:
		if (!value)
			return false;
		break;
	case SLOT_NUMBER:
		break;
	}
	store_uint(to, sizeof(uint32_t), format->big, value);
	return value <= most;
}

const char *guard_payload(const struct guard *guard,
			  const struct payload *payload,
			  const struct addresses *strings, uint8_t *frame)
{
	if (!fields_fit(guard, payload))
		return "a sample is too short for its fields";
	for (size_t i = 0; i < guard->nr_slots; i++) {
		if (!fill_slot(guard->format, &guard->slots[i], payload,
			       strings,
			       frame + FRAME_SLOTS_OFFSET + i * SLOT_BYTES))
			return "a sample has a length or width that is out of range";
	}
	if (payload->len)
		memcpy(frame, payload->bytes, payload->len);
	memset(frame + payload->len, 0, FRAME_ZEROS);
	store_uint(frame + FRAME_TYPE_OFFSET, 2, false, 0);
	return NULL;
}
