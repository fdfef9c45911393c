title: Bytes are left over behind a short build id
written_by: nobody
abi: sample-id
records:
  - mmap2: {filename: /demo/app, build_id: "0102030405060708090a0b0c0d0e0f1011121314", build_id.size: 4}
goldens:
  json: {format: json}
