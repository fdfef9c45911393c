/* Cases with many records, and on request files of gigabytes. */
#include "cases/catalog.h"

#include <inttypes.h>

#include "base/rng.h"
#include "base/text.h"

#define CPUS 4
#define FIRST_PID 70000
#define FIRST_IP 0x400000
#define FIRST_NANOSECOND UINT64_C(5000000000)
/* A round spans this many ticks, and each CPU is read a little later. */
#define ROUND_TICKS 64
#define LAG_TICKS 8
#define TIED_ROUNDS 6
/* These fill more than two of zstd's own blocks of 128 KiB. */
#define SAMPLES_IN_BUFFER 6000
/* With its header and trailer, such a COMM takes a little under 64 KiB. */
#define FILLER_BYTES 65000
#define FILLERS_IN_BUFFER 4
#define TIMES_THE_LIMIT 3
#define PAST_4_GIB (4096 + 64)
#define MOST_HUGE_MEBIBYTES (1024 * 1024)

static const char no_rounds_prefix[] = "huge-no-rounds-";

/* The ip counts the samples, so that each can be told from the others. */
static void write_sample(struct sink *out, uint64_t *count, uint64_t cpu,
			 uint64_t tick)
{
	sink_printf(out,
		    "- sample: {ip: %#" PRIx64 ", pid: %" PRIu64
		    ", cpu: %" PRIu64 ", time: %" PRIu64 "ns}\n",
		    FIRST_IP + (*count)++, FIRST_PID + cpu, cpu,
		    FIRST_NANOSECOND + tick * NSEC_PER_USEC);
}

/* Each CPU has about two samples to a tick, and rounds overlap the next. */
static int write_ties(const struct recipe *recipe, struct sink *out,
		      struct diag *diag)
{
	uint64_t ticks[CPUS] = { 0 }, count = 0;
	struct rng rng = { recipe->size };

	if (recipe->size)
		sink_printf(out, "endian: little\nblock_size: %" PRIu64 "\n",
			    recipe->size);
	sink_text(out, "attr_size: 128\nrecords:\n");
	for (uint64_t round = 1; round <= TIED_ROUNDS; round++) {
		for (uint64_t cpu = 0; cpu < CPUS; cpu++) {
			for (;
			     ticks[cpu] < round * ROUND_TICKS + cpu * LAG_TICKS;
			     ticks[cpu] += rng_below(&rng, 2))
				write_sample(out, &count, cpu, ticks[cpu]);
		}
		if (recipe->has_rounds)
			sink_text(out, "- finished_round\n");
	}
	return 0;
}

/* perf record compresses all that a ring buffer holds at once. */
static int write_full_buffer(const struct recipe *recipe, struct sink *out,
			     struct diag *diag)
{
	sink_printf(out,
		    "compress: [zstd, zstd2]\nblock_size: %" PRIu64
		    "\nendian: little\nattr_size: 128\n"
		    "records: [sample: {repeat: %d}]\n",
		    recipe->size, SAMPLES_IN_BUFFER);
	return 0;
}

/* Padding makes the bulk, since no reader prints it. */
static int write_huge(const struct recipe *recipe, struct sink *out,
		      struct diag *diag)
{
	const uint64_t round_bytes =
		(uint64_t)CPUS * FILLERS_IN_BUFFER * FILLER_BYTES;
	uint64_t count = 0;

	sink_text(out, "attr_size: 128\nrecords:\n");
	for (uint64_t round = 0; round * round_bytes < recipe->size * MIB;
	     round++) {
		for (uint64_t cpu = 0; cpu < CPUS; cpu++) {
			write_sample(out, &count, cpu,
				     (round + 1) * ROUND_TICKS -
					     cpu * LAG_TICKS);
			sink_printf(
				out,
				"- comm: {pid: %" PRIu64 ", cpu: %" PRIu64
				", comm.room: %d, comm: filler, repeat: %d}\n",
				FIRST_PID + cpu, cpu, FILLER_BYTES,
				FILLERS_IN_BUFFER);
		}
		if (recipe->has_rounds)
			sink_text(out, "- finished_round\n");
	}
	return 0;
}

