title: A pipe that carries a build id as a record
abi: sample-id
pipe: true
records:
  - build_id: {filename: /demo/app, build_id: "0102030405060708090a0b0c0d0e0f1011121314"}
  - mmap: /demo/app
  - sample
