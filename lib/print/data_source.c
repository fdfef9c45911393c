/* perf script's words for the parts of a sample's data_src. */
#include "print/script.h"

enum {
	/* In the level and in the TLB part. */
	NOT_AVAILABLE = 1,
	HIT = 2,
	MISS = 4,
	LEVEL_NUMBER_NONE = 15,
};

static const char *const levels[] = { "N/A",
				      NULL,
				      NULL,
				      "L1",
				      "LFB/MAB",
				      "L2",
				      "L3",
				      "Local RAM",
				      "Remote RAM (1 hop)",
				      "Remote RAM (2 hops)",
				      "Remote Cache (1 hop)",
				      "Remote Cache (2 hops)",
				      "I/O",
				      "Uncached" };
static const char *const level_numbers[16] = { [5] = "L2 MHB",
					       "Memory-side Cache",
					       [8] = "Uncached",
					       "CXL",
					       "I/O",
					       "Any cache",
					       "LFB/MAB",
					       "RAM",
					       "PMEM",
					       "N/A" };
static const char *const hops[8] = { "",
				     "core, same node ",
				     "node, same socket ",
				     "socket, same board ",
				     "board ",
				     "",
				     "",
				     "" };

static unsigned int part(uint64_t data_src, unsigned int shift,
			 unsigned int width)
{
	return (unsigned int)(data_src >> shift & (BIT(width) - 1));
}

/* The names of the bits that are set, with "or" between. Returns how many. */
static size_t print_alternatives(struct sink *out, const char *const *names,
				 size_t count, unsigned int bits)
{
	size_t printed = 0;

	for (size_t bit = 0; bit < count; bit++) {
		if ((bits & BIT(bit)) && names[bit])
			sink_printf(out, "%s%s", printed++ ? " or " : "",
				    names[bit]);
	}
	return printed;
}

static void print_outcome(struct sink *out, unsigned int bits)
{
	sink_printf(out, "%s%s", bits & HIT ? " hit" : "",
		    bits & MISS ? " miss" : "");
}

static void print_old_level(struct sink *out, uint64_t data_src)
{
	const unsigned int bits = part(data_src, MEM_LEVEL_SHIFT, 14),
			   number = part(data_src, MEM_LEVEL_NUMBER_SHIFT, 4);
	const unsigned int hop = part(data_src, MEM_HOPS_SHIFT, 3);
	const size_t start = out->len;

	sink_printf(out, "%s%s",
		    part(data_src, MEM_REMOTE_SHIFT, 1) ? "Remote " : "",
		    hops[hop]);
	if (print_alternatives(out, levels, ARRAY_SIZE(levels),
			       hop ? 0 : bits) &&
	    number)
		sink_text(out, " or ");
	if (number > 8)
		sink_text(out, level_numbers[number]);
	else if (number)
		sink_printf(out, "L%u", number);
	sink_text(out, out->len == start ? "N/A" : "");
	print_outcome(out, bits);
}

static void print_level(struct sink *out, uint64_t data_src)
{
	const unsigned int bits = part(data_src, MEM_LEVEL_SHIFT, 14),
			   number = part(data_src, MEM_LEVEL_NUMBER_SHIFT, 4);

	if (number && number != LEVEL_NUMBER_NONE) {
		sink_printf(out, "%s%s",
			    part(data_src, MEM_REMOTE_SHIFT, 1) ? "Remote " :
								  "",
			    hops[part(data_src, MEM_HOPS_SHIFT, 3)]);
		if (level_numbers[number])
			sink_text(out, level_numbers[number]);
		else
			sink_printf(out, "%s%u",
				    number <= 4 ? "L" : "Unknown level ",
				    number);
	} else if (!print_alternatives(out, levels, ARRAY_SIZE(levels),
				       bits & ~(unsigned int)NOT_AVAILABLE)) {
		sink_text(out, "N/A");
		return;
	}
	if (bits & HIT)
		sink_text(out, " hit");
	else
		sink_text(out, bits & MISS ? " miss" : " ");
}

void print_data_source(struct sink *out, uint64_t data_src,
		       const struct dialect_traits *dialect)
{
	static const char *const operations[] = { "N/A",    "LOAD", "STORE",
						  "PFETCH", "EXEC", "No" };
	static const char *const snoops[] = { "N/A",  "None", "Hit", "Miss",
					      "HitM", "Fwd",  "Peer" };
	static const char *const walks[] = { "N/A", NULL,     NULL,   "L1",
					     "L2",  "Walker", "Fault" };
	static const char *const locks[] = { "No", "N/A", "Yes", "N/A" };
	const unsigned int tlb = part(data_src, MEM_TLB_SHIFT, 7),
			   block = part(data_src, MEM_BLOCK_SHIFT, 3);

	sink_printf(
		out, "|OP %s|LVL ",
		operations[__builtin_ctz(part(data_src, MEM_OP_SHIFT, 5) | 32)]);
	if (dialect->mixed_memory_levels)
		print_old_level(out, data_src);
	else
		print_level(out, data_src);
	sink_text(out, "|SNP ");
	if (!print_alternatives(out, snoops, ARRAY_SIZE(snoops),
				part(data_src, MEM_SNOOP_SHIFT, 5) |
					part(data_src, MEM_SNOOPX_SHIFT, 2)
						<< 5))
		sink_text(out, "N/A");
	sink_text(out, "|TLB ");
	if (!print_alternatives(out, walks, ARRAY_SIZE(walks), tlb))
		sink_text(out, "N/A");
	print_outcome(out, tlb);
	sink_printf(out, "|LCK %s|BLK ",
		    locks[part(data_src, MEM_LOCK_SHIFT, 2)]);
	if (!block || (block & NOT_AVAILABLE))
		sink_text(out, " N/A");
	else
		sink_printf(out, "%s%s", block & 2 ? " Data" : "",
			    block & 4 ? " Addr" : "");
}
