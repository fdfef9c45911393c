/* The files in which the kernel and JITs list their functions. */
#ifndef PERFSYNTH_WORLD_SYMBOL_LISTS_H
#define PERFSYNTH_WORLD_SYMBOL_LISTS_H

#include "world/processes.h"

void put_symbols(const struct world *world, const struct binary *binary,
		 struct sink *out);
void put_kallsyms(const struct world *world, struct sink *out);
void put_module_list(const struct world *world, struct sink *out);
void put_perf_map(const struct load *load, struct sink *out);
void put_jitdump(const struct load *load, struct sink *out);

#endif
