# perf inject used to give each attr the room of its own, and leave the size as it was.
title: An attr that is smaller than its entry
abi: sample-id
pipe: false
attr_size: 128
events: [{name: cycles, size: 112}]
records: [comm, sample]
