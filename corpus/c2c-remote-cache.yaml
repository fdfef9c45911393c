title: A load from another socket's cache is no load from its DRAM
abi: sample-id
# The kernel reports these sources on Intel's Skylake and later.
records:
  - comm: app
  - mmap2: {filename: /demo/app, start: 0x400000}
  - defaults: {ip: 0x401000, addr: 0x402000, weight: 300}
  - sample: {repeat: 3, data_src: [op_load, lvl_hit, lvlnum_any_cache, remote, snoop_hitm]}
  - sample: {repeat: 2, data_src: [op_load, lvl_hit, lvlnum_ram, remote, snoop_none]}
answers:
  c2c-remote-loads: [Load Remote HITM=3, Load Remote HIT=0, Load Remote DRAM=2]
