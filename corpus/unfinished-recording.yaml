title: A recorder that was killed, with feature bits set
pipe: false
finding: data-size-zero
records:
  - time_conv
  - mmap: /demo/app
  - sample
overrides: {header.data.size: 0, file.size: =data.end}
