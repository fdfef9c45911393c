#include "cases/recipe.h"

static int write_scenario(const struct recipe *recipe, struct sink *out,
			  struct diag *diag)
{
	sink_text(out, "abi: sample-id\nbits: 64\nmagic: PERFILE2\n");
	if (recipe->reach < REACH_BIG)
		sink_text(out, "endian: little\n");
	if (recipe->reach < REACH_PIPE)
		sink_text(out, "pipe: false\n");
	if (recipe->reach < REACH_COMPRESSED)
		sink_text(out, "compress: none\n");
	if (recipe->written_by_nobody)
		sink_text(out, "written_by: nobody\n");
	if (recipe->not_for_others)
		sink_printf(out, "not_for_others: %s\n",
			    recipe->not_for_others);
	if (recipe->write(recipe, out, diag))
		return FAILURE;
	if (recipe->ending)
		sink_text(out, recipe->ending);
	return sink_flush(out, diag);
}

int recipe_load(const struct recipe *recipe, const char *name,
		struct scenario *scenario, struct diag *diag)
{
	struct sink text = { 0 };
	int result = write_scenario(recipe, &text, diag);

	if (!result)
		result = scenario_load_text(scenario, text.data, text.len, name,
					    diag);
	sink_release(&text);
	return result;
}
