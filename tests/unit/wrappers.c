/* The linker's --wrap sends the use of arenas and files through here. */
#include <sys/types.h>

#include "faults.h"

void *real_alloc(void *arena, size_t count,
		 size_t size) __asm__("__real_arena_alloc");
void *real_copy(void *arena, const void *bytes,
		size_t len) __asm__("__real_arena_copy");
char *real_text(void *arena, const char *text) __asm__("__real_arena_strdup");
void *real_grow(void *arena, void *array, size_t count,
		size_t size) __asm__("__real_arena_grow");
int real_vasprintf(char **text, const char *format,
		   va_list args) __asm__("__real_vasprintf");
ssize_t real_write(int fd, const void *bytes,
		   size_t len) __asm__("__real_write");
ssize_t real_pwrite(int fd, const void *bytes, size_t len,
		    off_t at) __asm__("__real_pwrite64");
ssize_t real_pread(int fd, void *bytes, size_t len,
		   off_t at) __asm__("__real_pread64");
int real_ftruncate(int fd, off_t size) __asm__("__real_ftruncate64");
int real_memfd(const char *name,
	       unsigned int flags) __asm__("__real_memfd_create");
int real_mkostemp(char *path, int flags) __asm__("__real_mkostemp64");

void *wrap_alloc(void *arena, size_t count,
		 size_t size) __asm__("__wrap_arena_alloc");
void *wrap_copy(void *arena, const void *bytes,
		size_t len) __asm__("__wrap_arena_copy");
char *wrap_text(void *arena, const char *text) __asm__("__wrap_arena_strdup");
void *wrap_grow(void *arena, void *array, size_t count,
		size_t size) __asm__("__wrap_arena_grow");
int wrap_vasprintf(char **text, const char *format,
		   va_list args) __asm__("__wrap_vasprintf");
ssize_t wrap_write(int fd, const void *bytes,
		   size_t len) __asm__("__wrap_write");
ssize_t wrap_pwrite(int fd, const void *bytes, size_t len,
		    off_t at) __asm__("__wrap_pwrite64");
ssize_t wrap_pread(int fd, void *bytes, size_t len,
		   off_t at) __asm__("__wrap_pread64");
int wrap_ftruncate(int fd, off_t size) __asm__("__wrap_ftruncate64");
int wrap_memfd(const char *name,
	       unsigned int flags) __asm__("__wrap_memfd_create");
int wrap_mkostemp(char *path, int flags) __asm__("__wrap_mkostemp64");

/* An arena seldom calls malloc(), but any use of it may be the one that does. */
void *wrap_alloc(void *arena, size_t count, size_t size)
{
	return fault_strikes(FAULT_ARENA) ? NULL :
					    real_alloc(arena, count, size);
}

void *wrap_copy(void *arena, const void *bytes, size_t len)
{
	return fault_strikes(FAULT_ARENA) ? NULL : real_copy(arena, bytes, len);
}

char *wrap_text(void *arena, const char *text)
{
	return fault_strikes(FAULT_ARENA) ? NULL : real_text(arena, text);
}

void *wrap_grow(void *arena, void *array, size_t count, size_t size)
{
	return fault_strikes(FAULT_ARENA) ?
		       NULL :
		       real_grow(arena, array, count, size);
}

int wrap_vasprintf(char **text, const char *format, va_list args)
{
	int len;

	if (fault_strikes(FAULT_ARENA))
		return -1;
	len = real_vasprintf(text, format, args);
	if (len >= 0)
		note_allocation(*text);
	return len;
}

ssize_t wrap_write(int fd, const void *bytes, size_t len)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_write(fd, bytes, len);
}

ssize_t wrap_pwrite(int fd, const void *bytes, size_t len, off_t at)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_pwrite(fd, bytes, len, at);
}

ssize_t wrap_pread(int fd, void *bytes, size_t len, off_t at)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_pread(fd, bytes, len, at);
}

int wrap_ftruncate(int fd, off_t size)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_ftruncate(fd, size);
}

int wrap_memfd(const char *name, unsigned int flags)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_memfd(name, flags);
}

int wrap_mkostemp(char *path, int flags)
{
	return fault_strikes(FAULT_FILE) ? -1 : real_mkostemp(path, flags);
}
