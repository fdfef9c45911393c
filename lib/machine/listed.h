/* The binaries that a recording's header lists, with their build ids. */
#ifndef PERFSYNTH_MACHINE_LISTED_H
#define PERFSYNTH_MACHINE_LISTED_H

#include "base/names.h"
#include "model/header.h"
#include "symbols/build_id.h"

/* The key under which the kernel itself is listed, whatever its path. */
#define KERNEL_NAME "[kernel.kallsyms]"
#define MODULE_NAME_BYTES 256

/* All zeros is empty. */
struct listed {
	/* It has the first @count entries of the feature that is @values. */
	struct names positions;
	size_t count;
	const struct value *values;
	struct arena arena;
};

struct listed_binary {
	/* NULL if it is not listed. */
	const char *path;
	struct build_id id;
};

/* @name is a path, a module's name such as "[ext4]", or KERNEL_NAME. */
int listed_find(struct listed *listed, const struct header *header,
		const char *name, struct listed_binary *found,
		struct diag *diag);
/* Leaves it empty. */
void listed_release(struct listed *listed);

/* Makes "[snd_hda]" of "/lib/snd-hda.ko.xz", and a base name of other paths. */
void module_name_of(const char *path, char name[MODULE_NAME_BYTES]);

#endif
