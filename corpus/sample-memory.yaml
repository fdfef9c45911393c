title: Weight, data source, physical address and page sizes
abi: sample-id
events:
  - name: mem-loads
    type: raw
    config: 0x1cd
    sample_type: [ip, tid, time, addr, period, weight_struct, data_src, phys_addr,
                  data_page_size, code_page_size]
records:
  - sample: {addr: 0x7f001000, weight: 0x0003000200000001, data_src: 0x268100142,
             phys_addr: 0x1234000, data_page_size: 0x200000, code_page_size: 0x1000}
goldens:
  script: {format: script}
