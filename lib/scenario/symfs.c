/* Writing a scenario's binaries into a directory. */
#include <errno.h>
#include <sys/stat.h>

#include "base/outfile.h"
#include "scenario/binaries.h"

/* Makes the directories from @root_len on, refusing to follow a link. */
static int prepare_path(char *path, size_t root_len, struct diag *diag)
{
	for (char *slash = path + root_len; slash;) {
		struct stat status;

		slash = strchr(slash + 1, '/');
		if (slash)
			*slash = '\0';
		if (slash && mkdir(path, 0777) && errno != EEXIST)
			return fail_errno(diag, path);
		if (!lstat(path, &status) && !(slash ? S_ISDIR(status.st_mode) :
						       S_ISREG(status.st_mode)))
			return fail(
				diag,
				"%s is a link or a special file; nothing is written through it",
				path);
		if (slash)
			*slash = '/';
	}
	return 0;
}

int binaries_write(const struct binaries *binaries, const char *root,
		   const struct encoding *encoding, struct diag *diag)
{
	if (make_directories(root, diag))
		return FAILURE;
	for (size_t i = 0; i < binaries->nr_declared; i++) {
		const struct binary *binary = &binaries->list[i];
		char path[PATH_MAX];
		struct outfile out;

		if (path_format(path, diag, "%s%s", root, binary->path) ||
		    prepare_path(path, strlen(root), diag) ||
		    outfile_open(&out, path, diag) ||
		    outfile_close(&out,
				  binary_write(binary, out.fd, encoding->endian,
					       encoding->bits, diag),
				  diag))
			return FAILURE;
	}
	return 0;
}
