#include "trace/token.h"

#include "trace/format.h"

static const char *const pairs[] = { "->", "<<", ">>", "<=", ">=", "==",
				     "!=", "&&", "||", "++", "--" };

/* 0 if the string has no end. */
static size_t string_length(const char *text)
{
	for (size_t len = 1; text[len]; len++) {
		if (text[len] == '"')
			return len + 1;
		if (text[len] == '\\' && text[len + 1])
			len++;
	}
	return 0;
}

static struct token make(enum token_kind kind, const char *text, size_t len)
{
	return (struct token){ .kind = kind, .text = text, .len = len };
}

struct token token_at(const char *text)
{
	size_t word;

	text += strspn(text, " \t\n");
	word = strspn(text, IDENTIFIER_LETTERS);
	if (!*text)
		return make(TOKEN_END, text, 0);
	if (*text >= '0' && *text <= '9')
		return make(TOKEN_NUMBER, text, word);
	if (word)
		return make(TOKEN_WORD, text, word);
	if (*text == '"' && string_length(text))
		return make(TOKEN_STRING, text, string_length(text));
	if (*text == '"')
		return make(TOKEN_MARK, text, strlen(text));
	if (*text == '\'' && text[1] && text[1] != '\\' && text[2] == '\'')
		return make(TOKEN_CHARACTER, text, 3);
	for (size_t i = 0; i < ARRAY_SIZE(pairs); i++) {
		if (!strncmp(text, pairs[i], 2))
			return make(TOKEN_MARK, text, 2);
	}
	return make(TOKEN_MARK, text, 1);
}

struct token token_after(struct token token)
{
	return token_at(token.text + token.len);
}

bool token_is(struct token token, const char *text)
{
	return !strncmp(token.text, text, token.len) && !text[token.len];
}
