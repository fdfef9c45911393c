/* All that a file says apart from its records. */
#ifndef PERFSYNTH_MODEL_HEADER_H
#define PERFSYNTH_MODEL_HEADER_H

#include "base/table.h"
#include "layout/arch.h"
#include "layout/recorders.h"
#include "model/event.h"

struct feature {
	bool present;
	/* The writer makes it from the events or the records. */
	bool derived;
	struct value *values;
	/* What follows the known fields. */
	struct value tail;
	/* NULL, unless it is not laid out as its number says. */
	const struct feature_type *form;
};

enum section_kind {
	SECTION_IDS,
	SECTION_ATTRS,
	SECTION_EVENT_TYPES,
	/* With the feature table, which always follows it. */
	SECTION_DATA,
	SECTION_FEATURES,
	/* A pipe's empty FEATURE record; .number is its feature. */
	SECTION_END_MARK,
	SECTION_GAP,
	/*
	 * A pipe's EVENT_UPDATE that names an event: perf takes names from
	 * these.
	 */
	SECTION_NAMES,
	SECTION_KINDS,
};

/* As section.number: each one of the kind that is not listed by itself. */
#define SECTION_ALL UINT64_MAX

struct section {
	enum section_kind kind;
	/* Of the event or feature. */
	uint64_t number;
	/* A gap's contents; NULL bytes are zeros. */
	struct value gap;
	/* Set for an empty section that claims to be somewhere else. */
	struct value offset;
};

/* Tells the sections of the kinds that name an event or a feature apart. */
static inline uint64_t section_key(const struct section *section)
{
	return section->number * SECTION_KINDS + section->kind;
}

struct header {
	struct arena arena;
	struct encoding encoding;
	/* Of a file that is read, as its features tell. */
	enum recorder_kind recorder;
	/* An all-timed file that lacks ALL_TIMED_MARK. */
	bool unmarked;
	/* Make up missing event names as perf did until 6.12. */
	bool old_names;
	struct event **events;
	size_t nr_events;
	/* The event of each id. */
	struct table ids;
	struct feature features[FEATURE_NUMBERS];
	struct feature event_types;
	/* In file order; none for the usual order. */
	struct section *sections;
	size_t nr_sections;
	/* For layouts that depend on no event. */
	struct shape shape;
};

void header_release(struct header *header);

/* Appends an event with an all-zero attr; NULL on failure. */
struct event *header_add_event(struct header *header, struct diag *diag);
/* Call once an event is filled in. Its first id that is taken goes to @taken. */
int header_index_event(struct header *header, struct event *event,
		       const uint64_t **taken, struct diag *diag);
/* Fills an event from an attr and ids as a file has them, and copies both. */
int header_load_event(struct header *header, struct event *event,
		      const struct value attr[ATTR_ROWS],
		      const struct value *ids, struct diag *diag);
/* The reverse: the attr as @encoding stores it. */
void header_stored_attr(const struct header *header, const struct event *event,
			const struct encoding *encoding,
			struct value attr[ATTR_ROWS]);

static inline struct event *header_event_of(const struct header *header,
					    uint64_t id)
{
	return table_find(&header->ids, id);
}

static inline bool header_has(const struct header *header, uint64_t number)
{
	return header->features[number].present;
}

/* The name and layout that the feature has in this file. */
const struct feature_type *header_feature_type(const struct header *header,
					       uint64_t number);
/* Has no fields if the feature is absent or derived. */
struct scope header_feature(const struct header *header, uint64_t number);
/* What the ARCH feature names; NULL if it is absent or unknown. */
const struct arch *header_arch(const struct header *header);
/* Makes the feature present, with zero in every field. */
int header_add_feature(struct header *header, uint64_t number,
		       struct diag *diag);
/* The same, with the layout table's default in every integer field. */
int header_add_preset_feature(struct header *header, uint64_t number,
			      struct diag *diag);
/* Those that perf needs to read a file without a warning, with fixed values. */
int header_add_basic_features(struct header *header, uint64_t nr_cpus,
			      struct diag *diag);
/* Gives branch counters to each event of a GROUP_DESC group that has any. */
void header_share_counters(struct header *header);
void header_derive_feature(struct header *header, uint64_t number);
/* Fills @feature with the EVENT_DESC that describes the events. */
int header_describe_events(const struct header *header,
			   const struct encoding *encoding,
			   struct feature *feature, struct arena *arena,
			   struct diag *diag);
int header_add_section(struct header *header, struct section section,
		       struct diag *diag);

#endif
