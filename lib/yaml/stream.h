/* A YAML file with one long list, whose items are not kept. */
#ifndef PERFSYNTH_YAML_STREAM_H
#define PERFSYNTH_YAML_STREAM_H

#include "yaml/parse.h"

/* Does what parse_yaml_file() does, and is quicker if items take a line each. */
int stream_yaml_file(int fd, const char *name, const struct item_stream *stream,
		     struct arena *arena, struct node **root,
		     struct diag *diag);

#endif
