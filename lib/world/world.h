/* The machine that a recording is made on: its code, and who has that where. */
#ifndef PERFSYNTH_WORLD_WORLD_H
#define PERFSYNTH_WORLD_WORLD_H

#include "base/names.h"
#include "elf/image.h"
#include "model/header.h"
#include "world/profile.h"

#define USUAL_FUNCTION_BYTES 0x100
#define KERNEL_PATH "[kernel.kallsyms]_text"
#define GUEST_PATH GUEST_KERNEL_MAP_PREFIX "]_text"
#define JIT_PATH "//anon"
#define VDSO_PATH "[vdso]"

enum binary_kind {
	BINARY_USER,
	/* A file of the host's, which is read and never written. */
	BINARY_REAL,
	BINARY_JIT,
	BINARY_KERNEL,
	BINARY_MODULE,
	/* The kernel of a guest, at the addresses of the host's. */
	BINARY_GUEST,
};

enum debug_file {
	DEBUG_FILE_NONE,
	DEBUG_FILE_BY_BUILD_ID,
	DEBUG_FILE_BY_LINK,
};

/* Code that can be mapped: a binary, the kernel, a module or a JIT's output. */
struct binary {
	enum binary_kind kind;
	/* As a mapping names it. */
	const char *path;
	/* Its file's, or a module's own. */
	const char *name;
	struct image image;
	bool is_stripped;
	enum debug_file debug_file;
	/* It is in the build-id cache, and not at its path. */
	bool is_cached;

	size_t index;
	/* Where it was mapped last, by anyone; or NULL. */
	const struct load *last_load;
};

/* One of the functions that have some name. */
struct definition {
	struct binary *binary;
	const struct function *function;
	/* The next of that name in the order of declaration, and the last. */
	struct definition *next, *last;
};

enum kallsyms {
	KALLSYMS_NONE,
	KALLSYMS_REAL,
	/* As a user without the privilege reads it. */
	KALLSYMS_ZEROS,
};

struct world {
	struct arena arena;
	struct arch arch;
	/* Without this, the architecture is a guess from the encoding. */
	bool has_arch;
	enum call_graph call_graph;
	enum link_layout layout;

	struct binary **binaries;
	size_t nr_binaries;
	struct names paths;
	struct names function_names;
	struct definition **definitions;
	size_t nr_definitions;
	uint64_t next_module;

	enum kallsyms kallsyms;
	/* Whether vmlinux and the modules' files are written. */
	bool has_kernel_files;
	/* Where JITs write jitdump files as well as perf-PID.map; or NULL. */
	const char *jitdump_directory;

	/* These belong to processes.c. */
	struct table processes, loads, threads;
	const struct load *jit_loads;
	uint32_t nr_processes, nr_execs;

	struct profile profile;
};

/*
 * @machine_name, which may be NULL, is what the file's ARCH will say. The world
 * must not move until it is released.
 */
void world_init(struct world *world, const struct encoding *encoding,
		const char *machine_name);
void world_release(struct world *world);

/* A binary with the usual build id and no function yet; NULL on failure. */
struct binary *world_new_binary(struct world *world, enum binary_kind kind,
				const char *path, struct diag *diag);
/* Appends a copy. Its strings must last as long as the world. */
int binary_add_function(struct world *world, struct binary *binary,
			const struct function *function, struct diag *diag);
/* Adds the labels by which a reader finds where a kernel starts. */
int kernel_add_start(struct world *world, struct binary *kernel,
		     struct diag *diag);
/* Links the binary, and makes its path and its functions known. */
int world_add_binary(struct world *world, struct binary *binary,
		     struct diag *diag);
/* The same for a file of the host's. NULL on failure. */
struct binary *world_add_real(struct world *world, const char *path,
			      struct diag *diag);
/* Gives the header what a recorder would: ARCH, and some build ids. */
int world_describe(const struct world *world, struct header *header,
		   struct diag *diag);

/* These give NULL if there is none. */
struct binary *world_find_binary(const struct world *world, const char *path);
const struct definition *world_find_function(const struct world *world,
					     const char *name);

static inline bool binary_in_kernel(const struct binary *binary)
{
	return binary->kind >= BINARY_KERNEL;
}

static inline bool binary_is_a_kernel(const struct binary *binary)
{
	return binary->kind == BINARY_KERNEL || binary->kind == BINARY_GUEST;
}

/* perf calls the host -1, and a guest that it was not told the pid of 0. */
static inline uint32_t binary_machine_pid(const struct binary *binary)
{
	return binary->kind == BINARY_GUEST ? 0 : UINT32_MAX;
}

/* Whether any side file gives the function's name. */
bool world_names_function(const struct world *world,
			  const struct binary *binary,
			  const struct function *function);
/* Whether any has the binary's inlined calls. */
bool world_has_debug_info(const struct world *world,
			  const struct binary *binary);
bool world_is_kernel_address(const struct world *world, uint64_t address);

/* What a loader maps for a segment: whole pages, at the addresses of linking. */
struct elf_range binary_mapping(const struct binary *binary,
				const struct segment *segment);
/* The first segment of code, or NULL. */
const struct segment *binary_code(const struct binary *binary);
/* From the lowest address of any mapping to the highest. */
struct elf_range binary_span(const struct binary *binary);

#endif
