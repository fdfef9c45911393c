#include "base/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

void show_progress(const char *format, ...)
{
	va_list args;

	if (!isatty(STDERR_FILENO))
		return;
	va_start(args, format);
	fputs("\r", stderr);
	vfprintf(stderr, format, args);
	fputs("\033[K", stderr);
	va_end(args);
}

void clear_progress(void)
{
	show_progress("%s", "");
}
