/* The names of the parts of a sample's data_src and weight. */
#include "layout/layouts.h"

#define ONE_OF(name, shift, bits, number)             \
	{                                             \
		name, (BIT(bits) - 1) << (shift),     \
			(uint64_t)(number) << (shift) \
	}
#define LEVEL_NUMBER(name, number) \
	ONE_OF(name, MEM_LEVEL_NUMBER_SHIFT, 4, number)
#define HOPS(name, number) ONE_OF(name, MEM_HOPS_SHIFT, 3, number)
#define REGION(name, number) ONE_OF(name, MEM_REGION_SHIFT, 5, number)

/* Each is the kernel's constant, without PERF_MEM_. */
const struct flag data_source_parts[] = {
	FLAG("op_na", BIT(MEM_OP_SHIFT)),
	FLAG("op_load", BIT(MEM_OP_SHIFT + 1)),
	FLAG("op_store", BIT(MEM_OP_SHIFT + 2)),
	FLAG("op_pfetch", BIT(MEM_OP_SHIFT + 3)),
	FLAG("op_exec", BIT(MEM_OP_SHIFT + 4)),
	FLAG("lvl_na", BIT(MEM_LEVEL_SHIFT)),
	FLAG("lvl_hit", BIT(MEM_LEVEL_SHIFT + 1)),
	FLAG("lvl_miss", BIT(MEM_LEVEL_SHIFT + 2)),
	FLAG("lvl_l1", BIT(MEM_LEVEL_SHIFT + 3)),
	FLAG("lvl_lfb", BIT(MEM_LEVEL_SHIFT + 4)),
	FLAG("lvl_l2", BIT(MEM_LEVEL_SHIFT + 5)),
	FLAG("lvl_l3", BIT(MEM_LEVEL_SHIFT + 6)),
	FLAG("lvl_loc_ram", BIT(MEM_LEVEL_SHIFT + 7)),
	FLAG("lvl_rem_ram1", BIT(MEM_LEVEL_SHIFT + 8)),
	FLAG("lvl_rem_ram2", BIT(MEM_LEVEL_SHIFT + 9)),
	FLAG("lvl_rem_cce1", BIT(MEM_LEVEL_SHIFT + 10)),
	FLAG("lvl_rem_cce2", BIT(MEM_LEVEL_SHIFT + 11)),
	FLAG("lvl_io", BIT(MEM_LEVEL_SHIFT + 12)),
	FLAG("lvl_unc", BIT(MEM_LEVEL_SHIFT + 13)),
	FLAG("snoop_na", BIT(MEM_SNOOP_SHIFT)),
	FLAG("snoop_none", BIT(MEM_SNOOP_SHIFT + 1)),
	FLAG("snoop_hit", BIT(MEM_SNOOP_SHIFT + 2)),
	FLAG("snoop_miss", BIT(MEM_SNOOP_SHIFT + 3)),
	FLAG("snoop_hitm", BIT(MEM_SNOOP_SHIFT + 4)),
	FLAG("lock_na", BIT(MEM_LOCK_SHIFT)),
	FLAG("lock_locked", BIT(MEM_LOCK_SHIFT + 1)),
	FLAG("tlb_na", BIT(MEM_TLB_SHIFT)),
	FLAG("tlb_hit", BIT(MEM_TLB_SHIFT + 1)),
	FLAG("tlb_miss", BIT(MEM_TLB_SHIFT + 2)),
	FLAG("tlb_l1", BIT(MEM_TLB_SHIFT + 3)),
	FLAG("tlb_l2", BIT(MEM_TLB_SHIFT + 4)),
	FLAG("tlb_wk", BIT(MEM_TLB_SHIFT + 5)),
	FLAG("tlb_os", BIT(MEM_TLB_SHIFT + 6)),
	LEVEL_NUMBER("lvlnum_l1", 1),
	LEVEL_NUMBER("lvlnum_l2", 2),
	LEVEL_NUMBER("lvlnum_l3", 3),
	LEVEL_NUMBER("lvlnum_l4", 4),
	LEVEL_NUMBER("lvlnum_l2_mhb", 5),
	LEVEL_NUMBER("lvlnum_msc", 6),
	LEVEL_NUMBER("lvlnum_l0", 7),
	LEVEL_NUMBER("lvlnum_unc", 8),
	LEVEL_NUMBER("lvlnum_cxl", 9),
	LEVEL_NUMBER("lvlnum_io", 10),
	LEVEL_NUMBER("lvlnum_any_cache", 11),
	LEVEL_NUMBER("lvlnum_lfb", 12),
	LEVEL_NUMBER("lvlnum_ram", 13),
	LEVEL_NUMBER("lvlnum_pmem", 14),
	LEVEL_NUMBER("lvlnum_na", 15),
	FLAG("remote", BIT(MEM_REMOTE_SHIFT)),
	FLAG("snoopx_fwd", BIT(MEM_SNOOPX_SHIFT)),
	FLAG("snoopx_peer", BIT(MEM_SNOOPX_SHIFT + 1)),
	FLAG("blk_na", BIT(MEM_BLOCK_SHIFT)),
	FLAG("blk_data", BIT(MEM_BLOCK_SHIFT + 1)),
	FLAG("blk_addr", BIT(MEM_BLOCK_SHIFT + 2)),
	HOPS("hops_0", 1),
	HOPS("hops_1", 2),
	HOPS("hops_2", 3),
	HOPS("hops_3", 4),
	REGION("region_rsvd", 1),
	REGION("region_l_share", 2),
	REGION("region_l_non_share", 3),
	REGION("region_o_io", 4),
	REGION("region_o_share", 5),
	REGION("region_o_non_share", 6),
	REGION("region_mmio", 7),
	REGION("region_mem0", 8),
	REGION("region_mem1", 9),
	REGION("region_mem2", 10),
	REGION("region_mem3", 11),
	REGION("region_mem4", 12),
	REGION("region_mem5", 13),
	REGION("region_mem6", 14),
	REGION("region_mem7", 15),
	{ NULL },
};

/* The kernel's var1_dw, var2_w and var3_w, by what perf takes them for. */
const struct flag weight_parts[] = {
	{ "latency", UINT32_MAX },
	{ "ins_lat", UINT64_C(0xffff) << 32 },
	{ "retire_lat", UINT64_C(0xffff) << 48 },
	{ NULL },
};
