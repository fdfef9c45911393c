#include "downgrade/internal.h"

int downgrade_may_lose(const struct downgrade *downgrade, const char *what)
{
	if (downgrade->rewrite->force)
		return 0;
	return fail(downgrade->diag,
		    "perf %u.%u has no place for %s; --force drops such data",
		    downgrade->release->major, downgrade->release->minor, what);
}

/* A recorder's last words can land in its pipe; a later perf ignores them. */
static bool forgives(void *context, const struct finding *finding)
{
	struct downgrade *downgrade = context;

	if (strcmp(finding->name, "trailing-text") != 0)
		return false;
	sink_text(&downgrade->news, "left out the text after the records\n");
	return true;
}

static int start(void *context, struct reader *input)
{
	struct downgrade *downgrade = context;

	downgrade->input = input;
	return 0;
}

static int finish(void *context, const struct destination *to)
{
	struct downgrade *downgrade = context;
	const struct release *release = downgrade->release;

	if (downgrade_sum_up_records(downgrade))
		return FAILURE;
	if (!downgrade->news.len)
		sink_text(&downgrade->news, "nothing was too new\n");
	for (const char *line = sink_string(&downgrade->news); *line;) {
		const int len = (int)strcspn(line, "\n");

		diag_remark(downgrade->diag, "for perf %u.%u: %.*s",
			    release->major, release->minor, len, line);
		line += len + 1;
	}
	return sink_flush(&downgrade->news, downgrade->diag);
}

struct edit downgrade_edit(struct downgrade *downgrade,
			   const struct release *release,
			   const struct rewrite *rewrite, struct diag *diag)
{
	*downgrade = (struct downgrade){ .release = release,
					 .rewrite = rewrite,
					 .diag = diag };
	return (struct edit){ .forgives = forgives,
			      .encoding = downgrade_encoding,
			      .start = start,
			      .header = downgrade_header,
			      .record = downgrade_record,
			      .finish = finish,
			      .context = downgrade };
}

void downgrade_release(struct downgrade *downgrade)
{
	chains_release(&downgrade->chains);
	counters_release(&downgrade->counters);
	sink_release(&downgrade->chain);
	sink_release(&downgrade->news);
}
