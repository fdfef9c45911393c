title: Loads and stores cost what their level of memory costs
abi: sample-id
events: [{name: accesses, type: raw, config: 0x1cd, mmap_data: true}]
binaries:
  - {path: /demo/app, pie: false, base: 0x400000, cached: true, symbols: [scan, update, flush]}
records:
  - comm: app
  - mmap2: /demo/app
  - mmap2: {filename: /demo/table, start: 0x10000000, len: 0x200000, data: true, prot: [read]}
  - mmap2: {filename: /demo/log, start: 0x20000000, len: 0x4000, data: true, prot: [read, write]}
  - defaults: {data_page_size: 0x200000}
  - sample: {ip: scan+4, addr: 0x10000048, phys_addr: 0x5600048, weight: {latency: 7, ins_lat: 11, retire_lat: 2}, repeat: 3,
             data_src: [op_load, lvl_l1, lvl_hit, lvlnum_l1, snoop_none, tlb_l1, tlb_hit]}
  - sample: {ip: scan+8, addr: 0x10000050, phys_addr: 0x5600050, weight: {latency: 19, ins_lat: 23, retire_lat: 5}, repeat: 2, cpu: 1,
             data_src: [op_load, lvl_l2, lvl_hit, lvlnum_l2, snoop_miss, tlb_l2, tlb_hit, blk_data]}
  - sample: {ip: update+16, addr: 0x10001080, phys_addr: 0x5601080, weight: {latency: 83, ins_lat: 97, retire_lat: 13}, cpu: 1,
             data_src: [op_load, lvl_l3, lvl_hit, lvlnum_l3, snoop_hitm, tlb_l2, tlb_miss, lock_locked]}
  - defaults: {data_page_size: 0x1000}
  - sample: {ip: update+32, addr: 0x20000100, phys_addr: 0x9a31100, weight: {latency: 311, ins_lat: 331, retire_lat: 29},
             data_src: [op_load, lvl_loc_ram, lvl_hit, lvlnum_ram, snoop_hit, tlb_l1, tlb_l2, tlb_hit, blk_addr]}
  - sample: {ip: flush+12, addr: 0x20002000, phys_addr: 0x7c08000, weight: {latency: 47, ins_lat: 53, retire_lat: 17}, cpu: 2,
             data_src: [op_store, lvl_l1, lvl_hit, lvlnum_l1, snoop_none, tlb_l1, tlb_hit]}
answers:
  # The latencies are 3 x 7, 2 x 19, 83, 311 and 47, which make 500.
  mem-report:
    - 62.20%;1;311;RAM hit;update;app;0x20000100;log;Hit;L1 or L2 hit;No;Addr;331
    - 16.60%;1;83;L3 hit;update;app;0x10001080;table;HitM;L2 miss;Yes;N/A;97
    - 9.40%;1;47;L1 hit;flush;app;0x20002000;log;None;L1 hit;No;N/A;53
    - 7.60%;2;19;L2 hit;scan;app;0x10000050;table;Miss;L2 hit;No;Data;23
    - 4.20%;3;7;L1 hit;scan;app;0x10000048;table;None;L1 hit;No;N/A;11
  # L1 has 3 x 7 + 47.
  mem-levels: [62.20%;1;311;RAM hit, 16.60%;1;83;L3 hit, 13.60%;4;68;L1 hit, 7.60%;2;38;L2 hit]
  # Those CPUs have 83 + 47 + 38 = 168.
  mem-on-cpus: [49.40%;1;update;HitM;Yes, 27.98%;1;flush;None;No, 22.62%;2;scan;Miss;No]
  mem-weights:
    - 62.20%;1;update;311;331
    - 16.60%;1;update;83;97
    - 9.40%;1;flush;47;53
    - 7.60%;2;scan;38;46
    - 4.20%;3;scan;21;33
  # Both of scan's addresses are in one line: 21 + 38 = 59.
  mem-cache-lines: [62.20%;1;0x100;4K, 16.60%;1;0x1080;2M, 11.80%;5;0x40;2M, 9.40%;1;0x2000;4K]
  mem-physical:
    - 62.20%;1;0x9a31100;update
    - 16.60%;1;0x5601080;update
    - 9.40%;1;0x7c08000;flush
    - 7.60%;2;0x5600050;scan
    - 4.20%;3;0x5600048;scan
  # scan: 59 / 5, (33 + 46) / 5, (6 + 10) / 5. update: (83 + 311) / 2, (97 + 331) / 2, (13 + 29) / 2.
  mem-means: [flush 47.0 53.0 17.0, scan 11.8 15.8 3.2, update 197.0 214.0 21.0]
  mem-breakdown:
    #        load  store  L1   L2   L3    other RAM   other hit   HITM  miss other L1   L2   either miss
    - flush  0.0%  9.4%   9.4% 0.0% 0.0%  0.0%  0.0%  9.4%  0.0%  0.0%  0.0% 9.4%  9.4% 0.0% 0.0%   0.0%
    - scan   11.8% 0.0%   4.2% 7.6% 0.0%  0.0%  0.0%  11.8% 0.0%  0.0%  7.6% 4.2%  4.2% 7.6% 0.0%   0.0%
    - update 78.8% 0.0%   0.0% 0.0% 16.6% 62.2% 62.2% 16.6% 62.2% 16.6% 0.0% 0.0%  0.0% 0.0% 62.2%  16.6%
  # The code starts at 0x401000, with 0x100 bytes a function. A data_src is the sum of the kernel's constants.
  mem-dump:
    - 3 1000,1000,0x401004,0x10000048,0x0000000005600048,2M,7,0x228100142,/demo/app:scan
    - 2 1000,1000,0x401008,0x10000050,0x0000000005600050,2M,19,0x20448400442,/demo/app:scan
    - 1 1000,1000,0x401110,0x10001080,0x0000000005601080,2M,83,0x652800842,/demo/app:update
    - 1 1000,1000,0x401120,0x20000100,0x0000000009a31100,4K,311,0x41a68201042,/demo/app:update
    - 1 1000,1000,0x40120c,0x20002000,0x0000000007c08000,4K,47,0x228100144,/demo/app:flush
