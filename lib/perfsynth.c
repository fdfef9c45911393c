/* The public functions, as a thin layer over the stages. */
#include "perfsynth.h"

#include <stdlib.h>

#include "base/text.h"
#include "defect/defects.h"
#include "mutate/mutate.h"
#include "order/delivery.h"
#include "print/print.h"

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

int perfsynth_set(struct perfsynth *handle, const char *name, const char *value)
{
	const char *copy = arena_strdup(&handle->arena, value);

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

const void *perfsynth_generate(struct perfsynth *handle, const char *text,
			       size_t *size)
{
	struct diag *diag = &handle->diag;
	struct destination to = { memory_file("", 0, diag), "file in memory" };
	struct sink file = { 0 };
	struct scenario scenario;
	struct encoding encoding;
	bool failed;

	scenario_init(&scenario);
	failed = to.fd < 0 ||
		 scenario_load_text(&scenario, text, strlen(text), "scenario",
				    diag) ||
		 (handle->defect &&
		  defect_apply(handle->defect, &scenario, diag)) ||
		 scenario_encoding(&scenario, &handle->choice, &encoding,
				   diag) ||
		 scenario_write(&scenario, &encoding, &to, diag) ||
		 file_copy(to.fd, &file, diag);
	scenario_release(&scenario);
	file_close(&to.fd);
	sink_release(&handle->file);
	handle->file = file;
	*size = failed ? 0 : file.len;
	return failed ? NULL : sink_string(&handle->file);
}

const char *perfsynth_print(struct perfsynth *handle, const void *data,
			    size_t size)
{
	struct diag quiet = { 0 };
	struct recording recording = { "data",
				       memory_file(data, size, &quiet) };
	int result = recording.fd < 0 ?
			     FAILURE :
			     print_options_check(&handle->print, &quiet);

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
	const struct read_options options = { .all_timed = handle->choice.abi ==
							   ABI_ALL_TIMED };
	int fd = memory_file(data, size, &handle->diag), result;

	close_file(handle);
	if (fd < 0)
		return FAILURE;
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

static int need_record(struct perfsynth *handle)
{
	return handle->has_record ? 0 :
				    fail(&handle->diag, "there is no record");
}

int perfsynth_number(struct perfsynth *handle, const char *key, uint64_t *value)
{
	const struct value *found =
		need_record(handle) ? NULL : find_value(handle, key, false);

	if (found)
		*value = found->num;
	return found ? 0 : FAILURE;
}

const char *perfsynth_string(struct perfsynth *handle, const char *key)
{
	const struct value *found;

	if (need_record(handle))
		return NULL;
	if (!strcmp(key, "event") && handle->record.event)
		return handle->record.event->name;
	found = find_value(handle, key, true);
	return found ? value_text(found) : NULL;
}

size_t perfsynth_mutate(uint8_t *data, size_t size, size_t max_size,
			unsigned int seed)
{
	struct diag diag = { 0 };
	struct sink file = { 0 };

	sink_bytes(&file, data, size);
	if (!file.error && !mutate(&file, max_size, seed, &diag)) {
		size = file.len;
		memcpy(data, file.data, size);
	}
	sink_release(&file);
	return size;
}
