#include "cases/subject.h"

#include <inttypes.h>

#include "cases/answers.h"
#include "cases/capabilities.h"
#include "cases/writers.h"
#include "pipeline/pipeline.h"
#include "world/side_files.h"

#define SMALL_MIX "sample=70,fork=10,mmap=10,lost=5,read=5"

static int note_header(void *context, struct header *header)
{
	struct subject *subject = context;

	for (size_t i = 0; i < header->nr_events; i++) {
		subject->attr_size_needed = (uint32_t)max_u64(
			subject->attr_size_needed,
			attr_size_needed(header->events[i]->attr));
		subject->sample_type |= header->events[i]->shape.sample_type;
		subject->read_format |= header->events[i]->shape.read_format;
	}
	for (uint64_t number = 0; number < FEATURE_NUMBERS; number++)
		subject->has_feature[number] = header_has(header, number);
	subject->uses_bp_type = header->nr_events &&
				event_attr(header->events[0], ATTR_BP_TYPE);
	capabilities_of_header(&subject->needs, header);
	/* Unless there is a world to see, the header is all that is wanted. */
	return !subject->has_profile;
}

static int take_nothing(void *context, const struct record *record)
{
	return 0;
}

static int note_world(void *context, struct world *world)
{
	struct subject *subject = context;

	capabilities_of_world(&subject->needs, world);
	return 0;
}

static int load_probe(struct scenario *scenario, const struct test *test,
		      struct diag *diag)
{
	struct sink yaml = { 0 };
	int result;

	capability_probe(test->capability, test->for_profile, &yaml);
	result = sink_flush(&yaml, diag);
	if (!result)
		result = scenario_load_text(scenario, yaml.data, yaml.len,
					    test->name, diag);
	sink_release(&yaml);
	return result;
}

static int load_scenario(struct scenario *scenario, const struct test *test,
			 struct diag *diag)
{
	if (test->defect)
		return defect_apply(test->defect, scenario, diag);
	if (test->kind == TEST_PROBE)
		return load_probe(scenario, test, diag);
	if (test->recipe)
		return recipe_load(test->recipe, test->name, scenario, diag);
	return scenario_load(scenario, test->path, diag);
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
	const struct record_consumer consumer = { .begin = note_header,
						  .take = take_nothing,
						  .context = subject,
						  .take_world = note_world };
	const struct encoding unchosen = encoding_unchosen();
	struct scenario *scenario = &subject->source.scenario;

	*subject =
		(struct subject){ .test = test, .stated = encoding_default() };
	source_init(&subject->source);
	if (test->kind == TEST_RANDOM) {
		subject->source.kind = SOURCE_WORKLOAD;
		capabilities_of_records(&subject->needs, &scenario->survey);
		return choose_workload(&subject->source.workload, test->seed,
				       diag);
	}
	if (load_scenario(scenario, test, diag))
		return FAILURE;
	subject->finding = test->defect ? test->defect->name : NULL;
	if (node_text(scenario_get(scenario, "finding"), &subject->finding,
		      diag) ||
	    written_by_read(scenario, &subject->written_by, diag) ||
	    answers_check(scenario_get(scenario, "answers"), diag) ||
	    scenario_encoding(scenario, &unchosen, &subject->stated, diag))
		return FAILURE;
	if (!subject->finding)
		subject->answers =
			node_first(scenario_get(scenario, "answers"));
	subject->has_profile = scenario->survey.stack_depth &&
			       !scenario->survey.has_stackless_sample &&
			       !subject->finding;
	subject->needs = capabilities_of_writer(subject->written_by);
	capabilities_of_records(&subject->needs, &scenario->survey);
	if (scenario_play(scenario, &subject->stated, &consumer, diag) < 0)
		return FAILURE;
	return 0;
}

void subject_release(struct subject *subject)
{
	source_release(&subject->source);
	remove_tree(subject->directory);
}

struct capabilities capabilities_needed(const struct subject *subject,
					const struct encoding *encoding)
{
	const struct survey *survey = &subject->source.scenario.survey;
	struct capabilities needs = subject->needs;

	capabilities_of_encoding(&needs, encoding, survey);
	return needs;
}

int subject_play_world(const struct subject *subject,
		       const struct encoding *encoding,
		       int (*take_world)(void *context, struct world *world),
		       void *context, struct diag *diag)
{
	const struct record_consumer consumer = { .take = take_nothing,
						  .context = context,
						  .take_world = take_world };

	return scenario_play(&subject->source.scenario, encoding, &consumer,
			     diag);
}

bool subject_can_be(const struct subject *subject,
		    const struct encoding *encoding)
{
	struct diag ignored = { 0 };

	return !subject_play_world(subject, encoding, NULL, NULL, &ignored);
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
	const struct encoding *last = &subject->side_files;

	if (named_path(subject, "symfs", path, diag))
		return FAILURE;
	if (subject->has_side_files && encoding_same_world(encoding, last) &&
	    encoding->endian == last->endian && encoding->bits == last->bits)
		return 0;
	subject->has_side_files = true;
	subject->side_files = *encoding;
	return source_write_side_files(&subject->source, encoding, path, diag);
}

int subject_open_profile(const struct subject *subject, struct diag *diag)
{
	char path[PATH_MAX];

	if (path_format(path, diag, "%s/symfs" PROFILE_PATH,
			subject->directory))
		return FAILURE;
	return file_open_seekable(path, diag);
}

bool subject_hides_abi(const struct subject *subject,
		       const struct encoding *encoding)
{
	return encoding->abi == ABI_ALL_TIMED &&
	       scenario_get(&subject->source.scenario, "marked");
}

static void put_probe(const struct test *test, struct sink *out)
{
	struct sink yaml = { 0 };

	capability_probe(test->capability, test->for_profile, &yaml);
	sink_text(out, "echo ");
	sink_shell_word(out, sink_string(&yaml));
	sink_text(out, " | ");
	sink_release_into(&yaml, out);
}

void subject_command(const struct subject *subject,
		     const struct encoding *encoding, struct sink *out)
{
	const struct workload *workload = &subject->source.workload;
	const struct test *test = subject->test;

	if (test->kind == TEST_PROBE)
		put_probe(test, out);
	sink_text(out, "gen ");
	if (test->kind == TEST_PROBE)
		sink_char(out, '-');
	else if (test->defect)
		sink_printf(out, "--defect %s", test->defect->name);
	else if (test->recipe)
		sink_printf(out, "--case %s", test->name);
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
	if (scenario_has_world(&subject->source.scenario))
		sink_text(out, " --symfs symfs");
}
