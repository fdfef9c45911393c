#include "world/processes.h"

#include <inttypes.h>

#include "base/text.h"

/* Processes differ in their addresses, so that a reader cannot mix them up. */
#define SLIDES 16
#define SLIDE_BYTES MIB
#define GAP_BYTES 0x10000

struct process {
	uint32_t serial;
	uint32_t exec;
	/* A child shares its parent's list, and the table remembers what is in
	 * it. */
	struct load *loads, *inherited;
	bool has_program;
	/* How much of the libraries' addresses is taken. */
	uint64_t library_bytes;
};

static struct process *new_process(struct world *world, uint32_t pid,
				   const struct process *parent)
{
	struct process *process =
		arena_alloc(&world->arena, 1, sizeof(*process));

	if (!process || !table_put(&world->processes, pid, process))
		return NULL;
	if (parent) {
		*process = *parent;
		process->inherited = parent->loads;
	}
	process->serial = world->nr_processes++;
	return process;
}

static int follow_fork(struct world *world, const struct record *fork,
		       struct diag *diag)
{
	const uint32_t pid = (uint32_t)record_num(fork, "pid"),
		       ppid = (uint32_t)record_num(fork, "ppid");
	const struct process *parent = table_find(&world->processes, ppid);
	void *name = table_find(&world->threads, record_num(fork, "ptid"));

	table_remove(&world->threads, record_num(fork, "tid"));
	if (name && !table_put(&world->threads, record_num(fork, "tid"), name))
		return fail_memory(diag);
	if (pid == ppid)
		return 0;
	table_remove(&world->processes, pid);
	/* perf record makes such a FORK up for a process that already runs. */
	if (!parent || (fork->misc & MISC_EXEC))
		return 0;
	return new_process(world, pid, parent) ? 0 : fail_memory(diag);
}

static int follow_comm(struct world *world, const struct record *comm,
		       struct diag *diag)
{
	struct process *process =
		table_find(&world->processes, record_num(comm, "pid"));
	const char *known =
		table_find(&world->threads, record_num(comm, "tid"));
	char *name;

	if (process && (comm->misc & MISC_EXEC)) {
		process->exec = ++world->nr_execs;
		process->has_program = false;
		process->library_bytes = 0;
	}
	if (known && !strcmp(known, record_text(comm, "comm")))
		return 0;
	name = arena_strdup(&world->arena, record_text(comm, "comm"));
	if (!name || !table_put(&world->threads, record_num(comm, "tid"), name))
		return fail_memory(diag);
	return 0;
}

int world_follow(struct world *world, const struct record *record,
		 struct diag *diag)
{
	if (record_is(record, RECORD_FORK))
		return follow_fork(world, record, diag);
	if (record_is(record, RECORD_COMM))
		return follow_comm(world, record, diag);
	return 0;
}

static uint64_t load_key(const struct process *process,
			 const struct binary *binary)
{
	return (uint64_t)process->serial << 32 | binary->index;
}

static bool is_program(const struct binary *binary)
{
	return binary->kind < BINARY_JIT && *binary->path == '/' &&
	       !strstr(binary->path, ".so");
}

static uint64_t libraries_start(const struct world *world, uint32_t serial)
{
	return world->arch.addresses.libraries + serial % SLIDES * SLIDE_BYTES;
}

static void take_addresses(const struct world *world, struct process *process,
			   const struct load *load)
{
	const struct elf_range span = binary_span(load->binary);
	const uint64_t start = world->arch.addresses.libraries,
		       end = load->bias + span.address + span.size;

	process->has_program |= is_program(load->binary);
	if (end > start && end < world->arch.addresses.stack_top)
		process->library_bytes = max_u64(process->library_bytes,
						 end - start + GAP_BYTES);
}

int world_load(struct world *world, const struct load *load, struct diag *diag)
{
	struct process *process = table_find(&world->processes, load->pid);
	struct load *copy = arena_copy(&world->arena, load, sizeof(*load));
	const struct binary *binary = load->binary;

	if (!copy)
		return fail_memory(diag);
	world->binaries[binary->index]->last_load = copy;
	if (binary->kind == BINARY_MODULE)
		world->next_module =
			max_u64(world->next_module,
				load->bias + binary_span(binary).size);
	if (binary_in_kernel(binary))
		return 0;
	if (!process)
		process = new_process(world, load->pid, NULL);
	if (!process ||
	    !table_put(&world->loads, load_key(process, binary), copy))
		return fail_memory(diag);
	copy->exec = process->exec;
	copy->earlier = process->loads;
	process->loads = copy;
	take_addresses(world, process, load);
	if (binary->kind == BINARY_JIT) {
		copy->earlier_jit = world->jit_loads;
		world->jit_loads = copy;
	}
	return 0;
}

uint64_t world_choose_bias(const struct world *world,
			   const struct binary *binary, uint32_t pid)
{
	const struct process fresh = { .serial = world->nr_processes };
	const struct process *process = table_find(&world->processes, pid);
	const struct address_plan *plan = &world->arch.addresses;

	if (!binary->image.pie)
		return 0;
	if (binary->kind == BINARY_MODULE)
		return world->next_module;
	if (!process)
		process = &fresh;
	if (is_program(binary) && !process->has_program)
		return plan->pie + process->serial % SLIDES * SLIDE_BYTES;
	return align_up(max_u64(libraries_start(world, process->serial),
				plan->libraries + process->library_bytes),
			binary->image.alignment);
}

static const struct load *find_inherited(struct world *world,
					 const struct process *process,
					 const struct binary *binary)
{
	struct load *load = process->inherited;

	while (load && load->binary != binary)
		load = load->earlier;
	/* Without the memory to remember it, it is found again. */
	if (load)
		table_put(&world->loads, load_key(process, binary), load);
	return load;
}

const struct load *world_find_load(struct world *world,
				   const struct binary *binary, uint32_t pid,
				   bool even_stale)
{
	const struct process *process = table_find(&world->processes, pid);
	const struct load *load;

	if (binary_in_kernel(binary))
		return binary->last_load;
	if (!process)
		return NULL;
	load = table_find(&world->loads, load_key(process, binary));
	if (!load)
		load = find_inherited(world, process, binary);
	return load && (even_stale || load->exec == process->exec) ? load :
								     NULL;
}

void world_thread_name(const struct world *world, uint32_t tid,
		       struct sink *out)
{
	const char *name = table_find(&world->threads, tid);

	if (name)
		profile_add_name(out, name);
	else if (!tid)
		sink_text(out, "swapper");
	else
		sink_printf(out, ":%" PRId32, (int32_t)tid);
}
