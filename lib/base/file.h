/* Whole files and directories, and temporary ones. */
#ifndef PERFSYNTH_BASE_FILE_H
#define PERFSYNTH_BASE_FILE_H

#include <limits.h>

#include "base/arena.h"
#include "base/sink.h"

/* Reads up to @len bytes; fewer only at the end. Returns the count. */
int64_t file_read_at(int fd, void *bytes, size_t len, uint64_t offset);
uint64_t file_size(int fd);
/* Appends all that is left to read on @fd. */
int file_drain(int fd, const char *name, struct sink *to, struct diag *diag);
/* As file_drain(), from the start of a seekable file. */
int file_copy(int fd, struct sink *to, struct diag *diag);
int file_load(const char *path, struct sink *to, struct diag *diag);
/* These write where the descriptor stands; @name is its name, for messages. */
int file_write(int fd, const char *name, const void *bytes, size_t len,
	       struct diag *diag);
int file_transfer(int from, int to, const char *name, struct diag *diag);

/* Empties a file, to write it again. */
int file_clear(int fd, struct diag *diag);
void file_close(int *fd);
bool same_file(const char *a, const char *b);

/* Opens @path, or stdin for "-", copying it first if it cannot seek. */
int file_open_seekable(const char *path, struct diag *diag);
/* -1 without a message unless @path is a regular file; never blocks. */
int file_open_regular(const char *path, struct diag *diag);

PRINTF_LIKE(3, 4)
int path_format(char path[PATH_MAX], struct diag *diag, const char *format,
		...);
/* Up to and with the last slash; an int, for "%.*s". */
int folder_length(const char *path);
/* The names in a directory that pass @filter, in byte order. */
int list_directory(const char *directory, bool (*filter)(const char *name),
		   struct arena *arena, const char ***names, size_t *count,
		   struct diag *diag);
/* mkdir -p */
int make_directories(const char *path, struct diag *diag);

/* A nameless file under $TMPDIR. */
int scratch_file(struct diag *diag);
/* A nameless file in memory that holds a copy of @bytes. */
int memory_file(const void *bytes, size_t len, struct diag *diag);
int scratch_directory(char path[PATH_MAX], struct diag *diag);
/* Only for directories that we made. */
void remove_tree(const char *path);

#endif
