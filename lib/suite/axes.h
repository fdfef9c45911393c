/* What sets a failing run apart within its test. Private to suite/. */
#ifndef PERFSYNTH_SUITE_AXES_H
#define PERFSYNTH_SUITE_AXES_H

#include "result/result.h"

/* They are none if the check's plainest run fails in the same way. */
struct capabilities fewest_axes(const struct result *result,
				const struct run *run);
/* Whether the check's runs fail like @run if they need @axes, and only then. */
bool axes_explain(const struct capabilities *axes, const struct result *result,
		  const struct run *run);

#endif
