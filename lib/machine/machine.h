/* The threads and address spaces of the recorded machine, as records go by. */
#ifndef PERFSYNTH_MACHINE_MACHINE_H
#define PERFSYNTH_MACHINE_MACHINE_H

#include "machine/comm.h"
#include "machine/dsos.h"
#include "machine/maps.h"
#include "machine/tally.h"
#include "model/header.h"
#include "model/record.h"

/* The kernel's addresses, or those that the threads of one process share. */
struct space {
	struct map_node *maps;
	/* A range that is known to be mapped. Nothing is ever unmapped. */
	uint64_t known_start;
	uint64_t known_size;
	size_t users;
};

/* The script format's text for a thread's ids, once it has been printed. */
struct printed_ids {
	char text[22];
	uint8_t len;
	/* Which of the two it has; 0 if there is no text yet. */
	uint8_t shown;
};

struct thread {
	int32_t pid;
	int32_t tid;
	struct comm *comm;
	/* Whether @comm is a real name, and not ":tid". */
	bool named;
	struct space *space;
	/* For a printer that counts by thread. */
	struct tally *tally;
	struct printed_ids printed;
};

struct machine {
	/* The caller sets these, and leaves the rest zero. */
	struct dsos dsos;
	/* Until its tid is used again, an exited thread keeps its name. */
	bool keep_exited;

	struct table threads;
	/* Holds the threads, their names and their spaces. */
	struct recycler memory;
	struct map_pool pool;
	struct space kernel;
};

/* Forgets every thread, map and file. */
void machine_release(struct machine *machine);
/* The slow path of machine_thread(). */
struct thread *machine_meet_thread(struct machine *machine, uint64_t pid,
				   uint64_t tid);

/* Makes the thread if it is not known. NULL on failure. */
static inline struct thread *machine_thread(struct machine *machine,
					    uint64_t pid, uint64_t tid)
{
	struct thread *thread = table_find(&machine->threads, tid);

	return thread && thread->pid != -1 ?
		       thread :
		       machine_meet_thread(machine, pid, tid);
}

/* Follows COMM, FORK, EXIT, the mappings and KSYMBOL; ignores the rest. */
int machine_apply(struct machine *machine, const struct record *record);

struct location {
	/* NULL if the address is in no map. */
	const struct map *map;
	/* In the mapped file; without one, the address. */
	uint64_t offset;
};

/* Finds the map of an address, among the kernel's or the thread's by @cpumode. */
struct location machine_locate(const struct machine *machine,
			       const struct thread *thread, uint16_t cpumode,
			       uint64_t address);

/* The slow path of space_has(). */
bool space_look_for(struct space *space, uint64_t address);

/* Faster than machine_locate(), since samples come back to the same code. */
static inline bool space_has(struct space *space, uint64_t address)
{
	return address - space->known_start < space->known_size ||
	       space_look_for(space, address);
}

#endif
