/* The script format's column for a branch stack. */
#include <inttypes.h>

#include "layout/spelling.h"
#include "print/script.h"

#define BRANCH_TYPE_EXTENDED 15

static uint64_t branch_flag(const struct scope *branch, const char *name)
{
	const struct flag *flag =
		flag_named(layout_find(branch->layout, "flags")->flags, name);

	return flag_number(flag, scope_num(branch, "flags"));
}

static const char *branch_kind(const struct scope *branch)
{
	static const char *const types[] = {
		"",	    "COND", "UNCOND",  "IND",	 "CALL",
		"IND_CALL", "RET",  "SYSCALL", "SYSRET", "COND_CALL",
		"COND_RET", "ERET", "IRQ",     "SERROR", "NO_TX"
	};
	static const char *const new_types[] = { "FAULT_ALGN", "FAULT_DATA",
						 "FAULT_INST", "ARCH_1",
						 "ARCH_2",     "ARCH_3",
						 "ARCH_4",     "ARCH_5" };
	const uint64_t type = branch_flag(branch, "type"),
		       new_type = branch_flag(branch, "new_type");

	if (type < BRANCH_TYPE_EXTENDED)
		return types[type];
	return new_type < ARRAY_SIZE(new_types) ? new_types[new_type] :
						  "(null)";
}

static char branch_prediction(const struct scope *branch)
{
	if (branch_flag(branch, "predicted"))
		return 'P';
	return branch_flag(branch, "mispred") ? 'M' : '-';
}

static void print_branch_end(const struct line *line, uint64_t address)
{
	const struct location location = machine_locate(
		&line->script->replay.machine, line->sample->thread,
		script_cpumode_of(line, address), address);
	struct sink *out = line->out;

	sink_printf(out, "0x%" PRIx64, address);
	if (!(line->shown & SHOWN_DSO))
		return;
	sink_text(out, line->dialect->short_branches ? "(" : " (");
	sink_name(out, location.map ? location.map->dso->name : "[unknown]", 0);
	sink_char(out, ')');
}

int column_brstack(const struct line *line)
{
	static const char *const speculation[] = { "-", "SPEC_WRONG_PATH",
						   "NON_SPEC_CORRECT_PATH",
						   "SPEC_CORRECT_PATH" };
	const struct scope body = record_scope(line->record);
	struct sink *out = line->out;

	for (size_t i = 0; i < body.values[SAMPLE_BRANCH_STACK].num; i++) {
		const struct scope branch =
			scope_enter(&body, SAMPLE_BRANCH_STACK, i);

		sink_char(out, ' ');
		print_branch_end(line, scope_num(&branch, "from"));
		sink_char(out, '/');
		print_branch_end(line, scope_num(&branch, "to"));
		sink_printf(out, "/%c/%c/%c/%" PRIu64 "/%s",
			    branch_prediction(&branch),
			    branch_flag(&branch, "in_tx") ? 'X' : '-',
			    branch_flag(&branch, "abort") ? 'A' : '-',
			    branch_flag(&branch, "cycles"),
			    branch_kind(&branch));
		if (!line->dialect->short_branches)
			sink_printf(out, "/%s",
				    speculation[branch_flag(&branch, "spec")]);
		sink_char(out, ' ');
	}
	return 0;
}
