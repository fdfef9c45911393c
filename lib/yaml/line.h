/* One item of a list, in the simple form in which verify writes most records. */
#ifndef PERFSYNTH_YAML_LINE_H
#define PERFSYNTH_YAML_LINE_H

#include "yaml/node.h"

/*
 * Takes a line such as "- sample: {ip: 0x10, callchain: [1, 2]}\n", which is at
 * @mark, and returns the nodes that libyaml's events would give. It reports no
 * error: NULL means that the line is for libyaml to read.
 */
struct node *read_simple_line(const char *line, struct mark mark,
			      struct arena *arena);

#endif
