/* The linker's --wrap sends the library's allocations through here. */
#include <errno.h>

#include "helpers.h"

static size_t countdown;
static bool has_failed;

void fail_allocation(size_t count)
{
	countdown = count;
	has_failed &= !count;
}

bool allocation_has_failed(void)
{
	return has_failed;
}

static bool fails_now(void)
{
	if (!countdown || --countdown)
		return false;
	has_failed = true;
	errno = ENOMEM;
	return true;
}

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *old, size_t size) __asm__("__real_realloc");
void *real_reallocarray(void *old, size_t count,
			size_t size) __asm__("__real_reallocarray");
char *real_strdup(const char *text) __asm__("__real_strdup");

void *wrap_malloc(size_t size) __asm__("__wrap_malloc");
void *wrap_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrap_realloc(void *old, size_t size) __asm__("__wrap_realloc");
void *wrap_reallocarray(void *old, size_t count,
			size_t size) __asm__("__wrap_reallocarray");
char *wrap_strdup(const char *text) __asm__("__wrap_strdup");

void *wrap_malloc(size_t size)
{
	return fails_now() ? NULL : real_malloc(size);
}

void *wrap_calloc(size_t count, size_t size)
{
	return fails_now() ? NULL : real_calloc(count, size);
}

void *wrap_realloc(void *old, size_t size)
{
	return fails_now() ? NULL : real_realloc(old, size);
}

void *wrap_reallocarray(void *old, size_t count, size_t size)
{
	return fails_now() ? NULL : real_reallocarray(old, count, size);
}

char *wrap_strdup(const char *text)
{
	return fails_now() ? NULL : real_strdup(text);
}
