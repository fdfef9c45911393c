/* Whichever allocation or file operation fails, resolving says so. */
#include "faults.h"
#include "helpers.h"

#include "base/file.h"
#include "pipeline/pipeline.h"
#include "print/print.h"

static const char world[] =
	"call_graph: dwarf\n"
	"binaries:\n"
	"  - {path: /app, plt: [puts], symbols: [main, {name: work, inlines: [helper]},\n"
	"     {name: 'sell(int)', mangled: _Z4selli}]}\n"
	"  - {path: /lib.so, symbols: [inflate], debug_file: build-id}\n"
	"kernel: {symbols: [sys_read], vmlinux: false}\n"
	"jit: [jitted]\n"
	"records:\n"
	"  - comm: app\n"
	"  - ksymbol: {addr: 0x9000, len: 16, name: prog}\n"
	"  - sample: {stack: [main, work, helper, inflate, sys_read], period: 5}\n"
	"  - sample: {stack: [jitted, 'sell(int)', puts@plt], period: 3}\n";

struct printing {
	struct recording recording;
	struct print_options options;
};

static int print(const void *context, struct sink *out, struct diag *diag)
{
	const struct printing *printing = context;

	return print_recording(&printing->recording, &printing->options, out,
			       diag);
}

static void write_world(const char *root, const char *path)
{
	struct diag diag = { 0 };
	struct source source;
	const struct pipeline pipeline = { .source = &source,
					   .choice = encoding_unchosen(),
					   .symfs = root };

	source_init(&source);
	ck_assert_msg(!scenario_load_text(&source.scenario, world,
					  strlen(world), "s.yaml", &diag) &&
			      !pipeline_save(&pipeline, path, false, &diag),
		      "%s", diag.error);
	source_release(&source);
}

START_TEST(failures_are_reported)
{
	struct printing printing = { .options = print_options_default() };
	char root[PATH_MAX], path[PATH_MAX];
	struct diag diag = { 0 };
	struct sink text = { 0 };

	ck_assert(!scratch_directory(root, &diag) &&
		  !path_format(path, &diag, "%s/perf.data", root));
	write_world(root, path);
	ck_assert(!recording_open(&printing.recording, path, &diag));
	printing.options.symfs = root;
	printing.options.format = FORMAT_FOLDED;
	ck_assert(!print(&printing, &text, &diag));
	ck_assert_str_eq(keep_text(&text),
			 "app;jitted;sell(int);puts@plt 3\n"
			 "app;main;work;helper;inflate;sys_read 5\n");
	assert_failures_are_reported(print, &printing, "folded");
	printing.options.format = FORMAT_JSON;
	printing.options.resolve = true;
	assert_failures_are_reported(print, &printing, "json");
	recording_close(&printing.recording);
	remove_tree(root);
}
END_TEST

SUITE(resolving)
{
	tcase_add_test(tests, failures_are_reported);
}
