title: Two processes on two nodes fight over three cache lines
abi: sample-id
events: [{name: accesses, type: raw, config: 0x1cd, mmap_data: true}]
features:
  nrcpus: 4
  numa_topology: [{node: 0, cpus: 0-1}, {node: 1, cpus: 2-3}]
  # Node 0 has the first 128 MiB, and node 1 the second.
  mem_topology: {block_size: 0x8000000, nodes: [{node: 0, size: 2, bits: 2, bitmap: [1]}, {node: 1, size: 2, bits: 2, bitmap: [2]}]}
binaries:
  - {path: /demo/app, pie: false, base: 0x400000, cached: true, symbols: [reader, writer, locker]}
records:
  - comm: app
  - mmap2: /demo/app
  - mmap2: {filename: /demo/shared, start: 0x10000000, len: 0x4000, data: true, prot: [read, write], flags: [shared], maj: 8, ino: 77}
  - fork: {pid: 1000, tid: 1001}
  - fork: 2000
  # Line A.
  - defaults: {ip: reader, addr: 0x10000040, phys_addr: 0x1200040}
  - sample: {repeat: 3, weight: 101, data_src: &local-hitm [op_load, lvl_l3, lvl_hit, snoop_hitm]}
  - sample: {weight: 141, data_src: *local-hitm}
  - sample: {repeat: 2, weight: 310, pid: 2000, cpu: 2, data_src: &remote-hitm [op_load, lvl_rem_cce1, lvl_hit, snoop_hitm]}
  - sample: {weight: 370, pid: 2000, cpu: 2, data_src: *remote-hitm}
  - sample: {repeat: 9, weight: 7, tid: 1001, cpu: 1, data_src: &l1 [op_load, lvl_l1, lvl_hit]}
  - sample: {repeat: 5, weight: 21, tid: 1001, cpu: 1, data_src: [op_load, lvl_lfb, lvl_hit]}
  - defaults: {ip: writer, addr: 0x10000048, phys_addr: 0x1200048}
  - sample: {repeat: 6, cpu: 3, data_src: &store-hit [op_store, lvl_l1, lvl_hit]}
  - sample: {repeat: 2, tid: 1001, cpu: 1, data_src: &store-miss [op_store, lvl_l1, lvl_miss]}
  - sample: {tid: 1001, cpu: 1, data_src: [op_store, lvl_na, lock_locked]}
  - sample: {ip: locker, addr: 0x10000050, phys_addr: 0x1200050, weight: 173, tid: 1001, cpu: 1,
             data_src: [op_load, lvl_l3, lvl_hit, snoop_hitm, lock_locked, blk_data]}
  # Line B.
  - defaults: {ip: reader, addr: 0x100030d8, phys_addr: 0x92000d8}
  - sample: {repeat: 5, weight: 401, pid: 2000, cpu: 2, data_src: [op_load, lvl_rem_cce2, lvl_hit, snoop_hitm]}
  - sample: {weight: 95, pid: 2000, cpu: 3, data_src: *local-hitm}
  - sample: {weight: 123, pid: 2000, cpu: 3, data_src: *local-hitm}
  - sample: {repeat: 7, weight: 15, data_src: [op_load, lvl_l2, lvl_hit]}
  - sample: {repeat: 3, weight: 45, data_src: [op_load, lvl_l3, lvl_hit, blk_addr]}
  - sample: {repeat: 2, weight: 210, data_src: [op_load, lvl_rem_cce1, lvl_hit, snoop_hit]}
  - sample: {repeat: 4, weight: 150, data_src: [op_load, lvl_loc_ram, lvl_hit, snoop_hit]}
  - sample: {repeat: 2, weight: 150, data_src: [op_load, lvl_loc_ram, lvl_hit, snoop_none]}
  - sample: {weight: 305, data_src: [op_load, lvl_rem_ram1, lvl_hit, snoop_none]}
  - defaults: {ip: writer, addr: 0x100030e0, phys_addr: 0x92000e0}
  - sample: {repeat: 3, data_src: *store-hit}
  - sample: {repeat: 4, data_src: *store-miss}
  # Line C is just below A.
  - defaults: {ip: reader}
  - sample: {repeat: 2, addr: 0x10000038, phys_addr: 0x1200038, weight: 131, data_src: *local-hitm}
  # Two lines come from a peer's cache, unmodified.
  - defaults: {addr: 0x10002008, phys_addr: 0x1300008}
  - sample: {repeat: 3, weight: 61, data_src: [op_load, lvl_l2, lvl_hit, snoopx_peer]}
  - sample: {repeat: 2, weight: 263, pid: 2000, cpu: 2, data_src: [op_load, lvl_rem_cce1, lvl_hit, snoopx_peer]}
  - sample: {addr: 0x10002050, phys_addr: 0x1300050, weight: 75, data_src: [op_load, lvl_l3, lvl_hit, snoopx_peer]}
  # Nobody fights over this line.
  - defaults: {addr: 0x10001000, phys_addr: 0x1400000, weight: 9}
  - sample: {repeat: 2, data_src: *l1}
  - sample: {repeat: 3, data_src: [op_load, lvl_unc, lvl_hit]}
  - sample: {repeat: 6, data_src: [op_load, lvl_io, lvl_hit]}
  - sample: {repeat: 8, data_src: [op_load, lvl_l3, lvl_miss]}
  - sample: {repeat: 2, data_src: [op_store, lvl_unc, lvl_hit]}
  # These have no address, no operation, or no mapping.
  - sample: {repeat: 10, addr: 0, data_src: *l1}
  - sample: {repeat: 11, addr: 0, data_src: *store-hit}
  - sample: {repeat: 12, data_src: [op_na]}
  - sample: {repeat: 13, addr: 0x30000000, data_src: *l1}
