#include "model/encoding.h"

#include <inttypes.h>

#include "base/text.h"
#include "layout/layouts.h"
#include "layout/limits.h"

struct spelling {
	const char *text;
	uint32_t value;
	const char *flag;
	const char *label;
};

struct member {
	const char *key;
	size_t offset;
	const char *expected;
	/* The default is first. attr_size, being a number, has none. */
	struct spelling spellings[4];
};

static const struct member members[ENCODING_KEYS] = {
	{ "endian",
	  offsetof(struct encoding, endian),
	  "little or big",
	  { { "little", ENDIAN_LITTLE, "--endian little", "little" },
	    { "big", ENDIAN_BIG, "--endian big", "big" } } },
	{ "abi",
	  offsetof(struct encoding, abi),
	  "sample-id, legacy or all-timed",
	  { { "sample-id", ABI_SAMPLE_ID, "--abi sample-id" },
	    { "legacy", ABI_LEGACY, "--abi legacy", "legacy" },
	    { "all-timed", ABI_ALL_TIMED, "--abi all-timed", "all-timed" } } },
	{ "bits",
	  offsetof(struct encoding, bits),
	  "64 or 32",
	  { { "64", 64, "--bits 64" }, { "32", 32, "--bits 32", "32" } } },
	{ "pipe",
	  offsetof(struct encoding, pipe),
	  "true or false",
	  { { "false", false, "--no-pipe" },
	    { "true", true, "--pipe", "pipe" } } },
	{ "compress",
	  offsetof(struct encoding, compress),
	  "none, zstd or zstd2",
	  { { "none", COMPRESS_NONE, "--no-compress" },
	    { "zstd", COMPRESS_ZSTD, "-z", "zstd" },
	    { "zstd2", COMPRESS_ZSTD2, "--compress zstd2", "zstd2" } } },
	{ "attr_size", offsetof(struct encoding, attr_size), "64 to 4096" },
	{ "magic",
	  offsetof(struct encoding, magic),
	  "PERFILE2 or PERFFILE",
	  { { "PERFILE2", MAGIC_CURRENT, "--magic PERFILE2" },
	    { "PERFFILE", MAGIC_OLD, "--magic PERFFILE", "perffile" } } },
	{ "header_size",
	  offsetof(struct encoding, header_size),
	  "104 or 72",
	  { { "104", FILE_HEADER_BYTES, "--header-size 104" },
	    { "72", SHORT_HEADER_BYTES, "--header-size 72", "header72" } } },
};

struct encoding encoding_default(void)
{
	return (struct encoding){ .bits = 64,
				  .attr_size = 128,
				  .header_size = FILE_HEADER_BYTES };
}

struct encoding encoding_unchosen(void)
{
	struct encoding encoding;

	memset(&encoding, 0xff, sizeof(encoding));
	return encoding;
}

const char *encoding_key(size_t member)
{
	return members[member].key;
}

uint32_t encoding_get(const struct encoding *encoding, size_t member)
{
	uint32_t value;

	memcpy(&value, (const char *)encoding + members[member].offset,
	       sizeof(value));
	return value;
}

static void put(struct encoding *encoding, size_t member, uint32_t value)
{
	memcpy((char *)encoding + members[member].offset, &value,
	       sizeof(value));
}

struct encoding encoding_with(struct encoding base,
			      const struct encoding *choice)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		if (encoding_get(choice, member) != UNCHOSEN)
			put(&base, member, encoding_get(choice, member));
	}
	return base;
}

bool encoding_equal(const struct encoding *a, const struct encoding *b)
{
	return !memcmp(a, b, sizeof(*a));
}

int encoding_check(const struct encoding *encoding, struct diag *diag)
{
	if (encoding->header_size == SHORT_HEADER_BYTES && !encoding->pipe &&
	    encoding->compress)
		return fail(
			diag,
			"the 72-byte header has no features, and compression needs one");
	return 0;
}

/* ENCODING_KEYS if there is none. */
static size_t member_named(const char *key)
{
	size_t member = 0;

	while (member < ENCODING_KEYS && !name_equal(members[member].key, key))
		member++;
	return member;
}

size_t encoding_choices(const char *key)
{
	const size_t member = member_named(key);
	size_t count = 0;

	while (member < ENCODING_KEYS && members[member].spellings[count].text)
		count++;
	return count;
}

void encoding_choose(struct encoding *encoding, const char *key, size_t choice)
{
	const size_t member = member_named(key);

	put(encoding, member, members[member].spellings[choice].value);
}

int encoding_set(struct encoding *encoding, const char *key, const char *text,
		 struct diag *diag)
{
	const size_t member = member_named(key);
	uint64_t number;
	bool yes;

	if (member == ENCODING_KEYS)
		return fail(diag, "no encoding option '%s'", key);
	if (name_equal(key, "pipe") && parse_bool(text, &yes))
		text = yes ? "true" : "false";
	if (name_equal(key, "compress") && parse_bool(text, &yes))
		text = yes ? "zstd" : "none";
	if (name_equal(key, "attr_size") && parse_unsigned(text, &number) &&
	    number >= ATTR_MIN_BYTES && number <= LIMIT_ATTR_BYTES) {
		put(encoding, member, (uint32_t)number);
		return 0;
	}
	for (const struct spelling *one = members[member].spellings; one->text;
	     one++) {
		if (name_equal(one->text, text)) {
			put(encoding, member, one->value);
			return 0;
		}
	}
	return fail(diag, "%s: found '%.60s', expected %s", key, text,
		    members[member].expected);
}

static const struct spelling *spelling_of(const struct encoding *encoding,
					  size_t member)
{
	const struct spelling *one = members[member].spellings;

	while (one->text && one->value != encoding_get(encoding, member))
		one++;
	return one;
}

void encoding_spell(const struct encoding *encoding, size_t member,
		    struct sink *out)
{
	const char *text = spelling_of(encoding, member)->text;

	if (text)
		sink_text(out, text);
	else
		sink_printf(out, "%" PRIu32, encoding_get(encoding, member));
}

void encoding_flags(const struct encoding *encoding,
		    const struct encoding *base, struct sink *out)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const char *flag = spelling_of(encoding, member)->flag;

		if (encoding_get(encoding, member) ==
		    encoding_get(base, member))
			continue;
		if (flag)
			sink_printf(out, " %s", flag);
		else
			sink_printf(out, " --attr-size %" PRIu32,
				    encoding->attr_size);
	}
}

void encoding_label(const struct encoding *encoding, struct sink *out)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const char *label = spelling_of(encoding, member)->label;

		if (label)
			sink_printf(out, "%s%s", member ? "-" : "", label);
	}
	if (encoding->attr_size != encoding_default().attr_size)
		sink_printf(out, "-attr%" PRIu32, encoding->attr_size);
}

const char *abi_name(uint32_t abi)
{
	return members[1].spellings[abi].text;
}
