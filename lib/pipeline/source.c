#include "pipeline/source.h"

#include "rewrite/rewrite.h"

/* What one kind of source does; a kind without side files leaves that out. */
struct source_type {
	int (*form)(const struct source *source, const struct encoding *choice,
		    struct file_form *form, struct diag *diag);
	int (*write)(const struct source *source, const struct encoding *choice,
		     const struct destination *to, struct diag *diag);
	int (*write_side_files)(const struct source *source,
				const struct encoding *encoding,
				const char *root, struct diag *diag);
	/* Nothing but a write can fail, and no byte is gone back to. */
	bool can_stream;
};

static int form_of_scenario(const struct source *source,
			    const struct encoding *choice,
			    struct file_form *form, struct diag *diag)
{
	if (scenario_encoding(&source->scenario, choice, &form->encoding, diag))
		return FAILURE;
	form->is_directory =
		scenario_is_directory(&source->scenario, &form->encoding);
	return 0;
}

static int write_scenario(const struct source *source,
			  const struct encoding *choice,
			  const struct destination *to, struct diag *diag)
{
	struct encoding encoding;

	if (scenario_encoding(&source->scenario, choice, &encoding, diag))
		return FAILURE;
	return scenario_write(&source->scenario, &encoding, to, diag);
}

static int write_scenario_files(const struct source *source,
				const struct encoding *encoding,
				const char *root, struct diag *diag)
{
	return scenario_write_side_files(&source->scenario, encoding, root,
					 diag);
}

static int form_of_workload(const struct source *source,
			    const struct encoding *choice,
			    struct file_form *form, struct diag *diag)
{
	*form = (struct file_form){ .encoding = encoding_with(
					    encoding_default(), choice) };
	return encoding_check(&form->encoding, diag);
}

static int write_workload(const struct source *source,
			  const struct encoding *choice,
			  const struct destination *to, struct diag *diag)
{
	const struct encoding encoding =
		encoding_with(encoding_default(), choice);

	return workload_write(&source->workload, &encoding, to, diag);
}

static int write_workload_files(const struct source *source,
				const struct encoding *encoding,
				const char *root, struct diag *diag)
{
	return workload_write_side_files(&source->workload, encoding, root,
					 diag);
}

/* A fault is not reported here, but when the records are read. */
static int form_of_recording(const struct source *source,
			     const struct encoding *choice,
			     struct file_form *form, struct diag *diag)
{
	struct diag quiet = diag_quiet(diag);
	struct reader reader;
	const int result = recording_read(&source->recording, &reader, &quiet);

	form->encoding = encoding_with(reader.header.encoding, choice);
	form->is_directory = reader.nr_parts > 1 && !form->encoding.pipe;
	reader_close(&reader);
	return result == FAILURE ? diag_adopt(diag, &quiet, result) : 0;
}

static int write_recording(const struct source *source,
			   const struct encoding *choice,
			   const struct destination *to, struct diag *diag)
{
	const struct rewrite rewrite = { .recording = &source->recording,
					 .choice = *choice };

	return rewrite_to(&rewrite, to, diag);
}

static const struct source_type types[] = {
	[SOURCE_SCENARIO] = { form_of_scenario, write_scenario,
			      write_scenario_files },
	[SOURCE_WORKLOAD] = { form_of_workload, write_workload,
			      write_workload_files, .can_stream = true },
	[SOURCE_RECORDING] = { form_of_recording, write_recording },
};

void source_init(struct source *source)
{
	*source = (struct source){ .kind = SOURCE_SCENARIO,
				   .workload = workload_default(),
				   .recording.fd = -1 };
	scenario_init(&source->scenario);
}

void source_release(struct source *source)
{
	scenario_release(&source->scenario);
	recording_close(&source->recording);
}

int source_form(const struct source *source, const struct encoding *choice,
		struct file_form *form, struct diag *diag)
{
	return types[source->kind].form(source, choice, form, diag);
}

int source_write(const struct source *source, const struct encoding *choice,
		 const struct destination *to, struct diag *diag)
{
	return types[source->kind].write(source, choice, to, diag);
}

bool source_can_stream(const struct source *source)
{
	return types[source->kind].can_stream;
}

int source_write_side_files(const struct source *source,
			    const struct encoding *choice, const char *root,
			    struct diag *diag)
{
	struct file_form form;

	if (!types[source->kind].write_side_files)
		return 0;
	if (source_form(source, choice, &form, diag))
		return FAILURE;
	return types[source->kind].write_side_files(source, &form.encoding,
						    root, diag);
}
