#include "compare/field.h"

#include <ctype.h>
#include <string.h>

void field_append(char field[FIELD_BYTES], const char *part, size_t len)
{
	size_t at = strlen(field);

	len = strnlen(part, len);
	if (at && len && at < FIELD_BYTES - 1)
		field[at++] = '.';
	for (size_t i = 0; i < len && at < FIELD_BYTES - 1; i++) {
		const int letter = tolower((unsigned char)part[i]);
		const bool is_safe = letter < 0x80 &&
				     (isalnum(letter) || letter == '.');

		field[at++] = (char)(is_safe ? letter : '_');
	}
	field[at] = '\0';
}

void field_set(char field[FIELD_BYTES], const char *first, const char *second)
{
	*field = '\0';
	field_append(field, first, FIELD_BYTES);
	field_append(field, second, FIELD_BYTES);
}
