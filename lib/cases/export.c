#include "cases/export.h"

#include "base/text.h"
#include "cases/answers.h"
#include "cases/capabilities.h"
#include "cases/symfs_store.h"
#include "cases/variants.h"
#include "cases/writers.h"
#include "layout/spelling.h"
#include "print/print.h"
#include "world/side_files.h"
#include "yaml/emit.h"

#define MANIFEST_VERSION 1
/* A derived case that is larger comes in one encoding. */
#define LARGE_FILE_BYTES 8192

/* A file that has been written for the case in hand. */
struct saved {
	struct sink bytes;
	const char *path;
};

struct exporter {
	const char *directory;
	bool flat;
	struct diag *diag;
	struct subject subject;
	struct recording recording;
	struct sink manifest;
	struct arena arena;
	struct saved saved[2 * MOST_ENCODINGS];
	size_t nr_saved;
	struct symfs_store side_files;
};

/*
 * Takes @bytes. Encodings that come out the same share one file; *@path names
 * it.
 */
static int save(struct exporter *exporter, struct sink *bytes,
		const char **path)
{
	char full[PATH_MAX];

	for (const struct saved *saved = exporter->saved;
	     saved < exporter->saved + exporter->nr_saved; saved++) {
		if (sinks_equal(&saved->bytes, bytes)) {
			*path = saved->path;
			sink_release(bytes);
			return 0;
		}
	}
	exporter->saved[exporter->nr_saved++] = (struct saved){ *bytes, *path };
	if (!*path)
		return fail_memory(exporter->diag);
	if (path_format(full, exporter->diag, "%s/%s", exporter->directory,
			*path))
		return FAILURE;
	return outfile_save(full, bytes, exporter->diag);
}

static const char *file_name(struct exporter *exporter, const char *folder,
			     const struct encoding *encoding,
			     const char *extension)
{
	const struct test *test = exporter->subject.test;
	struct sink label = { 0 };
	const char *name;

	encoding_label(encoding, &label);
	name = arena_printf(&exporter->arena, "%s%s%s.%s.%s",
			    exporter->flat ? "" : folder,
			    exporter->flat ? "" : "/",
			    test->defect && !exporter->flat ?
				    test->defect->name :
				    test->name,
			    sink_string(&label), extension);
	sink_release(&label);
	return label.error ? NULL : name;
}

static int save_expected(struct exporter *exporter,
			 const struct encoding *encoding, const char **path)
{
	struct print_options options = print_options_default();
	struct diag quiet = diag_quiet(exporter->diag);
	struct sink json = { 0 };

	options.format = FORMAT_JSON;
	options.all_timed = encoding->abi == ABI_ALL_TIMED;
	*path = file_name(exporter, "expected", encoding, "jsonl");
	if (!diag_adopt(exporter->diag, &quiet,
			print_recording(&exporter->recording, &options, &json,
					&quiet)))
		return save(exporter, &json, path);
	sink_release(&json);
	return FAILURE;
}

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

static void put_string(struct sink *out, const char *key, const char *value)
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

static int save_side_files(struct exporter *exporter,
			   const struct encoding *encoding)
{
	const struct subject *subject = &exporter->subject;
	const char *path = file_name(exporter, "symfs", encoding, "d");
	char profile[PATH_MAX];

	if (exporter->flat || !scenario_has_world(&subject->source.scenario))
		return 0;
	if (!path)
		return fail_memory(exporter->diag);
	if (symfs_store_add(&exporter->side_files, subject, encoding, &path,
			    exporter->diag) ||
	    path_format(profile, exporter->diag, "%s" PROFILE_PATH, path))
		return FAILURE;
	put_string(&exporter->manifest, "symfs", path);
	if (subject->has_profile)
		put_string(&exporter->manifest, "profile", profile);
	return 0;
}

static int export_encoding(struct exporter *exporter,
			   const struct encoding *encoding)
{
	const struct subject *subject = &exporter->subject;
	const char *path = file_name(exporter,
				     subject->finding ? "invalid" : "valid",
				     encoding, "data"),
		   *expected = NULL;
	struct sink *out = &exporter->manifest, bytes = { 0 };
	struct diag *diag = exporter->diag;

	if (file_clear(exporter->recording.fd, diag) ||
	    subject_write(subject, encoding, exporter->recording.fd, diag) ||
	    file_copy(exporter->recording.fd, &bytes, diag)) {
		sink_release(&bytes);
		return FAILURE;
	}
	if (save(exporter, &bytes, &path) ||
	    (!exporter->flat && !subject->finding &&
	     save_expected(exporter, encoding, &expected)))
		return FAILURE;
	sink_text(out, "{\"path\":");
	emit_json_string(out, path);
	if (expected)
		put_string(out, "expected", expected);
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		if (member >= FILE_ENCODING_KEYS &&
		    !encoding_get(encoding, member))
			continue;
		sink_printf(out, ",\"%s\":\"", encoding_key(member));
		encoding_spell(encoding, member, out);
		sink_char(out, '"');
	}
	put_string(out, "written_by",
		   written_by_name(subject_written_by(subject, encoding)));
	if (!subject->finding)
		put_needs(out, subject, encoding);
	if (save_side_files(exporter, encoding))
		return FAILURE;
	sink_char(out, '}');
	return 0;
}

