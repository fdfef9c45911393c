/* The corpus as plain files, for projects that do not run our tools. */
#ifndef PERFSYNTH_CASES_EXPORT_H
#define PERFSYNTH_CASES_EXPORT_H

#include "base/diag.h"

/* With @flat, only the data files, all in @directory itself. */
int export_corpus(const char *directory, bool flat, struct diag *diag);
/* In the form that libFuzzer's -dict and AFL++'s -x take. */
int export_dictionary(const char *path, struct diag *diag);

#endif
