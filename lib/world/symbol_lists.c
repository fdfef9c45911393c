#include "world/symbol_lists.h"

#include <inttypes.h>

#define JITDUMP_MAGIC 0x4a695444
#define JITDUMP_VERSION 1
#define JITDUMP_HEADER_BYTES 40
#define JIT_CODE_LOAD 0
#define JIT_CODE_LOAD_BYTES 56
#define JIT_CODE_DEBUG_INFO 2
#define JIT_CODE_DEBUG_INFO_BYTES 32
#define JIT_LINE_BYTES 16

static uint64_t address_of(const struct binary *binary,
			   const struct function *function)
{
	return (binary->last_load ? binary->last_load->bias : 0) +
	       function_address(&binary->image, function);
}

static void put_address(const struct world *world, const struct binary *binary,
			uint64_t address, struct sink *out)
{
	const bool is_hidden = world->kallsyms == KALLSYMS_ZEROS &&
			       binary->kind != BINARY_GUEST;

	sink_printf(out, "%0*" PRIx64, 2 * (int)arch_word_bytes(&world->arch),
		    is_hidden ? 0 : address);
}

static bool is_running(const struct binary *binary)
{
	return binary->kind == BINARY_KERNEL ||
	       (binary->kind == BINARY_MODULE && binary->last_load);
}

void put_symbols(const struct world *world, const struct binary *binary,
		 struct sink *out)
{
	for (size_t i = 0; i < binary->image.nr_functions; i++) {
		const struct function *function = &binary->image.functions[i];

		put_address(world, binary, address_of(binary, function), out);
		sink_printf(out, " %c %s", function->is_local ? 't' : 'T',
			    function->symbol);
		if (binary->kind == BINARY_MODULE)
			sink_printf(out, "\t[%s]", binary->name);
		sink_char(out, '\n');
	}
}

void put_kallsyms(const struct world *world, struct sink *out)
{
	for (size_t i = 0; i < world->nr_binaries; i++) {
		if (is_running(world->binaries[i]))
			put_symbols(world, world->binaries[i], out);
	}
}

void put_module_list(const struct world *world, struct sink *out)
{
	for (size_t i = 0; i < world->nr_binaries; i++) {
		const struct binary *binary = world->binaries[i];

		if (binary->kind != BINARY_MODULE || !is_running(binary))
			continue;
		sink_printf(out, "%s %" PRIu64 " 0 - Live 0x", binary->name,
			    binary_span(binary).size);
		put_address(world, binary, binary->last_load->bias, out);
		sink_char(out, '\n');
	}
}

void put_perf_map(const struct load *load, struct sink *out)
{
	const struct image *image = &load->binary->image;

	for (size_t i = 0; i < image->nr_functions; i++) {
		const struct function *function = &image->functions[i];

		sink_printf(out, "%" PRIx64 " %" PRIx64 " %s\n",
			    load->bias + function_address(image, function),
			    function->size, function->symbol);
	}
}

static void put_code(const struct arch *arch, const struct function *function,
		     struct sink *out)
{
	uint8_t *code = sink_extend(out, function->size);

	if (!code)
		return;
	memset(code, 0, function->size);
	function_fill_code(arch, function, code);
}

static void put_line(const struct arch *arch, const struct function *function,
		     uint64_t address, struct sink *out)
{
	sink_uint(out, 8, arch->big, address);
	sink_uint(out, 4, arch->big, function->line);
	/* It has no column. */
	sink_uint(out, 4, arch->big, 0);
	sink_bytes(out, function->file, strlen(function->file) + 1);
}

/* A line lasts up to the next entry, so a second one marks the code's end. */
static void put_lines(const struct load *load, const struct function *function,
		      struct sink *out)
{
	const struct image *image = &load->binary->image;
	const uint64_t address = load->bias + function_address(image, function);
	const size_t line_bytes = JIT_LINE_BYTES + strlen(function->file) + 1;
	const bool big = image->arch->big;

	sink_uint(out, 4, big, JIT_CODE_DEBUG_INFO);
	sink_uint(out, 4, big, JIT_CODE_DEBUG_INFO_BYTES + 2 * line_bytes);
	sink_uint(out, 8, big, load->time);
	sink_uint(out, 8, big, address);
	sink_uint(out, 8, big, 2);
	put_line(image->arch, function, address, out);
	put_line(image->arch, function, address + function->size, out);
}

static void put_code_load(const struct load *load, size_t index,
			  struct sink *out)
{
	const struct image *image = &load->binary->image;
	const struct function *function = &image->functions[index];
	const uint64_t address = load->bias + function_address(image, function);
	const size_t name_bytes = strlen(function->symbol) + 1;
	const bool big = image->arch->big;

	sink_uint(out, 4, big, JIT_CODE_LOAD);
	sink_uint(out, 4, big,
		  JIT_CODE_LOAD_BYTES + name_bytes + function->size);
	sink_uint(out, 8, big, load->time);
	/* These are its process and thread, and its address as mapped and as
	 * run. */
	sink_uint(out, 4, big, load->pid);
	sink_uint(out, 4, big, load->pid);
	sink_uint(out, 8, big, address);
	sink_uint(out, 8, big, address);
	sink_uint(out, 8, big, function->size);
	sink_uint(out, 8, big, index);
	sink_bytes(out, function->symbol, name_bytes);
	put_code(image->arch, function, out);
}

void put_jitdump(const struct load *load, struct sink *out)
{
	const struct image *image = &load->binary->image;
	const uint32_t words[] = { JITDUMP_MAGIC,
				   JITDUMP_VERSION,
				   JITDUMP_HEADER_BYTES,
				   image->arch->elf_machine,
				   0,
				   load->pid };

	for (size_t i = 0; i < ARRAY_SIZE(words); i++)
		sink_uint(out, 4, image->arch->big, words[i]);
	sink_uint(out, 8, image->arch->big, load->time);
	/* It has no flags. */
	sink_uint(out, 8, image->arch->big, 0);
	for (size_t i = 0; i < image->nr_functions; i++) {
		if (image->has_debug_info)
			put_lines(load, &image->functions[i], out);
		put_code_load(load, i, out);
	}
}