static bool has_same_binaries(const struct encoding *a,
			      const struct encoding *b)
{
	return a->arch == b->arch && a->layout == b->layout;
}

/*
 * Side files are large. So a case with stacks comes in each call graph, and in
 * one other architecture or layout, in which the cases take turns.
 */
static size_t keep_few_worlds(const struct subject *subject,
			      struct encoding *encodings, size_t count)
{
	struct encoding others[MOST_ENCODINGS];
	size_t kept = 0, nr_others = 0;

	for (size_t i = 0; i < count; i++) {
		const struct encoding *encoding = &encodings[i];

		if (!has_same_binaries(encoding, &subject->stated))
			others[nr_others++] = *encoding;
		else if (!i || !encoding_same_world(encoding, &subject->stated))
			encodings[kept++] = *encoding;
	}
	if (nr_others)
		encodings[kept++] = others[subject->test->number % nr_others];
	return kept;
}

static int export_subject(struct exporter *exporter)
{
	const struct subject *subject = &exporter->subject;
	const struct test *test = subject->test;
	struct encoding encodings[MOST_ENCODINGS];
	size_t count = subject_encodings(subject, false, encodings);
	struct sink *out = &exporter->manifest;

	/* The other machines would not fit into the corpus. */
	if (subject->answers)
		count = 1;
	else if (subject->has_profile)
		count = keep_few_worlds(subject, encodings, count);

	sink_printf(out, "%s\n{\"name\":", test->number > 1 ? "," : "");
	emit_json_string(out, test->name);
	put_string(out, "title",
		   test->defect ? test->defect->description : test->title);
	put_string(out, "verdict", subject->finding ? "invalid" : "valid");
	if (subject->finding)
		put_string(out, "finding", subject->finding);
	put_string(
		out, "written_by",
		written_by_name(subject_written_by(subject, &subject->stated)));
	put_features(out, subject);
	put_answers(out, subject->answers);
	sink_text(out, ",\"files\":[");
	for (size_t i = 0; i < count; i++) {
		sink_text(out, i ? ",\n " : "\n ");
		if (export_encoding(exporter, &encodings[i]))
			return FAILURE;
		if (test->kind == TEST_RECIPE &&
		    exporter->saved[0].bytes.len > LARGE_FILE_BYTES)
			break;
	}
	sink_text(out, "]}");
	return 0;
}

static int make_folders(const struct exporter *exporter)
{
	static const char *const folders[] = { "", "valid", "invalid",
					       "expected" };
	char path[PATH_MAX];

	for (size_t i = 0; i < (exporter->flat ? 1 : ARRAY_SIZE(folders));
	     i++) {
		if (path_format(path, exporter->diag, "%s/%s",
				exporter->directory, folders[i]) ||
		    make_directories(path, exporter->diag))
			return FAILURE;
	}
	return 0;
}

int export_corpus(const char *directory, bool flat, struct diag *diag)
{
	struct exporter exporter = { directory, flat, diag,
				     .recording = { "corpus",
						    memory_file("", 0, diag) },
				     .side_files.root = directory };
	struct catalog catalog = { 0 };
	char path[PATH_MAX];
	int result = exporter.recording.fd < 0 || find_own_corpus(path, diag) ||
		     catalog_add_cases(&catalog, path, diag) ||
		     catalog_add_defects(&catalog, diag) ||
		     catalog_add_derived(&catalog, diag) ||
		     make_folders(&exporter);

	sink_printf(&exporter.manifest, "{\"version\":%d,\"cases\":[",
		    MANIFEST_VERSION);
	for (size_t i = 0; i < catalog.count && !result; i++) {
		result = subject_load(&exporter.subject, &catalog.tests[i],
				      diag) ||
			 export_subject(&exporter);
		subject_release(&exporter.subject);
		while (exporter.nr_saved)
			sink_release(
				&exporter.saved[--exporter.nr_saved].bytes);
		arena_reset(&exporter.arena);
	}
	sink_text(&exporter.manifest, "\n]}\n");
	/* Last, so that a corpus with a manifest is a whole one. */
	if (!result && !flat)
		result = path_format(path, diag, "%s/manifest.json",
				     directory) ||
			 outfile_save(path, &exporter.manifest, diag);
	recording_close(&exporter.recording);
	symfs_store_release(&exporter.side_files);
	sink_release(&exporter.manifest);
	arena_release(&exporter.arena);
	arena_release(&catalog.arena);
	return result ? FAILURE : 0;
}
