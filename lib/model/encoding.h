/* The ways in which the same records can be stored. */
#ifndef PERFSYNTH_MODEL_ENCODING_H
#define PERFSYNTH_MODEL_ENCODING_H

#include "base/sink.h"

enum endian {
	ENDIAN_LITTLE,
	ENDIAN_BIG,
};

enum abi {
	ABI_SAMPLE_ID,
	ABI_LEGACY,
	ABI_ALL_TIMED,
	ABI_COUNT,
};

enum compression {
	COMPRESS_NONE,
	/* In COMPRESSED records, which perf reads since 5.2. */
	COMPRESS_ZSTD,
	/* In COMPRESSED2 records, which perf writes since 6.16. */
	COMPRESS_ZSTD2,
};

enum magic {
	MAGIC_CURRENT,
	MAGIC_OLD,
};

/* A member with this value leaves the choice to someone else. */
#define UNCHOSEN UINT32_MAX

struct encoding {
	uint32_t endian;
	uint32_t abi;
	uint32_t bits;
	uint32_t pipe;
	uint32_t compress;
	uint32_t attr_size;
	uint32_t magic;
	uint32_t header_size;
};

struct encoding encoding_default(void);
struct encoding encoding_unchosen(void);
/* @base, with every member that @choice has chosen. */
struct encoding encoding_with(struct encoding base,
			      const struct encoding *choice);
bool encoding_equal(const struct encoding *a, const struct encoding *b);
int encoding_check(const struct encoding *encoding, struct diag *diag);

/* The members by number, under their scenario keys. */
#define ENCODING_KEYS 8

const char *encoding_key(size_t member);
uint32_t encoding_get(const struct encoding *encoding, size_t member);
int encoding_set(struct encoding *encoding, const char *key, const char *text,
		 struct diag *diag);
/* How many named values a key has; 0 if it is a number, or no key. */
size_t encoding_choices(const char *key);
/* Gives a key one of its named values; @choice is below their count. */
void encoding_choose(struct encoding *encoding, const char *key, size_t choice);
void encoding_spell(const struct encoding *encoding, size_t member,
		    struct sink *out);
/* The gen flags that turn @base into @encoding, each after a space. */
void encoding_flags(const struct encoding *encoding,
		    const struct encoding *base, struct sink *out);
/* One word for a file name, such as "big-legacy-pipe". */
void encoding_label(const struct encoding *encoding, struct sink *out);
const char *abi_name(uint32_t abi);

#endif
