/* The byte strings that a fuzzer would take long to find by itself. */
#include "base/cursor.h"
#include "base/outfile.h"
#include "cases/export.h"
#include "layout/layouts.h"

static void put_token(struct sink *out, const char *kind, const char *name,
		      uint64_t value, size_t width)
{
	for (int big = 0; big < 2; big++) {
		uint8_t bytes[8];

		store_uint(bytes, width, big, value);
		sink_printf(out, "%s_", kind);
		sink_lower(out, name);
		sink_printf(out, "_%s=\"", big ? "be" : "le");
		for (size_t i = 0; i < width; i++)
			sink_printf(out, "\\x%02x", bytes[i]);
		sink_text(out, "\"\n");
	}
}

int export_dictionary(const char *path, struct diag *diag)
{
	struct sink out = { 0 };
	int result;

	sink_text(
		&out,
		"magic_old=\"PERFFILE\"\nmagic_zstd=\"\\x28\\xb5\\x2f\\xfd\"\nmagic_tracing=\"\\x17\\x08\\x44tracing\"\n"
		"name_kernel=\"[kernel.kallsyms]_text\"\nname_vdso=\"[vdso]\"\nname_anon=\"//anon\"\n");
	put_token(&out, "magic", "current", MAGIC_PERFILE2, 8);
	put_token(&out, "header", "file", FILE_HEADER_BYTES, 8);
	put_token(&out, "header", "short", SHORT_HEADER_BYTES, 8);
	put_token(&out, "header", "pipe", PIPE_HEADER_BYTES, 8);
	for (uint32_t type = 1; type < RECORD_NUMBERS; type++) {
		if (record_type_known(type))
			put_token(&out, "record", record_type_of(type)->name,
				  type, 4);
	}
	for (const struct flag *flag = attr_fields[ATTR_SAMPLE_TYPE].flags;
	     flag->name; flag++)
		put_token(&out, "sample", flag->name, flag->mask, 8);
	for (const struct flag *flag = context_markers; flag->name; flag++)
		put_token(&out, "context", flag->name, flag->value, 8);
	result = outfile_save(path, &out, diag);
	sink_release(&out);
	return result;
}
