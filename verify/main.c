/* verify: reads perf.data files, and tests programs that read them. */
#include "commands.h"

static volatile sig_atomic_t interrupt;

static void note_signal(int number)
{
	interrupt = number;
}

void list_options(struct option all[MOST_OPTIONS], const struct option *own)
{
	size_t count = 0;

	while (own->name)
		all[count++] = *own++;
	for (size_t i = 0; print_option_at(i); i++) {
		const struct print_option *option = print_option_at(i);

		all[count++] = (struct option){
			option->name,
			option->argument ? required_argument : no_argument,
			NULL, option->letter ? option->letter : OPT_PRINT
		};
	}
	all[count] = (struct option){ NULL };
}

int take_print_option(struct print_options *options, int code, const char *name,
		      struct diag *diag)
{
	for (size_t i = 0; print_option_at(i); i++) {
		if (print_option_at(i)->letter == code)
			name = print_option_at(i)->name;
	}
	return print_options_set(options, name, optarg, diag);
}

int main(int argc, char **argv)
{
	struct tool tool;

	tool_start(&tool, "verify", note_signal, &interrupt);
	if (argc > 1 && !strcmp(argv[1], "test"))
		return tool_finish(&tool,
				   test_command(&tool, argc - 1, argv + 1));
	return tool_finish(&tool, file_command(&tool, argc, argv));
}
