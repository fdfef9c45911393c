/* What the writer's own files share. Private to encode/. */
#ifndef PERFSYNTH_ENCODE_INTERNAL_H
#define PERFSYNTH_ENCODE_INTERNAL_H

#include "encode/writer.h"

int write_plain_record(struct writer *writer, const struct record *record);
int write_sections_before_data(struct writer *writer);
int write_sections_after_data(struct writer *writer);
int write_pipe_section(struct writer *writer, enum section_kind kind,
		       uint64_t number);
int write_pipe_carriers(struct writer *writer);
int write_file_section(struct writer *writer, const struct section *section);
/* In a file, it also fills in the attrs and the feature table. */
int write_file_header(struct writer *writer);
/* Leaves the feature's bytes in the encoder. */
int writer_encode_feature(struct writer *writer, uint64_t number);
int blocks_prepare(struct writer *writer);
/* Returns 1 if the record is dealt with, 0 if it is to be written plain. */
int blocks_take(struct writer *writer, const struct record *record);
int blocks_finish(struct writer *writer);

#endif
