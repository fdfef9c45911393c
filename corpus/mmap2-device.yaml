title: MMAP2 with a device, an inode and each protection
records:
  - mmap2: {filename: /demo/code, maj: 8, min: 0x11, ino: 1234, ino_generation: 56, pgoff: 0x7000}
  - mmap2: {filename: /demo/shared, prot: [read, write], flags: [shared], data: true}
  - mmap2: //anon
  - sample: 0x600010
goldens:
  script: {format: script, fields: "ip,dso"}
