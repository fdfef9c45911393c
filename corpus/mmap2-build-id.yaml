title: MMAP2 with a build id of 20 bytes and of 8
abi: sample-id
records:
  - mmap2: {filename: /demo/sha1, build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
  - mmap2: {filename: /demo/xxhash, build_id: "f1f2f3f4f5f6f7f8"}
  - sample
