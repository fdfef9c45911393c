/* Telling the records that lack a field, though nothing in the file says so. */
#include "decode/internal.h"

/* Whether the sample's rows from @first on take exactly the bytes left. */
static bool rest_fits(const struct decoder *decoder, const struct scope *sample,
		      size_t first)
{
	struct diag quiet = diag_quiet(decoder->diag);
	struct value values[SAMPLE_ROWS] = { 0 };
	struct decoder trial = *decoder;
	struct scope scope = *sample;

	scope.values = values;
	trial.diag = &quiet;
	trial.observer = NULL;
	trial.skim = true;
	for (size_t row = first; row < SAMPLE_ROWS; row++) {
		if (field_present(&sample_fields[row], &scope) &&
		    decode_field(&trial, &scope, row))
			return false;
	}
	return !cursor_left(&trial.cursor);
}

/* An empty branch stack comes with or without it, and only the size tells. */
bool lacks_hw_idx(const struct decoder *decoder, const struct scope *sample)
{
	return (sample->shape->sample_type & HAS_BRANCH_STACK) &&
	       (sample->shape->branch_type & BRANCH_HW_INDEX) &&
	       !sample->values[SAMPLE_BRANCH_NR].num &&
	       rest_fits(decoder, sample, SAMPLE_BRANCH_STACK) &&
	       !rest_fits(decoder, sample, SAMPLE_BRANCH_HW_IDX);
}

/* By its first 8 bytes. Only a path may have letters beyond ASCII there. */
static bool starts_as_a_name(const uint8_t *text)
{
	for (size_t i = 0; i < 8 && text[i]; i++) {
		if (text[i] < ' ' || (text[i] > '~' && *text != '/'))
			return false;
	}
	return *text;
}

/*
 * Whether a file name starts in prot's place and takes all that is left. A real
 * prot has a zero byte, so it would end such a name too early.
 */
bool lacks_prot(const struct cursor *body, uint16_t misc)
{
	struct cursor name = *body;
	size_t start;

	if ((misc & MISC_BUILD_ID) || !cursor_bytes(&name, MMAP2_PROT_AT))
		return false;
	start = name.at;
	return cursor_string(&name) && starts_as_a_name(name.bytes + start) &&
	       align_up(name.at, 8) == name.end;
}
