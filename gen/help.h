/* What gen --help prints. */
#ifndef PERFSYNTH_GEN_HELP_H
#define PERFSYNTH_GEN_HELP_H

extern const char gen_help[];

#endif
