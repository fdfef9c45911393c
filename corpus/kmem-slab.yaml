title: Six slab allocations by three callers, on two CPUs
abi: sample-id
kernel: [alloc_skb, alloc_inode, getname]
records:
  - comm: worker
  # One block goes twice from CPU 0 to CPU 1, and then serves another caller.
  - sample: {time: 1.0010, cpu: 0, event: "kmem:kmalloc", fields: {call_site: alloc_skb+0x40, ptr: 0xc3000100, bytes_req: 250, bytes_alloc: 256}}
  - sample: {time: 1.0015, cpu: 1, event: "kmem:kfree", fields: {ptr: 0xc3000100}}
  - sample: {time: 1.0030, cpu: 0, event: "kmem:kmalloc", fields: {call_site: alloc_skb+0x40, ptr: 0xc3000100, bytes_req: 240, bytes_alloc: 256}}
  - sample: {time: 1.0035, cpu: 1, event: "kmem:kfree", fields: {ptr: 0xc3000100}}
  - sample: {time: 1.0040, cpu: 1, event: "kmem:kmalloc", fields: {call_site: getname+0x8, ptr: 0xc3000100, bytes_req: 250, bytes_alloc: 256}}
  - sample: {time: 1.0045, cpu: 1, event: "kmem:kfree", fields: {ptr: 0xc3000100}}
  # An inode comes from a distant node, and goes from CPU 1 to CPU 0.
  - sample: {time: 1.0050, cpu: 1, event: "kmem:kmem_cache_alloc", fields: {call_site: alloc_inode+0x1c, ptr: 0xc3000400, bytes_req: 520, bytes_alloc: 640, node: 77}}
  - sample: {time: 1.0070, cpu: 0, event: "kmem:kmem_cache_free", fields: {ptr: 0xc3000400}}
  # A small block is used twice, and kept.
  - sample: {time: 1.0080, cpu: 0, event: "kmem:kmalloc", fields: {call_site: getname+0x8, ptr: 0xc3000200, bytes_req: 20, bytes_alloc: 32}}
  - sample: {time: 1.0085, cpu: 0, event: "kmem:kfree", fields: {ptr: 0xc3000200}}
  - sample: {time: 1.0090, cpu: 0, event: "kmem:kmalloc", fields: {call_site: getname+0x8, ptr: 0xc3000200, bytes_req: 28, bytes_alloc: 32}}
  # This one is older than the recording.
  - sample: {time: 1.0095, cpu: 1, event: "kmem:kfree", fields: {ptr: 0xc3000900}}
answers:
  # Fragmentation is 1 - requested / allocated.
  kmem-slab:
    - alloc_inode+1c allocated=640/640 requested=520/520 hits=1 pingpong=1 frag=18.750%
    # 256 + 32 + 32 for 250 + 20 + 28
    - getname+8 allocated=320/106 requested=298/99 hits=3 pingpong=0 frag=6.875%
    - alloc_skb+40 allocated=512/256 requested=490/245 hits=2 pingpong=2 frag=4.297%
    - 0xc3000200 allocated=64/32 requested=48/24 hits=2 pingpong=0 frag=25.000%
    - 0xc3000400 allocated=640/640 requested=520/520 hits=1 pingpong=1 frag=18.750%
    - 0xc3000100 allocated=768/256 requested=740/246 hits=3 pingpong=2 frag=3.646%
    # 520 + 298 + 490, and 640 + 320 + 512
    - requested=1308
    - allocated=1472
    - freed=1440
    - net=32
    - wasted=164
    - frag=11.141304%
  # 240 + 250 + 520 of 256 + 256 + 640; the inode is freed too late.
  kmem-slab-window:
    - alloc_inode+1c allocated=640/640 requested=520/520 hits=1 pingpong=0 frag=18.750%
    - requested=1010
    - allocated=1152
    - freed=512
    - net=640
    - wasted=142
    - frag=12.326389%
  kmem-slab-order:
    - "hit: getname+8 alloc_skb+40 alloc_inode+1c"
    - "bytes: alloc_inode+1c alloc_skb+40 getname+8"
    - "pingpong: alloc_skb+40 alloc_inode+1c getname+8"
    - "callsite: getname+8 alloc_inode+1c alloc_skb+40"
    - "ptr: 0xc3000400 0xc3000200 0xc3000100"
  kmem-nodes: [cross=1/6]
