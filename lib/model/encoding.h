/* The ways in which the same records can be stored. */
#ifndef PERFSYNTH_MODEL_ENCODING_H
#define PERFSYNTH_MODEL_ENCODING_H

#include "base/sink.h"
#include "layout/arch.h"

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

enum call_graph {
	CALL_GRAPH_FP,
	CALL_GRAPH_DWARF,
	CALL_GRAPH_LBR,
	CALL_GRAPHS,
};

enum link_layout {
	LINK_LD,
	LINK_LLD,
	LINK_LD_64K,
	LINK_LLD_64K,
	LINK_TWO_SEGMENTS,
	/* The rest are no linker's: perf inject --jit makes the first. */
	LINK_JITTED,
	LINK_VDSO,
	LINK_KERNEL,
	LINK_MODULE,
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
	/* These shape a world that is built; a file that is read has 0 in each.
	 */
	uint32_t call_graph;
	/* 0, or 1 more than the index for arch_at(). */
	uint32_t arch;
	uint32_t layout;
};

struct encoding encoding_default(void);
struct encoding encoding_unchosen(void);
/*
 * @base, with every member that @choice has chosen. To choose an architecture
 * is to choose its byte order and word size.
 */
struct encoding encoding_with(struct encoding base,
			      const struct encoding *choice);
bool encoding_equal(const struct encoding *a, const struct encoding *b);
int encoding_check(const struct encoding *encoding, struct diag *diag);
/* NULL if none is stated. */
const struct arch *encoding_arch(const struct encoding *encoding);
/* Whether the two have the same call graph, architecture and layout. */
bool encoding_same_world(const struct encoding *a, const struct encoding *b);

/* The members by number, under their scenario keys. */
#define ENCODING_KEYS 11
/* A file tells the first so many. */
#define FILE_ENCODING_KEYS 8

const char *encoding_key(size_t member);
uint32_t encoding_get(const struct encoding *encoding, size_t member);
int encoding_set(struct encoding *encoding, const char *key, const char *text,
		 struct diag *diag);
/* How many named values a key has; 0 if it is a number, or no key. */
size_t encoding_choices(const char *key);
const char *encoding_choice(size_t member, size_t choice);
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
