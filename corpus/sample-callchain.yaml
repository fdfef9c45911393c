title: Callchains through the kernel, and empty
abi: sample-id
records:
  - mmap: /demo/app
  - sample: {ip: 0xffffffff81000010,
             callchain: [kernel, 0xffffffff81000010, 0xffffffff81000020, user, 0x400100, 0x400200]}
  - sample: {callchain: []}
goldens:
  script: {format: script}
  "6.1": {format: script, dialect: 6.1}
