#include "readers/story.h"

#include "world/world.h"

static int take_nothing(void *context, const struct record *record)
{
	return 0;
}

static int take_profile(void *context, struct world *world)
{
	struct profile *profile = context;

	*profile = world->profile;
	world->profile = (struct profile){ 0 };
	return 0;
}

int story_profile(const struct subject *subject, struct profile *profile,
		  struct diag *diag)
{
	const struct record_consumer consumer = { .take = take_nothing,
						  .context = profile,
						  .take_world = take_profile };

	profile_release(profile);
	*profile = (struct profile){ 0 };
	return scenario_play(&subject->source.scenario, &subject->side_files,
			     &consumer, diag);
}
