#include "readers/perf_maps.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "world/side_files.h"

/* All the pids that are tried are below the kernel's limit of 2^22. */
#define FIRST_TRIED_PID 4000000
#define PID_STEP 100
#define MOST_TRIES 1000
#define MAP_PATH_BYTES 32

struct reservation {
	struct perf_maps *maps;
	struct diag *diag;
	/* The pid that was not free, if there was one. */
	bool has_clash;
	uint32_t clash;
};

static void map_path(uint32_t pid, char path[MAP_PATH_BYTES])
{
	snprintf(path, MAP_PATH_BYTES, PERF_MAP_FORMAT, pid);
}

/* Signal 0 is never delivered. */
static bool has_process(uint32_t pid)
{
	return !pid || pid > INT32_MAX || !kill((pid_t)pid, 0) ||
	       errno != ESRCH;
}

/* Returns 1 if the file is ours, or 0 if the pid is not free. */
static int reserve_pid(struct perf_maps *maps, uint32_t pid, struct diag *diag)
{
	char path[MAP_PATH_BYTES];
	int fd;

	for (size_t i = 0; i < maps->count; i++) {
		if (maps->files[i].pid == pid)
			return 1;
	}
	if (maps->count == MOST_PERF_MAPS)
		return fail(
			diag,
			"found more processes with a JIT than the %d that a case may have",
			MOST_PERF_MAPS);
	if (has_process(pid))
		return 0;
	map_path(pid, path);
	fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_NOFOLLOW | O_CLOEXEC,
		  0644);
	if (fd < 0)
		return errno == EEXIST ? 0 : fail_errno(diag, path);
	maps->files[maps->count].pid = pid;
	maps->files[maps->count++].fd = fd;
	return 1;
}

static int reserve_world(void *context, struct world *world)
{
	struct reservation *reservation = context;

	for (const struct load *load = world->jit_loads; load;
	     load = load->earlier_jit) {
		const int is_ours = reserve_pid(reservation->maps, load->pid,
						reservation->diag);

		if (is_ours <= 0) {
			reservation->has_clash = true;
			reservation->clash = load->pid;
			return is_ours;
		}
	}
	return 0;
}

int perf_maps_reserve(struct perf_maps *maps, struct subject *subject,
		      struct diag *diag)
{
	struct scenario *scenario = &subject->source.scenario;
	struct reservation reservation = { .maps = maps, .diag = diag };

	if (subject->test->kind == TEST_RANDOM || subject->finding ||
	    !scenario_get(scenario, "jit"))
		return 0;
	subject->has_side_files = false;
	for (uint32_t try = 0; try < MOST_TRIES; try++) {
		const uint32_t last_clash = reservation.clash;

		scenario->first_pid = FIRST_TRIED_PID + try * PID_STEP;
		reservation.has_clash = false;
		if (subject_play_world(subject, &subject->stated, reserve_world,
				       &reservation, diag))
			return FAILURE;
		if (!reservation.has_clash)
			return 0;
		perf_maps_remove(maps);
		/* A pid that the case states does not move. */
		if (reservation.clash == last_clash)
			break;
	}
	return fail(diag,
		    "cannot make " PERF_MAP_FORMAT
		    ": that file or that process exists",
		    reservation.clash);
}

int perf_maps_fill(const struct perf_maps *maps, const char *symfs,
		   struct diag *diag)
{
	for (size_t i = 0; i < maps->count; i++) {
		const int fd = maps->files[i].fd;
		char name[MAP_PATH_BYTES], source[PATH_MAX];
		struct sink text = { 0 };
		int result = 0;

		map_path(maps->files[i].pid, name);
		if (path_format(source, diag, "%s%s", symfs, name) ||
		    file_load(source, &text, diag) || file_clear(fd, diag) ||
		    file_write(fd, name, text.data, text.len, diag))
			result = FAILURE;
		if (sink_close(&text, result, diag))
			return FAILURE;
	}
	return 0;
}

void perf_maps_remove(struct perf_maps *maps)
{
	for (size_t i = 0; i < maps->count; i++) {
		char path[MAP_PATH_BYTES];
		struct stat made, named;

		map_path(maps->files[i].pid, path);
		/* Another file may have taken the name since. */
		if (!fstat(maps->files[i].fd, &made) && !lstat(path, &named) &&
		    made.st_dev == named.st_dev && made.st_ino == named.st_ino)
			unlink(path);
		file_close(&maps->files[i].fd);
	}
	maps->count = 0;
}
