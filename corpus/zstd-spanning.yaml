title: Records that span compressed blocks
abi: sample-id
compress: [zstd, zstd2]
block_size: 20
records:
  - comm: split
  - sample: {repeat: 2}
