#include "cases/subject.h"

#include <inttypes.h>

#include "pipeline/pipeline.h"

#define SMALL_MIX "sample=70,fork=10,mmap=10,lost=5,read=5"

/* A change to the plainest encoding; a zero leaves the member as it is. */
struct variant {
	struct encoding change;
	bool for_others;
};

static const struct variant every_abi[] = {
	{ { 0 }, true },
	{ { .endian = ENDIAN_BIG }, true },
	{ { .bits = 32 } },
	{ { .endian = ENDIAN_BIG, .bits = 32 }, true },
	{ { .pipe = true }, true },
	{ { .endian = ENDIAN_BIG, .pipe = true }, true },
	{ { .bits = 32, .pipe = true } },
	{ { .endian = ENDIAN_BIG, .bits = 32, .pipe = true } },
};

/* These do not interact with the ABI, so the case's first one will do. */
static const struct variant first_abi[] = {
	{ { .compress = COMPRESS_ZSTD }, true },
	{ { .endian = ENDIAN_BIG, .compress = COMPRESS_ZSTD }, true },
	{ { .pipe = true, .compress = COMPRESS_ZSTD2 }, true },
	{ { .attr_size = ATTR_MIN_BYTES }, true },
	{ { .attr_size = ATTR_KNOWN_BYTES }, true },
	{ { .endian = ENDIAN_BIG, .attr_size = 160 } },
	{ { .endian = ENDIAN_BIG, .attr_size = 96, .magic = MAGIC_OLD }, true },
};

static int note_header(void *context, struct header *header)
{
	struct subject *subject = context;

	for (size_t i = 0; i < header->nr_events; i++) {
		subject->attr_size_needed = (uint32_t)max_u64(
			subject->attr_size_needed,
			attr_size_needed(header->events[i]->attr));
		subject->sample_type |= header->events[i]->shape.sample_type;
	}
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		subject->has_feature[number] = header_has(header, number);
	subject->uses_bp_type = header->nr_events &&
				event_attr(header->events[0], ATTR_BP_TYPE);
	/* The header is all that is wanted. */
	return 1;
}

static int choose_workload(struct workload *workload, uint64_t seed,
			   struct diag *diag)
{
	struct rng rng = { mix64(seed) };

	*workload = workload_default();
	workload->seed = seed;
	workload->records = 20 + rng_below(&rng, 200);
	workload->cpus = 1 + rng_below(&rng, 4);
	workload->threads = 1 + rng_below(&rng, 6);
	workload->events = 1 + rng_below(&rng, 3);
	workload->depth = 6 * (uint64_t)rng_below(&rng, 2);
	workload->round = 15 * (uint64_t)rng_below(&rng, 4);
	return workload_set_mix(workload, SMALL_MIX, diag);
}

int subject_load(struct subject *subject, const struct test *test,
		 struct diag *diag)
{
	const struct record_consumer consumer = { note_header,
						  .context = subject };
	const struct encoding unchosen = encoding_unchosen();
	struct scenario *scenario = &subject->source.scenario;

	*subject =
		(struct subject){ .test = test, .stated = encoding_default() };
	source_init(&subject->source);
	if (test->kind == TEST_RANDOM) {
		subject->source.kind = SOURCE_WORKLOAD;
		return choose_workload(&subject->source.workload, test->seed,
				       diag);
	}
	if (test->defect ? defect_apply(test->defect, scenario, diag) :
			   scenario_load(scenario, test->path, diag))
		return FAILURE;
	subject->finding = test->defect ? test->defect->name : NULL;
	if (node_text(scenario_get(scenario, "finding"), &subject->finding,
		      diag) ||
	    scenario_encoding(scenario, &unchosen, &subject->stated, diag))
		return FAILURE;
	return scenario_play(scenario, &subject->stated, &consumer, diag) < 0 ?
		       FAILURE :
		       0;
}

void subject_release(struct subject *subject)
{
	source_release(&subject->source);
	remove_tree(subject->directory);
}

static struct encoding vary(struct encoding encoding,
			    const struct encoding *change)
{
	encoding.endian |= change->endian;
	encoding.pipe |= change->pipe;
	/* In a pipe, nothing after the old magic tells perf the byte order. */
	encoding.magic |= encoding.pipe ? 0 : change->magic;
	encoding.bits = change->bits ? change->bits : encoding.bits;
	encoding.compress = change->compress ? change->compress :
					       encoding.compress;
	encoding.attr_size = change->attr_size ? change->attr_size :
						 encoding.attr_size;
	return encoding;
}

