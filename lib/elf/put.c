/* Numbers and strings as ELF's and DWARF's sections store them. */
#include "elf/sections.h"

#define LEB_BITS 7
#define LEB_MASK 0x7f
#define LEB_MORE 0x80
#define LEB_SIGN 0x40

void put_word(const struct image *image, struct sink *out, uint64_t word)
{
	sink_uint(out, arch_word_bytes(image->arch), image->arch->big, word);
}

void put_u32(const struct image *image, struct sink *out, uint64_t number)
{
	sink_uint(out, sizeof(uint32_t), image->arch->big, number);
}

void put_string(struct sink *out, const char *text)
{
	sink_bytes(out, text, strlen(text) + 1);
}

void put_uleb(struct sink *out, uint64_t number)
{
	for (; number > LEB_MASK; number >>= LEB_BITS)
		sink_char(out, (char)(number | LEB_MORE));
	sink_char(out, (char)number);
}

void put_sleb(struct sink *out, int64_t number)
{
	for (; number >= LEB_SIGN || number < -LEB_SIGN; number >>= LEB_BITS)
		sink_char(out, (char)(number | LEB_MORE));
	sink_char(out, (char)(number & LEB_MASK));
}

size_t begin_length(struct sink *out)
{
	sink_fill(out, 0, sizeof(uint32_t));
	return out->len;
}

void end_length(const struct image *image, struct sink *out, size_t start)
{
	if (!out->error)
		store_uint(out->data + start - sizeof(uint32_t),
			   sizeof(uint32_t), image->arch->big,
			   out->len - start);
}
