/* The members of the objects in an exported corpus's manifest. */
#ifndef PERFSYNTH_CASES_MANIFEST_H
#define PERFSYNTH_CASES_MANIFEST_H

#include "cases/subject.h"

/* These are the first of a case's object. */
void manifest_put_case(struct sink *out, const struct subject *subject);
/* These follow another member, and so start with a comma. */
void manifest_put_encoding(struct sink *out, const struct subject *subject,
			   const struct encoding *encoding);
void manifest_put_string(struct sink *out, const char *key, const char *value);

#endif
