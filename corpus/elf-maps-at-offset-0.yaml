# lld puts all of a small program's segments on its first page.
title: Several maps of one file, all with offset 0
abi: sample-id
layout: [lld, lld-64k]
events: [{name: cycles, mmap_data: true}]
binaries: [{path: /demo/app, symbols: [main, work, leaf, spare, unused]}]
records:
  - comm: app
  - sample: {stack: [main, work, leaf]}
