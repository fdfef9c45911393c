/* gen --list-fields: a heading for each topic, and a line for each field. */
#include <inttypes.h>
#include <stdio.h>

#include "layout/recorders.h"
#include "layout/spelling.h"
#include "model/record.h"
#include "reference/field_text.h"
#include "reference/record_keys.h"
#include "reference/reference.h"

#define TYPE_COLUMN 26
#define DEFAULT_COLUMN 38
#define NOTES_COLUMN 60
#define PATH_TYPE_COLUMN 54
#define LINE_WIDTH 100
#define FEATURE_PREFIX "features."

struct lister {
	struct sink *out;
	/* NULL for every topic. */
	const char *wanted;
	struct nearest nearest;
	size_t nr_listed;
	enum owner owner;
	/* Where the line in hand starts. */
	uint64_t line_at;
};

static size_t column(const struct lister *lister)
{
	return (size_t)(sink_offset(lister->out) - lister->line_at);
}

static void tab(const struct lister *lister, size_t to)
{
	sink_spaces(lister->out, column(lister) < to ? to - column(lister) : 1);
}

static void end_line(struct lister *lister)
{
	sink_char(lister->out, '\n');
	lister->line_at = sink_offset(lister->out);
}

/* Returns true if the caller is to end the heading and list the topic. */
static bool start_topic(struct lister *lister, const char *prefix,
			const char *name, enum owner owner)
{
	const char *wanted = lister->wanted;

	nearest_offer(&lister->nearest, name);
	if (wanted && has_prefix(wanted, FEATURE_PREFIX) && !*prefix)
		return false;
	if (wanted && !name_equal(lister->nearest.word, name))
		return false;
	if (lister->nr_listed++)
		end_line(lister);
	lister->owner = owner;
	sink_text(lister->out, prefix);
	sink_lower(lister->out, name);
	sink_text(lister->out, ": ");
	return true;
}

static void list_names(struct lister *lister, const struct flag *flag)
{
	if (!flag || !flag->name)
		return;
	for (; flag->name; flag++) {
		if (column(lister) + strlen(flag->name) > LINE_WIDTH)
			end_line(lister);
		tab(lister, TYPE_COLUMN);
		sink_printf(lister->out, "%s%s", flag->name,
			    flag_is_number(flag) ? "=N" : "");
	}
	end_line(lister);
}

static void list_line(struct lister *lister, const struct record_key *key)
{
	sink_printf(lister->out, "  %s", key->name);
	/* These paths are long, and have no default. */
	if (lister->owner == OWNER_CONTAINER) {
		tab(lister, PATH_TYPE_COLUMN);
		sink_text(lister->out, key->type);
	} else {
		tab(lister, TYPE_COLUMN);
		sink_text(lister->out, key->type);
		tab(lister, DEFAULT_COLUMN);
		sink_text(lister->out, key->fallback);
	}
	if (*key->help)
		tab(lister, NOTES_COLUMN);
	sink_text(lister->out, key->help);
	end_line(lister);
}

static void list_field(struct lister *lister, const char *path,
		       const struct field *field)
{
	struct sink type = { 0 }, fallback = { 0 }, notes = { 0 };
	const char *help;

	spell_type(&type, field);
	spell_default(&fallback, field, lister->owner);
	spell_notes(&notes, field);
	help = sink_string(&notes);
	list_line(lister,
		  &(struct record_key){ .name = path,
					.type = sink_string(&type),
					.fallback = sink_string(&fallback),
					.help = help + strspn(help, "; ") });
	list_names(lister, field->flags);
	list_names(lister, field->parts);
	sink_release_into(&type, lister->out);
	sink_release_into(&fallback, lister->out);
	sink_release_into(&notes, lister->out);
}

static void list_layout(struct lister *lister, const char *prefix,
			const struct layout *layout)
{
	for (size_t row = 0; row < layout->count; row++) {
		const struct field *field = &layout->fields[row];
		char path[FIELD_PATH_BYTES];

		snprintf(path, sizeof(path), "%s%s", prefix, field->name);
		list_field(lister, path, field);
		/* An attr's fields are listed once, as an event's. */
		if (field->kind != F_LIST && field->kind != F_STRUCT)
			continue;
		if (lister->owner == OWNER_CONTAINER)
			snprintf(path, sizeof(path), "%s%s[].", prefix,
				 field->name);
		else
			snprintf(path, sizeof(path), "%s  ", prefix);
		list_layout(lister, path, &field->items);
	}
}

