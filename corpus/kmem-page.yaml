title: Seven allocations of pages by four callers
abi: sample-id
kernel: [__alloc_pages, alloc_pages, __get_free_pages, new_stack, handle_fault, fill_ring, copy_on_write, free_pages]
records:
  - comm: worker
  # Three single pages, of which the first is freed and used again. The kernel's type 1 is movable.
  - sample: &fault {event: "kmem:mm_page_alloc", stack: [handle_fault, alloc_pages, __alloc_pages],
      fields: {pfn: 1001, order: 0, migratetype: 1, gfp_flags: GFP_HIGHUSER_MOVABLE|__GFP_ZERO}}
  - sample: {event: "kmem:mm_page_alloc", stack: [handle_fault, __alloc_pages],
      fields: {pfn: 1002, order: 0, migratetype: 1, gfp_flags: GFP_HIGHUSER_MOVABLE|__GFP_ZERO}}
  - sample: {event: "kmem:mm_page_free", stack: [free_pages], fields: {pfn: 1001, order: 0}}
  - sample: *fault
  # One more of that kind, from another caller.
  - sample: {event: "kmem:mm_page_alloc", stack: [copy_on_write, alloc_pages, __alloc_pages],
      fields: {pfn: 1003, order: 0, migratetype: 1, gfp_flags: GFP_HIGHUSER_MOVABLE|__GFP_ZERO}}
  # Two stacks of four pages, of which one is freed.
  - sample: {event: "kmem:mm_page_alloc", stack: [new_stack, __alloc_pages], fields: {pfn: 2000, order: 2, gfp_flags: GFP_KERNEL}}
  - sample: {event: "kmem:mm_page_alloc", stack: [new_stack, __alloc_pages], fields: {pfn: 3000, order: 2, gfp_flags: GFP_KERNEL}}
  - sample: {event: "kmem:mm_page_free", stack: [free_pages], fields: {pfn: 2000, order: 2}}
  - sample: {event: "kmem:mm_page_alloc", stack: [fill_ring, __get_free_pages, __alloc_pages],
      fields: {pfn: 4000, order: 1, gfp_flags: GFP_KERNEL|__GFP_COMP}}
  # These sixteen pages are older than the recording.
  - sample: {event: "kmem:mm_page_free", stack: [free_pages], fields: {pfn: 9008, order: 4}}
answers:
  # A page has 4 KB.
  kmem-page:
    - 00000cc0 K GFP_KERNEL
    - 00040cc0 K|C GFP_KERNEL|__GFP_COMP
    - 00100dca HUM|Z GFP_HIGHUSER_MOVABLE|__GFP_ZERO
    - kb=32 hits=2 order=2 unmovable K
    - kb=12 hits=3 order=0 other HUM|Z
    - kb=8 hits=1 order=1 unmovable K|C
    - kb=4 hits=1 order=0 other HUM|Z
    - pfn=4000 kb=8 hits=1 order=1 unmovable K|C
    - pfn=3000 kb=16 hits=1 order=2 unmovable K
    - pfn=2000 kb=16 hits=1 order=2 unmovable K
    - pfn=1003 kb=4 hits=1 order=0 other HUM|Z
    - pfn=1002 kb=4 hits=1 order=0 other HUM|Z
    - pfn=1001 kb=8 hits=2 order=0 other HUM|Z
    # 32 + 12 + 8 + 4, and 4 + 16 + 64
    - allocation=7/56
    - free=3/84
    - alloc+freed=2/20
    - alloc-only=5/36
    - free-only=1/64
    - failures=0/0
    - order=0 unmovable=0 other=4
    - order=1 unmovable=1 other=0
    - order=2 unmovable=2 other=0
  kmem-page-live:
    - kb=16 hits=1 order=2 unmovable K
    - kb=8 hits=2 order=0 other HUM|Z
    - kb=8 hits=1 order=1 unmovable K|C
    - kb=4 hits=1 order=0 other HUM|Z
    - pfn=4000 kb=8 hits=1 order=1 unmovable K|C
    - pfn=3000 kb=16 hits=1 order=2 unmovable K
    - pfn=1003 kb=4 hits=1 order=0 other HUM|Z
    - pfn=1002 kb=4 hits=1 order=0 other HUM|Z
    - pfn=1001 kb=4 hits=1 order=0 other HUM|Z
    - order=0 unmovable=0 other=3
    - order=1 unmovable=1 other=0
    - order=2 unmovable=1 other=0
  kmem-page-order:
    - "hit,bytes: kb=12 kb=32 kb=8 kb=4"
    - "order,bytes: kb=32 kb=8 kb=12 kb=4"
    - "gfp,bytes: kb=12 kb=4 kb=8 kb=32"
    - "callsite: kb=4 kb=8 kb=12 kb=32"
    - "migtype,order,hit: kb=12 kb=4 kb=32 kb=8"
  kmem-page-types: [UNMOVABL, MOVABLE, UNMOVABL, MOVABLE]
  kmem-page-callers: [new_stack, handle_fault, fill_ring, copy_on_write]
