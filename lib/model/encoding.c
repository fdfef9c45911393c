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
	/* The default is first. attr_size is a number, and arch has its table. */
	struct spelling spellings[7];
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
	{ "call_graph",
	  offsetof(struct encoding, call_graph),
	  "fp, dwarf or lbr",
	  { { "fp", CALL_GRAPH_FP },
	    { "dwarf", CALL_GRAPH_DWARF, NULL, "dwarf" },
	    { "lbr", CALL_GRAPH_LBR, NULL, "lbr" } } },
	{ "arch", offsetof(struct encoding, arch), NULL, { { "none", 0 } } },
	{ "layout",
	  offsetof(struct encoding, layout),
	  "ld, lld, ld-64k, lld-64k, two-segments or jitted",
	  { { "ld", LINK_LD },
	    { "lld", LINK_LLD, NULL, "lld" },
	    { "ld-64k", LINK_LD_64K, NULL, "ld-64k" },
	    { "lld-64k", LINK_LLD_64K, NULL, "lld-64k" },
	    { "two-segments", LINK_TWO_SEGMENTS, NULL, "two-segments" },
	    { "jitted", LINK_JITTED, NULL, "jitted" } } },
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

const struct arch *encoding_arch(const struct encoding *encoding)
{
	return encoding->arch ? arch_at(encoding->arch - 1) : NULL;
}

bool encoding_same_world(const struct encoding *a, const struct encoding *b)
{
	return a->call_graph == b->call_graph && a->arch == b->arch &&
	       a->layout == b->layout;
}

struct encoding encoding_with(struct encoding base,
			      const struct encoding *choice)
{
	const struct arch *arch = encoding_arch(choice);

	if (arch) {
		base.endian = arch->big;
		base.bits = arch->bits;
	}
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

static int check_world(const struct encoding *encoding, struct diag *diag)
{
	const struct arch *arch = encoding_arch(encoding);

	if (arch &&
	    (encoding->endian != arch->big || encoding->bits != arch->bits))
		return fail(
			diag,
			"%s is %s-endian and has %d bits; leave out endian and bits, or arch",
			arch->name, arch->big ? "big" : "little", arch->bits);
	return 0;
}

int encoding_check(const struct encoding *encoding, struct diag *diag)
{
	if (check_world(encoding, diag))
		return FAILURE;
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

const char *encoding_choice(size_t member, size_t choice)
{
	return members[member].spellings[choice].text;
}

void encoding_choose(struct encoding *encoding, const char *key, size_t choice)
{
	const size_t member = member_named(key);

	put(encoding, member, members[member].spellings[choice].value);
}

static int set_arch(struct encoding *encoding, const char *text,
		    struct diag *diag)
{
	const struct arch *arch = arch_named(text, diag);

	if (!arch)
		return FAILURE;
	encoding->arch = 1 + (uint32_t)(arch - arch_at(0));
	return 0;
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
	if (name_equal(key, "arch"))
		return set_arch(encoding, text, diag);
	return fail(diag, "%s: found '%.60s', expected %s", key, text,
		    members[member].expected);
}

static struct spelling spelling_of(const struct encoding *encoding,
				   size_t member)
{
	const struct spelling *one = members[member].spellings;
	const struct arch *arch = encoding_arch(encoding);

	if (arch && members[member].offset == offsetof(struct encoding, arch))
		return (struct spelling){ .text = arch->name,
					  .label = arch->name };
	while (one->text && one->value != encoding_get(encoding, member))
		one++;
	return *one;
}

void encoding_spell(const struct encoding *encoding, size_t member,
		    struct sink *out)
{
	const char *text = spelling_of(encoding, member).text;

	if (text)
		sink_text(out, text);
	else
		sink_printf(out, "%" PRIu32, encoding_get(encoding, member));
}

static void put_plain_flag(const struct encoding *encoding, size_t member,
			   struct sink *out)
{
	sink_text(out, " --");
	for (const char *letter = members[member].key; *letter; letter++)
		sink_char(out, (char)(*letter == '_' ? '-' : *letter));
	sink_char(out, ' ');
	encoding_spell(encoding, member, out);
}

void encoding_flags(const struct encoding *encoding,
		    const struct encoding *base, struct sink *out)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const char *flag = spelling_of(encoding, member).flag;

		if (encoding_get(encoding, member) ==
		    encoding_get(base, member))
			continue;
		if (flag)
			sink_printf(out, " %s", flag);
		else
			put_plain_flag(encoding, member, out);
	}
}

void encoding_label(const struct encoding *encoding, struct sink *out)
{
	for (size_t member = 0; member < ENCODING_KEYS; member++) {
		const char *label = spelling_of(encoding, member).label;

		if (label)
			sink_printf(out, "%s%s", member ? "-" : "", label);
	}
	if (encoding->attr_size != encoding_default().attr_size)
		sink_printf(out, "-attr%" PRIu32, encoding->attr_size);
}

const char *abi_name(uint32_t abi)
{
	return members[member_named("abi")].spellings[abi].text;
}
