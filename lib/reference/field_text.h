/* What is said of one field. Private to reference/. */
#ifndef PERFSYNTH_REFERENCE_FIELD_TEXT_H
#define PERFSYNTH_REFERENCE_FIELD_TEXT_H

#include "base/sink.h"
#include "layout/field.h"

/* What a field is part of, which decides its default. */
enum owner {
	OWNER_RECORD,
	OWNER_FEATURE,
	OWNER_EVENT,
	/* gen works these out, and only an override changes them. */
	OWNER_CONTAINER,
};

void spell_type(struct sink *out, const struct field *field);
/* A value as a scenario would write it, or a rule in parentheses. */
void spell_default(struct sink *out, const struct field *field,
		   enum owner owner);
/* When it is stored and the like. Each note comes after "; ". */
void spell_notes(struct sink *out, const struct field *field);

#endif
