/* The figures that a case states, each under the name of a question. */
#ifndef PERFSYNTH_CASES_ANSWERS_H
#define PERFSYNTH_CASES_ANSWERS_H

#include "yaml/node.h"

/* So that it fits into the name of a run. */
#define MOST_QUESTION_BYTES 24

/* @node is a mapping's value, whose key must be fit to name a question. */
int question_check_name(const struct node *node, struct diag *diag);
/* @answers may be NULL. */
int answers_check(const struct node *answers, struct diag *diag);
/* Appends the lines of @text that are not blank, with one space between words. */
void answer_put_text(struct sink *out, const char *text);
/* The same for one answer. */
void answer_put(struct sink *out, const struct node *answer);

#endif
