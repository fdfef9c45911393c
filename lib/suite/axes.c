#include "suite/axes.h"

#include "cases/capabilities.h"

/* A run differs from its test's plainest in fewer ways than this. */
#define MOST_AXES 8

/* The plainest call graph is no axis: the others only add to it. */
static struct capabilities needs_of(const struct run *run)
{
	const struct capabilities plainest = capabilities_of_plainest_stacks();

	return capabilities_less(&run->needs, &plainest);
}

static bool needs_all_of(const struct run *run, const struct run *other)
{
	const struct capabilities needs = needs_of(other);

	return capabilities_include(&run->needs, &needs);
}

static bool fails_alike(const struct run *a, const struct run *b)
{
	return a->verdict == b->verdict && !strcmp(a->field, b->field);
}

/* What all of the check's runs need, and so cannot be an axis of this test. */
static struct capabilities needs_of_all(const struct result *result,
					const struct run *run)
{
	struct capabilities common = run->needs;

	for (size_t i = 0; i < result->nr_runs; i++) {
		if (result->runs[i].check == run->check &&
		    capabilities_count(&result->runs[i].needs))
			common = capabilities_common(&common,
						     &result->runs[i].needs);
	}
	return common;
}

static const struct run *plainest_alike(const struct result *result,
					const struct run *run)
{
	for (const struct run *other = result->runs;
	     other < result->runs + result->nr_runs; other++) {
		if (other->check == run->check && fails_alike(other, run) &&
		    needs_all_of(run, other))
			run = other;
	}
	return run;
}

/* A run that needs all that @failed does may meet another fault first. */
static size_t count_explained(const struct result *result,
			      const struct run *failed,
			      const struct capabilities *axes)
{
	size_t count = 0;

	for (const struct run *run = result->runs;
	     run < result->runs + result->nr_runs; run++) {
		if (run->check != failed->check ||
		    !capabilities_include(&run->needs, axes))
			continue;
		if (!fails_alike(run, failed) &&
		    !(run->verdict && needs_all_of(run, failed)))
			return 0;
		count++;
	}
	return count;
}

bool axes_explain(const struct capabilities *axes, const struct result *result,
		  const struct run *run)
{
	if (!capabilities_include(&run->needs, axes))
		return false;
	run = plainest_alike(result, run);
	return capabilities_include(&run->needs, axes) &&
	       count_explained(result, run, axes);
}

static struct capabilities subset_of(const struct capabilities *set,
				     unsigned int mask)
{
	struct capabilities subset = { 0 };

	for (size_t number = capabilities_next(set, 0);
	     number < CAPABILITY_NUMBERS;
	     number = capabilities_next(set, number + 1), mask >>= 1) {
		if (mask & 1)
			capabilities_add(&subset, number);
	}
	return subset;
}

/* Of two sets that are as small, the one that explains more runs is taken. */
struct capabilities fewest_axes(const struct result *result,
				const struct run *run)
{
	const struct capabilities common = needs_of_all(result, run);
	const struct run *plainest = plainest_alike(result, run);
	const struct capabilities needs = needs_of(plainest),
				  all = capabilities_less(&needs, &common);
	const size_t count = min_u64(capabilities_count(&all), MOST_AXES);
	struct capabilities best = all;
	size_t best_explained = 0;

	/* Where the plainest run fails in another way, it takes some axis. */
	for (unsigned int mask = 1; mask < 1U << count; mask++) {
		const struct capabilities axes = subset_of(&all, mask);
		const size_t explained =
			count_explained(result, plainest, &axes);
		const size_t size = capabilities_count(&axes),
			     best_size = capabilities_count(&best);

		if (explained &&
		    (size < best_size ||
		     (size == best_size && explained > best_explained))) {
			best = axes;
			best_explained = explained;
		}
	}
	return best;
}
