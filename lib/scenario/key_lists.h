/*
 * The keys of a scenario's mappings, apart from those that are fields of a
 * layout. Each list ends with NULL.
 */
#ifndef PERFSYNTH_SCENARIO_KEY_LISTS_H
#define PERFSYNTH_SCENARIO_KEY_LISTS_H

extern const char *const top_level_keys[];
extern const char *const repeat_keys[];
extern const char *const default_keys[];
extern const char *const event_keys[];
extern const char *const feature_keys[];
extern const char *const binary_keys[];
extern const char *const inline_keys[];
extern const char *const symbol_keys[];
extern const char *const jit_keys[];
extern const char *const module_keys[];
extern const char *const kernel_keys[];
extern const char *const guest_keys[];

#endif
