/* gen --mutate: a directory of mutants. */
#include <inttypes.h>

#include "base/outfile.h"
#include "base/rng.h"
#include "mutate/mutate.h"

#define MOST_MUTANT_BYTES (64 * MIB)

/* One to three changes, and more until they amount to something. */
static int make_mutant(const struct sink *original, struct sink *mutant,
		       struct rng *rng, struct diag *diag)
{
	const uint32_t changes = 1 + rng_below(rng, 3);

	mutant->len = 0;
	sink_bytes(mutant, original->data, original->len);
	for (uint32_t i = 0; i < changes || sinks_equal(mutant, original);
	     i++) {
		if (sink_flush(mutant, diag) || diag_check_interrupt(diag) ||
		    mutate(mutant, 2 * MOST_MUTANT_BYTES, rng_next(rng), diag))
			return FAILURE;
	}
	return 0;
}

int write_mutants(int fd, uint64_t count, uint64_t seed, const char *directory,
		  struct diag *diag)
{
	struct sink original = { 0 }, mutant = { 0 };
	struct rng rng = { seed };
	char path[PATH_MAX];
	bool failed;

	if (file_size(fd) > MOST_MUTANT_BYTES)
		return fail(
			diag,
			"--mutate takes a file of at most %d MiB, which is the limit",
			(int)(MOST_MUTANT_BYTES / MIB));
	failed = make_directories(directory, diag) ||
		 file_copy(fd, &original, diag);
	for (uint64_t i = 0; i < count && !failed; i++)
		failed = make_mutant(&original, &mutant, &rng, diag) ||
			 path_format(path, diag, "%s/mutant-%06" PRIu64 ".data",
				     directory, i) ||
			 outfile_save(path, &mutant, diag);
	sink_release(&original);
	sink_release(&mutant);
	return failed ? FAILURE : 0;
}
