# Only the stated size tells these zeros from padding.
title: Build ids of each usual size that end in zero bytes
abi: sample-id
pipe: false
compress: none
features:
  build_id:
    - {misc: 0x8001, filename: "[kernel.kallsyms]", build_id: "0102030405060708090a0b0c0d0e0f1000000000"}
    - {misc: 0x8001, filename: /lib/modules/6.1.0/demo.ko, build_id: "1112131415161718191a1b1c1d1e1f2021222300"}
    - {filename: /demo/md5, build_id: "3132333435363738393a3b3c00000000"}
    - {filename: /demo/xxhash, build_id: "4142434400000000"}
records:
  - sample
