/* The script format's columns for tracepoints, memory accesses and branches. */
#include <inttypes.h>

#include "base/digits.h"
#include "layout/spelling.h"
#include "print/script.h"

#define BRANCH_TYPE_EXTENDED 15
/* What perf assumes when a sample has no data source. */
#define DATA_SRC_NONE UINT64_C(0x1e05080021)

static int print_address(struct script *script, uint32_t columns,
			 const struct sample *sample)
{
	const uint64_t address = sample->record->body[SAMPLE_ADDR].num;
	struct location location;

	sink_hex(script->printer->out, address, 16);
	if (!event_is_page_fault(sample->event))
		return 0;
	location = script_locate_anywhere(script, sample, address);
	return script_print_place(script, columns, &location, address);
}

/* The column is as wide as the longest text so far. */
static void print_data_src(struct script *script, const struct sample *sample)
{
	const struct value *value = &sample->record->body[SAMPLE_DATA_SRC];
	const uint64_t data_src = value->set ? value->num : DATA_SRC_NONE;
	struct sink text = { 0 };

	sink_printf(&text, "%16" PRIx64 " ", data_src);
	print_data_source(&text, data_src, script->printer->options->dialect);
	text.len = min_u64(text.len, 99);
	script->data_src_width = max_u64(script->data_src_width, text.len);
	sink_printf(script->printer->out, "%-*s", (int)script->data_src_width,
		    sink_string(&text));
	if (text.error)
		script->printer->out->error = text.error;
	sink_release(&text);
}

int script_print_data(struct script *script, uint32_t columns,
		      const struct sample *sample)
{
	struct printer *printer = script->printer;
	const uint64_t weight = sample->record->body[SAMPLE_WEIGHT].num;
	const bool in_parts = sample->record->event->shape.sample_type &
			      HAS_WEIGHT_STRUCT;
	struct payload payload;
	const int traced = columns & COLUMN_TRACE ?
				   printer_payload(printer, sample->event,
						   sample->record, &payload) :
				   0;

	if (traced > 0)
		tracepoint_print(&printer->tracepoints, &payload, printer->out);
	if (traced < 0 ||
	    ((columns & COLUMN_ADDR) && print_address(script, columns, sample)))
		return FAILURE;
	if (columns & COLUMN_DATA_SRC)
		print_data_src(script, sample);
	if (columns & COLUMN_WEIGHT)
		sink_decimal(printer->out, in_parts ? (uint32_t)weight : weight,
			     16);
	if (columns & COLUMN_INS_LAT)
		sink_decimal(printer->out, (uint16_t)(weight >> 32), 16);
	if (columns & COLUMN_RETIRE_LAT)
		sink_decimal(printer->out, weight >> 48, 16);
	return 0;
}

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

static void print_branch_end(struct script *script, uint32_t columns,
			     const struct sample *sample, uint64_t address)
{
	const struct location location =
		script_locate_anywhere(script, sample, address);
	struct sink *out = script->printer->out;

	sink_printf(out, "0x%" PRIx64, address);
	if (!(columns & COLUMN_DSO))
		return;
	sink_text(out, script->printer->options->dialect <= DIALECT_6_1 ? "(" :
									  " (");
	sink_name(out, location.map ? location.map->dso->name : "[unknown]", 0);
	sink_char(out, ')');
}

static void print_branches(struct script *script, uint32_t columns,
			   const struct sample *sample)
{
	static const char *const speculation[] = { "-", "SPEC_WRONG_PATH",
						   "NON_SPEC_CORRECT_PATH",
						   "SPEC_CORRECT_PATH" };
	const struct scope body = record_scope(sample->record);
	struct sink *out = script->printer->out;

	for (size_t i = 0; i < body.values[SAMPLE_BRANCH_STACK].num; i++) {
		const struct scope branch =
			scope_enter(&body, SAMPLE_BRANCH_STACK, i);

		sink_char(out, ' ');
		print_branch_end(script, columns, sample,
				 scope_num(&branch, "from"));
		sink_char(out, '/');
		print_branch_end(script, columns, sample,
				 scope_num(&branch, "to"));
		sink_printf(out, "/%c/%c/%c/%" PRIu64 "/%s",
			    branch_flag(&branch, "predicted") ? 'P' :
			    branch_flag(&branch, "mispred")   ? 'M' :
								'-',
			    branch_flag(&branch, "in_tx") ? 'X' : '-',
			    branch_flag(&branch, "abort") ? 'A' : '-',
			    branch_flag(&branch, "cycles"),
			    branch_kind(&branch));
		if (script->printer->options->dialect > DIALECT_6_1)
			sink_printf(out, "/%s",
				    speculation[branch_flag(&branch, "spec")]);
		sink_char(out, ' ');
	}
}

static void print_page_size(struct sink *out, uint64_t size)
{
	size_t unit = 0;

	for (; size > KIB && unit < 3; unit++)
		size /= KIB;
	if (size)
		sink_printf(out, " %" PRIu64 "%c", size, "BKMG"[unit]);
	else
		sink_text(out, " N/A");
}

void script_print_trailing(struct script *script, uint32_t columns,
			   const struct sample *sample)
{
	const struct value *body = sample->record->body;
	struct sink *out = script->printer->out;

	if (columns & COLUMN_BRSTACK)
		print_branches(script, columns, sample);
	if (columns & COLUMN_PHYS_ADDR)
		sink_hex(out, body[SAMPLE_PHYS_ADDR].num, 16);
	if (columns & COLUMN_DATA_PAGE_SIZE)
		print_page_size(out, body[SAMPLE_DATA_PAGE_SIZE].num);
	if (columns & COLUMN_CODE_PAGE_SIZE)
		print_page_size(out, body[SAMPLE_CODE_PAGE_SIZE].num);
}
