/* One line on a terminal that is rewritten in place; elsewhere, nothing. */
#ifndef PERFSYNTH_BASE_PROGRESS_H
#define PERFSYNTH_BASE_PROGRESS_H

#include "base/util.h"

PRINTF_LIKE(1, 2)
void show_progress(const char *format, ...);
void clear_progress(void);

#endif
