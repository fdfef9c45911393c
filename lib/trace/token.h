/* The C tokens of a print format. Private to trace/. */
#ifndef PERFSYNTH_TRACE_TOKEN_H
#define PERFSYNTH_TRACE_TOKEN_H

#include "base/util.h"

enum token_kind {
	TOKEN_END,
	TOKEN_WORD,
	TOKEN_NUMBER,
	/* These two include their quotes. */
	TOKEN_STRING,
	TOKEN_CHARACTER,
	/* An operator, a bracket, or a byte that starts no token. */
	TOKEN_MARK,
};

struct token {
	enum token_kind kind;
	const char *text;
	size_t len;
};

/* The first token of @text. */
struct token token_at(const char *text);
struct token token_after(struct token token);
bool token_is(struct token token, const char *text);

#endif
