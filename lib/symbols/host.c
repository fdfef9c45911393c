#include "symbols/host.h"

#include <link.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#include "base/file.h"

#define NOTE_ALIGNMENT 4

static struct build_id id_among_notes(struct cursor *notes)
{
	const uint8_t *bytes;

	while ((bytes = cursor_bytes(notes, sizeof(Elf32_Nhdr)))) {
		const uint8_t *owner, *contents;
		Elf32_Nhdr note;

		memcpy(&note, bytes, sizeof(note));
		owner = cursor_bytes(notes,
				     align_up(note.n_namesz, NOTE_ALIGNMENT));
		contents = cursor_bytes(notes, align_up(note.n_descsz,
							NOTE_ALIGNMENT));
		if (owner && contents && note.n_type == NT_GNU_BUILD_ID &&
		    note.n_namesz == sizeof(ELF_NOTE_GNU) &&
		    !memcmp(owner, ELF_NOTE_GNU, sizeof(ELF_NOTE_GNU)))
			return build_id_from(contents, note.n_descsz);
	}
	return (struct build_id){ 0 };
}

static struct build_id running_id(struct diag *diag)
{
	uint8_t bytes[4096];
	int fd = file_open_regular("/sys/kernel/notes", diag);
	const int64_t len = file_read_at(fd, bytes, sizeof(bytes), 0);
	struct cursor notes = { .bytes = bytes,
				.end = len < 0 ? 0 : (size_t)len };

	file_close(&fd);
	return id_among_notes(&notes);
}

bool host_runs_kernel(const struct build_id *id, const char *release,
		      struct diag *diag)
{
	struct build_id running;
	struct utsname names;

	if (!id->len)
		return !uname(&names) && !strcmp(names.release, release);
	running = running_id(diag);
	return running.len && build_id_equal(id, &running);
}

void host_copy_vdso(struct sink *image)
{
	/* NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel gives a number.
	 */
	const ElfW(Ehdr) *header = (const void *)getauxval(AT_SYSINFO_EHDR);

	/* The section headers come last. */
	if (header)
		sink_bytes(image, header,
			   header->e_shoff + (size_t)header->e_shnum *
						     header->e_shentsize);
}
