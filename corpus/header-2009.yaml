title: PERFFILE, a 72-byte header and event types
abi: legacy
magic: PERFFILE
header_size: 72
attr_size: 64
pipe: false
event_types: [{config: 0, name: cycles}]
records: [comm, mmap, sample]