static size_t offer(const struct subject *subject,
		    const struct encoding *encoding, struct encoding *list,
		    size_t count)
{
	struct diag ignored = { 0 };

	if (!scenario_allows(&subject->source.scenario, encoding) ||
	    encoding->attr_size < subject->attr_size_needed ||
	    (encoding->abi == ABI_ALL_TIMED && subject->uses_bp_type) ||
	    encoding_check(encoding, &ignored))
		return count;
	for (size_t i = 0; i < count; i++) {
		if (encoding_equal(&list[i], encoding))
			return count;
	}
	list[count] = *encoding;
	return count + 1;
}

size_t subject_encodings(const struct subject *subject, bool for_others,
			 struct encoding list[MOST_ENCODINGS])
{
	struct encoding base = subject->stated;
	size_t count = 0;

	for (uint32_t turn = 0; turn < (subject->finding ? 1 : ABI_COUNT);
	     turn++) {
		/*
		 * A malformed file, and legacy for others, in both byte orders
		 * only.
		 */
		size_t variants = subject->finding ? 2 : ARRAY_SIZE(every_abi);

		base.abi = (subject->stated.abi + turn) % ABI_COUNT;
		if (for_others && base.abi != ABI_SAMPLE_ID)
			variants = base.abi == ABI_LEGACY ? 2 : 0;
		for (size_t i = 0;
		     i < variants + (!turn && variants > 2 ?
					     ARRAY_SIZE(first_abi) :
					     0);
		     i++) {
			const struct variant *variant =
				i < variants ? &every_abi[i] :
					       &first_abi[i - variants];
			const struct encoding encoding =
				vary(base, &variant->change);

			if (variant->for_others || !for_others)
				count = offer(subject, &encoding, list, count);
		}
	}
	return count;
}

int subject_write(const struct subject *subject,
		  const struct encoding *encoding, int fd, struct diag *diag)
{
	const struct destination to = { .fd = fd, .name = subject->test->name };

	return source_write(&subject->source, encoding, &to, diag);
}

static int named_path(struct subject *subject, const char *name,
		      char path[PATH_MAX], struct diag *diag)
{
	if (!*subject->directory && scratch_directory(subject->directory, diag))
		return FAILURE;
	return path_format(path, diag, "%s/%s", subject->directory, name);
}

int subject_write_named(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag)
{
	const struct pipeline pipeline = { .source = &subject->source,
					   .choice = *encoding };

	if (named_path(subject, "perf.data", path, diag))
		return FAILURE;
	remove_tree(path);
	return pipeline_save(&pipeline, path, false, diag);
}

int subject_write_symfs(struct subject *subject,
			const struct encoding *encoding, char path[PATH_MAX],
			struct diag *diag)
{
	if (named_path(subject, "symfs", path, diag))
		return FAILURE;
	return source_write_side_files(&subject->source, encoding, path, diag);
}

bool subject_hides_abi(const struct subject *subject,
		       const struct encoding *encoding)
{
	return encoding->abi == ABI_ALL_TIMED &&
	       scenario_get(&subject->source.scenario, "marked");
}

void subject_command(const struct subject *subject,
		     const struct encoding *encoding, struct sink *out)
{
	const struct workload *workload = &subject->source.workload;
	const struct test *test = subject->test;

	sink_text(out, "gen ");
	if (test->defect)
		sink_printf(out, "--defect %s", test->defect->name);
	else if (test->kind == TEST_CASE)
		sink_shell_word(out, test->path);
	else
		sink_printf(out,
			    "--random %" PRIu64 " --seed %" PRIu64
			    " --cpus %" PRIu64 " --threads %" PRIu64
			    " --events %" PRIu64 " --depth %" PRIu64
			    " --round %" PRIu64 " --mix " SMALL_MIX,
			    workload->records, workload->seed, workload->cpus,
			    workload->threads, workload->events,
			    workload->depth, workload->round);
	encoding_flags(encoding, &subject->stated, out);
	if (scenario_get(&subject->source.scenario, "binaries"))
		sink_text(out, " --symfs symfs");
}
