#include "cases/export.h"

#include "base/text.h"
#include "cases/manifest.h"
#include "cases/symfs_store.h"
#include "cases/variants.h"
#include "print/print.h"
#include "world/side_files.h"
#include "yaml/json.h"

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
	exporter->saved[exporter->nr_saved++] =
		(struct saved){ .bytes = *bytes, .path = *path };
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
	const char *stem = test->defect ? test->defect->name : test->name;
	struct sink label = { 0 };
	const char *name;

	encoding_label(encoding, &label);
	if (exporter->flat)
		name = arena_printf(&exporter->arena, "%s.%s.%s", test->name,
				    sink_string(&label), extension);
	else
		name = arena_printf(&exporter->arena, "%s/%s.%s.%s", folder,
				    stem, sink_string(&label), extension);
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
	manifest_put_string(&exporter->manifest, "symfs", path);
	if (subject->has_profile)
		manifest_put_string(&exporter->manifest, "profile", profile);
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
		manifest_put_string(out, "expected", expected);
	manifest_put_encoding(out, subject, encoding);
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

	sink_text(out, test->number > 1 ? ",\n{" : "\n{");
	manifest_put_case(out, subject);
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

static int export_test(struct exporter *exporter, const struct test *test)
{
	int result = subject_load(&exporter->subject, test, exporter->diag);

	if (!result)
		result = export_subject(exporter);
	subject_release(&exporter->subject);
	while (exporter->nr_saved)
		sink_release(&exporter->saved[--exporter->nr_saved].bytes);
	arena_reset(&exporter->arena);
	return result;
}

static int export_catalog(struct exporter *exporter, struct catalog *catalog)
{
	struct diag *diag = exporter->diag;
	char path[PATH_MAX];

	if (find_own_corpus(path, diag) ||
	    catalog_add_cases(catalog, path, diag) ||
	    catalog_add_defects(catalog, diag) ||
	    catalog_add_derived(catalog, diag) || make_folders(exporter))
		return FAILURE;
	sink_printf(&exporter->manifest, "{\"version\":%d,\"cases\":[",
		    MANIFEST_VERSION);
	for (size_t i = 0; i < catalog->count; i++) {
		if (export_test(exporter, &catalog->tests[i]))
			return FAILURE;
	}
	sink_text(&exporter->manifest, "\n]}\n");
	if (exporter->flat)
		return 0;
	/* Last, so that a corpus with a manifest is a whole one. */
	if (path_format(path, diag, "%s/manifest.json", exporter->directory))
		return FAILURE;
	return outfile_save(path, &exporter->manifest, diag);
}

int export_corpus(const char *directory, bool flat, struct diag *diag)
{
	struct exporter exporter = {
		.directory = directory,
		.flat = flat,
		.diag = diag,
		.recording = { .name = "corpus",
			       .fd = memory_file("", 0, diag) },
		.side_files.root = directory,
	};
	struct catalog catalog = { 0 };
	int result = FAILURE;

	if (exporter.recording.fd >= 0)
		result = export_catalog(&exporter, &catalog);
	recording_close(&exporter.recording);
	symfs_store_release(&exporter.side_files);
	sink_release(&exporter.manifest);
	arena_release(&exporter.arena);
	arena_release(&catalog.arena);
	return result;
}
