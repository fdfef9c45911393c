title: KSYMBOL, BPF_EVENT and TEXT_POKE
abi: sample-id
records:
  - ksymbol: {addr: 0xffffffffc0001000, len: 64, name: bpf_prog_demo}
  - bpf_event: {kind: 2, prog_id: 17, tag: "0102030405060708"}
  - text_poke: {misc: kernel, addr: 0xffffffff81000100, old: 0f1f440000, new: e800000000}
  - sample: 0xffffffffc0001010
goldens:
  script: {format: script, fields: "ip,sym,symoff,dso"}