static void list_general_keys(struct lister *lister)
{
	static const struct record_key misc = {
		.name = "misc",
		.type = "flags",
		.fallback = "(by the address)",
		.help = "a cpumode, and the record's own flags"
	};

	if (!start_topic(lister, "", "record", OWNER_RECORD))
		return;
	sink_text(lister->out, "what every record takes beside its fields");
	end_line(lister);
	list_line(lister, &misc);
	list_names(lister, cpumode_flags);
	for (const struct record_key *key = record_keys; key->name; key++) {
		if (key->is_general)
			list_line(lister, key);
	}
}

static void list_trailer(struct lister *lister)
{
	if (!start_topic(lister, "", "sample_id", OWNER_RECORD))
		return;
	sink_text(
		lister->out,
		"the trailer; a key needs its prefix only to differ from the body's");
	end_line(lister);
	list_layout(lister, "sample_id.", &trailer_layout);
}

static void list_record(struct lister *lister, uint32_t number)
{
	const struct record_type *type = record_type_of(number);

	if (!record_type_known(number) ||
	    !start_topic(lister, "", type->name, OWNER_RECORD))
		return;
	sink_printf(lister->out, "record %" PRIu32 "%s",
		    stored_record_number(number),
		    type_takes_trailer(number) ? ", with sample_id" : "");
	end_line(lister);
	list_layout(lister, "", &type->layout);
	for (const struct flag *flag = type->misc_flags; flag && flag->name;
	     flag++)
		list_line(lister,
			  &(struct record_key){ .name = flag->name,
						.type = "boolean",
						.fallback = "(by misc)",
						.help = "a flag of misc" });
	for (const struct record_key *key = record_keys; key->name; key++) {
		if (!key->is_general && record_takes(number, key))
			list_line(lister, key);
	}
}

static void list_event(struct lister *lister)
{
	if (!start_topic(lister, "", "event", OWNER_EVENT))
		return;
	sink_text(lister->out, "the attr of an item of events");
	end_line(lister);
	list_layout(lister, "", &attr_layout);
}

static void list_feature(struct lister *lister, const struct feature_type *type,
			 uint64_t number)
{
	if (!type || !type->name ||
	    !start_topic(lister, FEATURE_PREFIX, type->name, OWNER_FEATURE))
		return;
	sink_printf(lister->out, "feature %" PRIu64, number);
	end_line(lister);
	list_layout(lister, "", &type->layout);
}

static void list_event_types(struct lister *lister)
{
	if (!start_topic(lister, "", "event_types", OWNER_FEATURE))
		return;
	sink_text(lister->out, "the old section that names events");
	end_line(lister);
	list_layout(lister, "", &event_types_layout);
}

static void list_container(struct lister *lister)
{
	if (!start_topic(lister, "", "overrides", OWNER_CONTAINER))
		return;
	sink_text(lister->out,
		  "paths into the file's framing, which gen computes");
	end_line(lister);
	list_layout(lister, "header.", &file_header_layout);
	list_layout(lister, "events[].", &attr_entry_layout);
	list_layout(lister, "feature_table.NAME.", &section_layout);
	list_layout(lister, "records[].", &record_header_layout);
	list_layout(lister, FEATURE_PREFIX "tracing_data.", &tracing_layout);
}

static int fail_unknown_topic(const struct lister *lister, struct diag *diag)
{
	struct sink best = { 0 };

	sink_lower(&best, lister->nearest.best);
	diag_set_error(diag,
		       "unknown record or feature '%.60s'; the nearest is '%s'",
		       lister->wanted, sink_string(&best));
	sink_release(&best);
	return FAILURE;
}

int reference_list(const char *name, struct sink *out, struct diag *diag)
{
	struct lister lister = { .out = out,
				 .wanted = name,
				 .nearest.word = name ? name : "" };

	if (has_prefix(lister.nearest.word, FEATURE_PREFIX))
		lister.nearest.word += strlen(FEATURE_PREFIX);
	list_general_keys(&lister);
	list_trailer(&lister);
	for (size_t position = 1; position < RECORD_POSITIONS; position++)
		list_record(&lister, record_number_at(position));
	list_event(&lister);
	for (uint64_t number = 1; number < FEATURE_NUMBERS; number++) {
		list_feature(&lister, feature_type_of(number), number);
		list_feature(&lister, other_form_of_feature(number), number);
	}
	list_event_types(&lister);
	list_container(&lister);
	return lister.nr_listed ? 0 : fail_unknown_topic(&lister, diag);
}
