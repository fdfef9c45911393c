/* The public functions, as a thin layer over the stages. */
#include "perfsynth.h"

#include <stdlib.h>

#include "base/text.h"
#include "defect/defects.h"
#include "mutate/mutate.h"
#include "order/delivery.h"
#include "pipeline/pipeline.h"
#include "print/print.h"
#include "visit.h"

struct perfsynth {
	struct diag diag;
	struct encoding choice;
	const struct defect *defect;
	struct print_options print;
	/* Holds the options' values. */
	struct arena arena;
	struct sink file;
	struct sink text;

	bool is_open;
	bool has_record;
	/* Apart from @diag, since its findings last from call to call. */
	struct diag reading;
	struct reader reader;
	struct delivery delivery;
	struct record record;
};

struct perfsynth *perfsynth_new(void)
{
	struct perfsynth *handle = calloc(1, sizeof(*handle));

	if (handle) {
		handle->choice = encoding_unchosen();
		handle->print = print_options_default();
	}
	return handle;
}

static void close_file(struct perfsynth *handle)
{
	if (handle->is_open) {
		delivery_release(&handle->delivery);
		reader_close(&handle->reader);
	}
	handle->is_open = false;
	handle->has_record = false;
}

void perfsynth_free(struct perfsynth *handle)
{
	if (!handle)
		return;
	close_file(handle);
	sink_release(&handle->file);
	sink_release(&handle->text);
	arena_release(&handle->arena);
	free(handle);
}

const char *perfsynth_error(const struct perfsynth *handle)
{
	return handle ? handle->diag.error : "out of memory";
}

/* Fails for a NULL handle, or for a NULL in place of the argument @name. */
static int need(struct perfsynth *handle, const void *argument,
		const char *name)
{
	if (!handle)
		return FAILURE;
	return argument ? 0 : fail(&handle->diag, "%s is NULL", name);
}

/* No bytes need no address. */
static int open_bytes(struct perfsynth *handle, const void *data, size_t size)
{
	if (need(handle, size ? data : "", "data"))
		return FAILURE;
	return memory_file(size ? data : "", size, &handle->diag);
}

int perfsynth_set(struct perfsynth *handle, const char *name, const char *value)
{
	const char *copy;

	if (need(handle, name, "name") || need(handle, value, "value"))
		return FAILURE;
	copy = arena_strdup(&handle->arena, value);

	if (!copy)
		return fail_memory(&handle->diag);
	if (name_equal(name, "defect")) {
		handle->defect = *value ? defect_named(value, &handle->diag) :
					  NULL;
		return handle->defect || !*value ? 0 : FAILURE;
	}
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		if (name_equal(name, encoding_key(member)))
			return encoding_set(&handle->choice, name, value,
					    &handle->diag);
	}
	return print_options_set(&handle->print, name, copy, &handle->diag);
}

static int generate_into(struct perfsynth *handle, const char *text,
			 struct sink *file)
{
	struct diag *diag = &handle->diag;
	struct destination to = { .fd = memory_file("", 0, diag),
				  .name = "file in memory" };
	struct source source;
	const struct pipeline pipeline = { .source = &source,
					   .choice = handle->choice };
	int result;

	if (to.fd < 0)
		return FAILURE;
	source_init(&source);
	result = scenario_load_text(&source.scenario, text, strlen(text),
				    "scenario", diag);
	if (!result && handle->defect)
		result = defect_apply(handle->defect, &source.scenario, diag);
	if (!result)
		result = pipeline_write(&pipeline, &to, diag);
	if (!result)
		result = file_copy(to.fd, file, diag);
	source_release(&source);
	file_close(&to.fd);
	return result;
}

const void *perfsynth_generate(struct perfsynth *handle, const char *text,
			       size_t *size)
{
	struct sink file = { 0 };
	bool failed;

	if (need(handle, size, "size"))
		return NULL;
	/* @text may be the last result, so that is released afterwards. */
	failed = need(handle, text, "scenario") ||
		 generate_into(handle, text, &file);
	sink_release(&handle->file);
	handle->file = file;
	*size = failed ? 0 : file.len;
	return failed ? NULL : sink_string(&handle->file);
}

const char *perfsynth_print(struct perfsynth *handle, const void *data,
			    size_t size)
{
	struct diag quiet = { 0 };
	struct recording recording = { .name = "data",
				       .fd = open_bytes(handle, data, size) };
	int result;

	if (recording.fd < 0)
		return NULL;
	result = print_options_check(&handle->print, &quiet);
	sink_release(&handle->text);
	handle->text = (struct sink){ 0 };
	if (!result)
		result = print_recording(&recording, &handle->print,
					 &handle->text, &quiet);
	recording_close(&recording);
	sink_string(&handle->text);
	if (diag_adopt(&handle->diag, &quiet, result) ||
	    sink_flush(&handle->text, &handle->diag))
		return NULL;
	return sink_string(&handle->text);
}

