title: File names at each padding boundary
records:
  - mmap: /123456
  - mmap: /1234567
  - mmap: /12345678
  - mmap: {filename: /demo/data, data: true}
