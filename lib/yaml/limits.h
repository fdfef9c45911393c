/* The limits on YAML. docs/limits.md lists the same numbers. */
#ifndef PERFSYNTH_YAML_LIMITS_H
#define PERFSYNTH_YAML_LIMITS_H

#define LIMIT_YAML_DEPTH 16
#define LIMIT_YAML_KEYS 128
#define LIMIT_YAML_ANCHORS 65536
#define LIMIT_YAML_ALIASED_NODES 1048576

#endif
