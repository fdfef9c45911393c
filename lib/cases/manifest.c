#include "cases/manifest.h"

#include "cases/answers.h"
#include "cases/capabilities.h"
#include "cases/writers.h"
#include "layout/spelling.h"
#include "yaml/json.h"

static void put_feature(struct sink *out, const char *kind, const char *name)
{
	sink_printf(out, "%s\"%s:",
		    out->data && out->data[out->len - 1] == '[' ? "" : ",",
		    kind);
	sink_lower(out, name);
	sink_char(out, '"');
}

static void put_features(struct sink *out, const struct subject *subject)
{
	sink_text(out, ",\"features\":[");
	for (uint32_t type = 0; type < RECORD_NUMBERS; type++) {
		if (subject->source.scenario.survey.uses[type])
			put_feature(out, "record", record_type_of(type)->name);
	}
	for (const struct flag *flag = attr_fields[ATTR_SAMPLE_TYPE].flags;
	     flag->name; flag++) {
		if (subject->sample_type & flag->mask)
			put_feature(out, "sample_type", flag->name);
	}
	for (uint64_t number = 1; feature_type_of(number)->name; number++) {
		if (subject->has_feature[number])
			put_feature(out, "header",
				    feature_type_of(number)->name);
	}
	sink_char(out, ']');
}

static void put_needs(struct sink *out, const struct subject *subject,
		      const struct encoding *encoding)
{
	const struct capabilities needs =
		capabilities_needed(subject, encoding);

	sink_text(out, ",\"capabilities\":[\"");
	capabilities_spell(&needs, "\",\"", out);
	sink_text(out, "\"]");
}

void manifest_put_string(struct sink *out, const char *key, const char *value)
{
	sink_printf(out, ",\"%s\":", key);
	emit_json_string(out, value);
}

static void put_answers(struct sink *out, const struct node *answers)
{
	for (const struct node *answer = answers; answer;
	     answer = answer->next) {
		struct sink text = { 0 };

		sink_printf(out, "%s\"%s\":",
			    answer == answers ? ",\"answers\":{" : ",",
			    answer->key);
		answer_put(&text, answer);
		emit_json_string(out, sink_string(&text));
		sink_release_into(&text, out);
	}
	sink_text(out, answers ? "}" : "");
}

static void put_writer(struct sink *out, const struct subject *subject,
		       const struct encoding *encoding)
{
	manifest_put_string(
		out, "written_by",
		written_by_name(subject_written_by(subject, encoding)));
}

void manifest_put_case(struct sink *out, const struct subject *subject)
{
	const struct test *test = subject->test;

	sink_text(out, "\"name\":");
	emit_json_string(out, test->name);
	manifest_put_string(out, "title",
			    test->defect ? test->defect->description :
					   test->title);
	manifest_put_string(out, "verdict",
			    subject->finding ? "invalid" : "valid");
	if (subject->finding)
		manifest_put_string(out, "finding", subject->finding);
	put_writer(out, subject, &subject->stated);
	put_features(out, subject);
	put_answers(out, subject->answers);
}

void manifest_put_encoding(struct sink *out, const struct subject *subject,
			   const struct encoding *encoding)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		if (member >= FILE_ENCODING_KEYS &&
		    !encoding_get(encoding, member))
			continue;
		sink_printf(out, ",\"%s\":\"", encoding_key(member));
		encoding_spell(encoding, member, out);
		sink_char(out, '"');
	}
	put_writer(out, subject, encoding);
	if (!subject->finding)
		put_needs(out, subject, encoding);
}