answers:
  # A sum has its terms in the order of the records.
  c2c-totals:
    - Total records=139                        # 98 + 29 + 12
    - Locked Load/Store Operations=2
    - Load Operations=98                       # 22 + 26 + 2 + 6 + 19 + 10 + 13
    - Loads - uncacheable=3
    - Loads - IO=6
    - Loads - Miss=8
    - Loads - no mapping=10
    - Load Fill Buffer Hit=5
    - Load L1D hit=24                          # 9 + 2 + 13
    - Load L2D hit=10                          # 7 + 3
    - Load LLC hit=13                          # 3 + 1, and the local HITMs
    - Load Local HITM=9                        # 5 + 2 + 2
    - Load Remote HITM=8                       # 3 + 5
    - Load Remote HIT=4                        # 2 + 2
    - Load Local DRAM=6
    - Load Remote DRAM=1
    - Load MESI State Exclusive=3              # 2 + 1 from DRAM that no cache has
    - Load MESI State Shared=4
    - Load LLC Misses=19                       # 8 + 4 + 6 + 1
    - Load access blocked by data=1
    - Load access blocked by address=3
    - Load HIT Local Peer=4                    # 3 + 1
    - Load HIT Remote Peer=2
    - LLC Misses to Local DRAM=31.6%           # 6 / 19
    - LLC Misses to Remote DRAM=5.3%
    - LLC Misses to Remote cache (HIT)=21.1%
    - LLC Misses to Remote cache (HITM)=42.1%
    - Store Operations=29                      # 9 + 7 + 2 + 11
    - Store - uncacheable=2
    - Store - no mapping=11
    - Store L1D Hit=9                          # 6 + 3
    - Store L1D Miss=6                         # 2 + 4
    - Store No available memory level=1
    - No Page Map Rejects=13
    - Unable to parse data source=12
    - Total Shared Cache Lines=5               # A, B, C and the peers' two
    - Load HITs on shared lines=56             # 22 + 26 + 2 + 6
    - Fill Buffer Hits on shared lines=5
    - L1D hits on shared lines=9
    - L2D hits on shared lines=10
    - LLC hits on shared lines=13
    - Load hits on peer cache or nodes=6
    - Locked Access on shared lines=2
    - Blocked Access on shared lines=4
    - Store HITs on shared lines=16            # 9 + 7
    - Store L1D hits on shared lines=9
    - Store No available memory level=1
    - Total Merged records=33                  # 17 HITMs and 16 stores
  # The HITMs are 8 in A, 7 in B and 2 in C.
  c2c-lines:
    - 0 0x10000040 0 3 47.06% 8 5 3 31 22 9 6 2 1 5 9 0 0 5 0 3 0 0
    - 1 0x100030c0 1 2 41.18% 7 2 5 33 26 7 3 4 0 0 0 7 3 2 2 5 6 1
    - 2 0x10000000 0 1 11.76% 2 2 0 2 2 0 0 0 0 0 0 0 0 2 0 0 0 0
    - 0 3 5 6 2 1 0x10000040
    # The means are (2 x 310 + 370) / 3, (3 x 101 + 141) / 4 and (9 x 7 + 5 x 21) / 14.
    - 100.00% 80.00% 0.00% 0.00% 0.00% 0x0 0 1 0x401000 330 111 12 21 3 reader app 0{2 57.1% n/a} 1{1 42.9% n/a}
    - 0.00% 0.00% 100.00% 100.00% 100.00% 0x8 0 1 0x401100 0 0 0 9 2 writer app 0{1 n/a 33.3%} 1{1 n/a 66.7%}
    - 0.00% 20.00% 0.00% 0.00% 0.00% 0x10 0 1 0x401200 0 173 0 1 1 locker app 0{1 100.0% n/a}
    - 1 5 2 3 4 0 0x100030c0
    # (95 + 123) / 2, and (7 x 15 + 3 x 45 + 2 x 210 + 6 x 150 + 305) / 19.
    - 100.00% 100.00% 0.00% 0.00% 0.00% 0x18 1 1 0x401000 401 109 98 26 3 reader app 0{1 0.0% n/a} 1{2 100.0% n/a}
    - 0.00% 0.00% 100.00% 100.00% 0.00% 0x20 1 1 0x401100 0 0 0 7 1 writer app 0{1 n/a 100.0%}
    - 2 0 2 0 0 0 0x10000000
    - 0.00% 100.00% 0.00% 0.00% 0.00% 0x38 0 1 0x401000 0 131 0 2 1 reader app 0{1 100.0% n/a}
  # B has 5 of the 8 remote HITMs. An offset of a process is shown if it has one, or a store.
  c2c-remote-by-process:
    - 0 0x100030c0 1 2 62.50% 7 2 5 33 26 7 3 4 0 0 0 7 3 2 2 5 6 1
    - 1 0x10000040 0 3 37.50% 8 5 3 31 22 9 6 2 1 5 9 0 0 5 0 3 0 0
    - 0 5 2 3 4 0 0x100030c0
    - 100.00% 100.00% 0.00% 0.00% 0.00% 0x18 1 1 2000 401 109 0 7 2 1
    - 0.00% 0.00% 100.00% 100.00% 0.00% 0x20 1 1 1000 0 0 0 7 1 0
    - 1 3 5 6 2 1 0x10000040
    - 100.00% 0.00% 0.00% 0.00% 0.00% 0x0 0 1 2000 330 0 0 3 1 1
    - 0.00% 0.00% 100.00% 100.00% 100.00% 0x8 0 1 1000 0 0 0 9 2 0 1
  c2c-peers-by-thread:
    - 0 0x10002000 0 1 83.33% 5 3 2 5 5 0 0 0 0 0 0 3 0 0 2 0 0 0
    - 1 0x10002040 0 1 16.67% 1 1 0 1 1 0 0 0 0 0 0 0 1 0 0 0 0 0
    - 0 2 3 0 0 0 0x10002000
    - 0.00% 100.00% 0.00% 0.00% 0.00% 0x8 0 1 1000:app 0x401000 0 61 0 3 1 reader app 0{0}
    - 100.00% 0.00% 0.00% 0.00% 0.00% 0x8 0 1 2000:app 0x401000 263 0 0 2 1 reader app 1{2}
    - 1 0 1 0 0 0 0x10002040
    - 0.00% 100.00% 0.00% 0.00% 0.00% 0x10 0 1 1000:app 0x401000 0 75 0 1 1 reader app 0{0}
  # A and C become one, with 5 + 2 of the 9 local HITMs.
  c2c-double-lines: [0x10000000 77.78% 10 7 3 33, 0x10003080 22.22% 7 2 5 33]
