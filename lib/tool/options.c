#include "tool/options.h"

#include <assert.h>
#include <getopt.h>
#include <inttypes.h>

#include "base/text.h"

#define MOST_OPTIONS 96
/* getopt's answer for an operand, and for the first option without a letter. */
#define OPERAND 1
#define FIRST_LONG_CODE 256
#define HELP_COLUMN 24
#define LINE_WIDTH 79

struct parser {
	const struct command_line *line;
	struct given_option given;
	const struct command_option *options[MOST_OPTIONS];
	bool seen[MOST_OPTIONS];
	size_t count;
	/* These two are the options again, as getopt_long() takes them. */
	struct option longs[MOST_OPTIONS + 1];
	char letters[2 * MOST_OPTIONS + sizeof("-:")];
};

static int argument_rule(const struct command_option *option)
{
	if (!option->argument)
		return no_argument;
	return *option->argument == '[' ? optional_argument : required_argument;
}

static void add_option(struct parser *parser,
		       const struct command_option *option)
{
	char *end = strchr(parser->letters, '\0');
	const size_t index = parser->count++;

	assert(index < MOST_OPTIONS);
	parser->options[index] = option;
	parser->longs[index] = (struct option){
		.name = option->name,
		.has_arg = argument_rule(option),
		.val = option->letter ? option->letter :
					FIRST_LONG_CODE + (int)index,
	};
	if (!option->letter)
		return;
	end[0] = option->letter;
	end[1] = option->argument ? ':' : '\0';
}

/* For what getopt_long() has answered with '?' or ':'. */
static int reject(const struct parser *parser, int answer, const char *word)
{
	struct nearest nearest = { .word = word + strspn(word, "-") };
	struct diag *diag = parser->given.diag;

	if (answer == ':')
		return fail(diag, "%s needs a value; see --help", word);
	if (optopt > ' ' && optopt < 0x7f && !has_prefix(word, "--"))
		return fail(diag, "unknown option '-%c'; see --help", optopt);
	for (size_t i = 0; i < parser->count; i++)
		nearest_offer(&nearest, parser->options[i]->name);
	return fail(diag,
		    "unknown option '%.60s'; the nearest is --%s; see --help",
		    word, nearest.best);
}

static int take_operand(struct parser *parser, const char *text)
{
	struct given_option given = parser->given;

	given.text = text;
	return parser->line->take_operand(&given);
}

static int take_option(struct parser *parser, int code, char **argv)
{
	struct given_option given = parser->given;
	size_t index = 0;

	while (parser->longs[index].val != code)
		index++;
	given.option = parser->options[index];
	given.text = optarg;
	/* getopt_long() takes an optional value only after an '='. */
	if (parser->longs[index].has_arg == optional_argument && !optarg &&
	    argv[optind] && *argv[optind] != '-')
		given.text = argv[optind++];
	given.member = (char *)given.arguments + given.option->member;
	if (given.option->once && parser->seen[index])
		return fail(given.diag, "--%s is given twice, expected it once",
			    given.option->name);
	parser->seen[index] = true;
	return given.option->take(&given);
}

static int check_need(const struct parser *parser,
		      const struct command_option *option)
{
	size_t index = 0;

	while (strcmp(parser->options[index]->name, option->needs) != 0)
		index++;
	if (parser->seen[index])
		return 0;
	return fail(parser->given.diag, "--%s needs --%s", option->name,
		    option->needs);
}

static int take_all(struct parser *parser, int argc, char **argv)
{
	int code, result = 0;

	opterr = 0;
	while (!result && (code = getopt_long(argc, argv, parser->letters,
					      parser->longs, NULL)) != -1) {
		if (code == '?' || code == ':')
			return reject(parser, code, argv[optind - 1]);
		if (code == OPERAND)
			result = take_operand(parser, optarg);
		else
			result = take_option(parser, code, argv);
	}
	while (!result && optind < argc)
		result = take_operand(parser, argv[optind++]);
	for (size_t i = 0; !result && i < parser->count; i++) {
		if (parser->seen[i] && parser->options[i]->needs)
			result = check_need(parser, parser->options[i]);
	}
	return result;
}

int options_parse(const struct command_line *line, int argc, char **argv,
		  void *arguments, struct diag *diag)
{
	struct parser parser = { .line = line,
				 .given = { .arguments = arguments,
					    .diag = diag },
				 .letters = "-:" };

	for (size_t i = 0; i < line->nr_groups; i++) {
		for (size_t row = 0; row < line->groups[i].count; row++)
			add_option(&parser, &line->groups[i].options[row]);
	}
	return take_all(&parser, argc, argv);
}

/* Breaks lines at a space or after a comma. */
static void wrap(struct sink *out, const char *text)
{
	const size_t room = LINE_WIDTH - HELP_COLUMN;

	while (strlen(text) > room) {
		size_t len = room;

		while (len > 1 && text[len] != ' ' && text[len - 1] != ',')
			len--;
		sink_printf(out, "%.*s\n%*s", (int)len, text, HELP_COLUMN, "");
		text += len + (text[len] == ' ');
	}
	sink_printf(out, "%s\n", text);
}

static void describe_option(const struct command_option *option,
			    struct sink *out)
{
	const uint64_t start = sink_offset(out);
	size_t width;

	sink_text(out, "  ");
	if (option->letter)
		sink_printf(out, "-%c, ", option->letter);
	sink_printf(out, "--%s", option->name);
	if (option->argument)
		sink_printf(out, " %s", option->argument);
	width = (size_t)(sink_offset(out) - start);
	/* help2man needs two spaces between an option and its text. */
	if (width + 2 > HELP_COLUMN) {
		sink_char(out, '\n');
		width = 0;
	}
	sink_spaces(out, HELP_COLUMN - width);
	wrap(out, option->help);
}

void options_describe(const struct option_group *groups, size_t count,
		      struct sink *out)
{
	for (size_t i = 0; i < count; i++) {
		if (groups[i].heading)
			sink_printf(out, "\n%s:\n", groups[i].heading);
		for (size_t row = 0; row < groups[i].count; row++)
			describe_option(&groups[i].options[row], out);
	}
}

int take_switch(const struct given_option *given)
{
	*(bool *)given->member = true;
	return 0;
}

int take_text(const struct given_option *given)
{
	if (!*given->text)
		return fail(given->diag, "--%s: found nothing, expected %s",
			    given->option->name, given->option->argument);
	*(const char **)given->member = given->text;
	return 0;
}

int take_number(const struct given_option *given)
{
	const struct command_option *option = given->option;
	uint64_t *value = given->member;

	if (parse_unsigned(given->text, value) && *value >= option->least &&
	    *value <= option->most)
		return 0;
	return fail(given->diag,
		    "--%s: found '%.60s', expected a number from %" PRIu64
		    " to %" PRIu64,
		    option->name, given->text, option->least, option->most);
}

int take_duration(const struct given_option *given)
{
	uint64_t nanoseconds;

	if (!parse_time(given->text, &nanoseconds) ||
	    nanoseconds < NSEC_PER_MSEC)
		return fail(
			given->diag,
			"--%s: found '%.60s', expected seconds, such as 10 or 0.5",
			given->option->name, given->text);
	*(uint64_t *)given->member = nanoseconds / NSEC_PER_MSEC;
	return 0;
}

int take_version(const struct given_option *given)
{
	sink_text(given->member, "perfsynth " PERFSYNTH_VERSION "\n");
	return OPTIONS_DONE;
}
