/* What a reader may lack as a whole, and the smallest file that needs each. */
#ifndef PERFSYNTH_CASES_CAPABILITIES_H
#define PERFSYNTH_CASES_CAPABILITIES_H

#include "result/result.h"
#include "scenario/scenario.h"

#define CAPABILITY_NAME_BYTES 32

/* Returns @name, or NULL for a number that is not in use. */
const char *capability_name(size_t number, char name[CAPABILITY_NAME_BYTES]);
/* Whether it changes a file's bytes and not its records. */
bool capability_is_encoding(size_t number);
/* Appends the names, with @between between them. */
void capabilities_spell(const struct capabilities *set, const char *between,
			struct sink *out);
/* Adds those of a list with commas or spaces between. */
int capabilities_parse(struct capabilities *set, const char *list,
		       struct diag *diag);

/* Whether it means anything to a reader of profiles, or to one of records. */
bool capability_has_probe(size_t number, bool for_profile);
/* Appends a scenario that needs the capability and little else. */
void capability_probe(size_t number, bool for_profile, struct sink *yaml);

struct capabilities capabilities_of_plainest_stacks(void);
/* A reader is taken to lack these unless it claims them. */
struct capabilities capabilities_to_claim(void);
struct capabilities capabilities_of_writer(enum written_by written_by);

/* These add to the writer's what each part needs. The records come first. */
void capabilities_of_records(struct capabilities *set,
			     const struct survey *survey);
void capabilities_of_header(struct capabilities *set,
			    const struct header *header);
void capabilities_of_world(struct capabilities *set, const struct world *world);
void capabilities_of_encoding(struct capabilities *set,
			      const struct encoding *encoding,
			      const struct survey *survey);

#endif
