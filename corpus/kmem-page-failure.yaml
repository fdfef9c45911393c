title: Two of three requests for pages fail
abi: sample-id
kernel: [__alloc_pages, fill_ring]
records:
  - comm: worker
  - sample: {event: "kmem:mm_page_alloc", stack: &ring [fill_ring, __alloc_pages], fields: {pfn: -1, order: 5, gfp_flags: GFP_KERNEL}}
  - sample: {event: "kmem:mm_page_alloc", stack: *ring, fields: {pfn: -1, order: 3, gfp_flags: GFP_KERNEL}}
  - sample: {event: "kmem:mm_page_alloc", stack: *ring, fields: {pfn: 4000, order: 1, gfp_flags: GFP_KERNEL}}
answers:
  # 32 + 8 pages of 4 KB
  kmem-page-failures: [failures=2/160]
