title: Each level, snoop, TLB outcome and block that a data_src can name
abi: sample-id
records:
  - sample: {data_src: [op_na, lvl_na, snoop_na, tlb_na, lock_na, blk_na, lvlnum_na]}
  - sample: {data_src: [op_load, lvl_l1, lvl_lfb, lvl_hit, snoop_none, tlb_l1, tlb_hit, lock_locked, blk_data]}
  - sample: {data_src: [op_store, lvl_l2, lvl_l3, lvl_miss, snoop_hit, tlb_l2, tlb_miss, blk_addr]}
  - sample: {data_src: [op_pfetch, lvl_loc_ram, lvl_hit, snoop_miss, tlb_wk]}
  - sample: {data_src: [op_exec, lvl_rem_ram1, lvl_hit, snoop_hitm, tlb_os]}
  - sample: {data_src: [op_load, lvl_rem_ram2, lvl_hit, snoopx_fwd]}
  - sample: {data_src: [op_load, lvl_rem_cce1, lvl_hit, snoopx_peer]}
  - sample: {data_src: [op_load, lvl_rem_cce2, lvl_hit]}
  - sample: {data_src: [op_load, lvl_io, lvl_unc, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_l4, lvl_miss]}
  - sample: {data_src: [op_load, lvlnum_any_cache, remote, hops_0, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_ram, remote, hops_1, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_pmem, remote, hops_2, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_cxl, remote, hops_3, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_io, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_lfb, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_unc, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_l2_mhb, lvl_hit]}
  - sample: {data_src: [op_load, lvlnum_msc, lvl_hit]}
answers:
  data-source-words:
    - OP N/A|LVL N/A|SNP N/A|TLB N/A|LCK N/A|BLK N/A
    - OP LOAD|LVL L1 or LFB/MAB hit|SNP None|TLB L1 hit|LCK Yes|BLK Data
    - OP STORE|LVL L2 or L3 miss|SNP Hit|TLB L2 miss|LCK No|BLK Addr
    - OP PFETCH|LVL Local RAM hit|SNP Miss|TLB Walker|LCK No|BLK N/A
    - OP EXEC|LVL Remote RAM (1 hop) hit|SNP HitM|TLB Fault|LCK No|BLK N/A
    - OP LOAD|LVL Remote RAM (2 hops) hit|SNP Fwd|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote Cache (1 hop) hit|SNP Peer|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote Cache (2 hops) hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL I/O or Uncached hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL L4 miss|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote core, same node Any cache hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote node, same socket RAM hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote socket, same board PMEM hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Remote board CXL hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL I/O hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL LFB/MAB hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Uncached hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL L2 MHB hit|SNP N/A|TLB N/A|LCK No|BLK N/A
    - OP LOAD|LVL Memory-side Cache hit|SNP N/A|TLB N/A|LCK No|BLK N/A