static const struct {
	const char *name;
	const char *title;
	struct recipe recipe;
} crowds[] = {
	{ "many-ties",
	  "Thousands of samples with ties across CPUs and rounds",
	  { write_ties, REACH_COMPRESSED, .has_rounds = true } },
	{ "many-ties-no-rounds",
	  "Thousands of samples with ties, and no round",
	  { write_ties, REACH_LITTLE } },
	/* An odd size cuts a record at each of its bytes in turn. */
	{ "many-ties-spanning",
	  "Thousands of samples with ties, in blocks that cut records",
	  { write_ties, REACH_COMPRESSED, .size = 1001, .has_rounds = true } },
	{ "many-in-one-block",
	  "Thousands of samples in one compressed record",
	  { write_full_buffer, REACH_COMPRESSED, .size = 512 * KIB } },
};

int catalog_add_crowds(struct catalog *catalog, struct diag *diag)
{
	for (size_t i = 0; i < ARRAY_SIZE(crowds); i++) {
		if (catalog_add_recipe(catalog, &crowds[i].recipe,
				       crowds[i].name, crowds[i].title, diag))
			return FAILURE;
	}
	return 0;
}

static int add_huge(struct catalog *catalog, uint64_t no_rounds_mebibytes,
		    struct diag *diag)
{
	struct recipe recipe = { .write = write_huge,
				 .written_by_nobody = true,
				 .is_huge = true,
				 .size = no_rounds_mebibytes };

	if (catalog_add_recipe(catalog, &recipe,
			       arena_printf(&catalog->arena, "%s%" PRIu64,
					    no_rounds_prefix, recipe.size),
			       arena_printf(&catalog->arena,
					    "A file of %" PRIu64
					    " MiB with no round",
					    recipe.size),
			       diag))
		return FAILURE;
	recipe.size = PAST_4_GIB;
	recipe.has_rounds = true;
	return catalog_add_recipe(catalog, &recipe, "huge-past-4-gib",
				  "A file whose data goes past 4 GiB", diag);
}

int catalog_add_huge(struct catalog *catalog, uint64_t memory_bytes,
		     struct diag *diag)
{
	const uint64_t mebibytes = TIMES_THE_LIMIT * (memory_bytes / MIB);

	if (mebibytes > MOST_HUGE_MEBIBYTES)
		return fail(
			diag,
			"--large would write more than 1 TiB, which is the limit; lower --memory-limit");
	return add_huge(catalog, mebibytes ? mebibytes : PAST_4_GIB, diag);
}

const struct test *catalog_find_recipe(struct catalog *catalog,
				       const char *name, struct diag *diag)
{
	struct nearest nearest = { .word = name };
	uint64_t mebibytes = 0;

	if (!has_prefix(name, no_rounds_prefix) ||
	    !parse_unsigned(name + strlen(no_rounds_prefix), &mebibytes) ||
	    mebibytes > MOST_HUGE_MEBIBYTES)
		mebibytes = PAST_4_GIB;
	if (catalog_add_derived(catalog, diag) ||
	    catalog_add_crowds(catalog, diag) ||
	    add_huge(catalog, mebibytes, diag))
		return NULL;
	for (size_t i = 0; i < catalog->count; i++) {
		if (!strcmp(catalog->tests[i].name, name))
			return &catalog->tests[i];
		nearest_offer(&nearest, catalog->tests[i].name);
	}
	diag_set_error(diag, "unknown case '%.60s'; the nearest is '%s'", name,
		       nearest.best);
	return NULL;
}

struct process_limits test_limits(const struct test *test,
				  struct process_limits limits)
{
	if (!test_is_huge(test))
		return limits;
	limits.milliseconds *= 1 + test->recipe->size / 1024;
	/* A reader may map the file, as perf does, without holding any of it. */
	if (limits.memory_bytes && test->recipe->has_rounds)
		limits.memory_bytes += test->recipe->size * MIB;
	return limits;
}