int perfsynth_open(struct perfsynth *handle, const void *data, size_t size)
{
	struct read_options options = { 0 };
	int fd = open_bytes(handle, data, size), result;

	if (!handle)
		return FAILURE;
	close_file(handle);
	if (fd < 0)
		return FAILURE;
	options.all_timed = handle->choice.abi == ABI_ALL_TIMED;
	handle->is_open = true;
	handle->reading = (struct diag){ 0 };
	handle->delivery =
		(struct delivery){ &handle->reader, handle->print.file_order ?
							    ORDER_FILE :
							    ORDER_TIME };
	result = reader_open_fd(&handle->reader, fd, "data", &options,
				&handle->reading);
	file_close(&fd);
	if (!result)
		return 0;
	close_file(handle);
	diag_adopt(&handle->diag, &handle->reading, result);
	return FAILURE;
}

int perfsynth_next(struct perfsynth *handle)
{
	int result;

	if (!handle)
		return FAILURE;
	if (!handle->is_open)
		return fail(&handle->diag, "no file is open");
	do
		result = delivery_next(&handle->delivery, &handle->record);
	while (result > 0 && record_type_of(handle->record.type)->carrier);
	handle->has_record = result > 0;
	if (result < 0)
		close_file(handle);
	return result > 0 ? (int)handle->record.type :
			    diag_adopt(&handle->diag, &handle->reading, result);
}

static const struct value *find_value(struct perfsynth *handle, const char *key,
				      bool is_string)
{
	const struct record *record = &handle->record;
	const struct scope scopes[] = { record_scope(record),
					record_trailer_scope(record) };

	for (size_t i = 0; i < ARRAY_SIZE(scopes); i++) {
		for (size_t row = 0;
		     scopes[i].values && row < scopes[i].layout->count; row++) {
			const struct field *field =
				&scopes[i].layout->fields[row];

			if (!strcmp(field->name, key) &&
			    scopes[i].values[row].set &&
			    (is_string ? field_is_string(field) :
					 field_is_integer(field)))
				return &scopes[i].values[row];
		}
	}
	diag_set_error(&handle->diag, "the record has no %s '%.60s'",
		       is_string ? "string" : "number", key);
	return NULL;
}

static int need_record(struct perfsynth *handle, const char *key)
{
	if (need(handle, key, "key"))
		return FAILURE;
	return handle->has_record ? 0 :
				    fail(&handle->diag, "there is no record");
}

int perfsynth_number(struct perfsynth *handle, const char *key, uint64_t *value)
{
	const struct value *found;

	if (need_record(handle, key) || need(handle, value, "value"))
		return FAILURE;
	found = find_value(handle, key, false);
	if (!found)
		return FAILURE;
	*value = found->num;
	return 0;
}

const char *perfsynth_string(struct perfsynth *handle, const char *key)
{
	const struct value *found;

	if (need_record(handle, key))
		return NULL;
	if (!strcmp(key, "event") && handle->record.event)
		return handle->record.event->name;
	found = find_value(handle, key, true);
	return found ? value_text(found) : NULL;
}

int perfsynth_resolve(struct perfsynth *handle, const void *data, size_t size,
		      perfsynth_visitor *visit, void *context)
{
	struct visit tour = { .visit = visit, .context = context };
	struct diag quiet = { 0 };
	struct recording recording = { .name = "data" };
	struct reader reader;
	int result;

	if (need(handle, visit ? "" : NULL, "visit"))
		return FAILURE;
	recording.fd = open_bytes(handle, data, size);
	if (recording.fd < 0)
		return FAILURE;
	recording.options.all_timed = handle->choice.abi == ABI_ALL_TIMED;
	result = recording_read(&recording, &reader, &quiet);
	if (!result)
		result = visit_samples(&reader, &handle->print, &tour);
	reader_close(&reader);
	recording_close(&recording);
	if (tour.was_stopped)
		return 1;
	return diag_adopt(&handle->diag, &quiet, result) ? FAILURE : 0;
}

size_t perfsynth_mutate(uint8_t *data, size_t size, size_t max_size,
			unsigned int seed)
{
	struct diag diag = { 0 };
	struct sink file = { 0 };

	if (!data)
		return 0;
	sink_bytes(&file, data, size);
	if (!file.error && !mutate(&file, max_size, seed, &diag)) {
		size = file.len;
		memcpy(data, file.data, size);
	}
	sink_release(&file);
	return size;
}
