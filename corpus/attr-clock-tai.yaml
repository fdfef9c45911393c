# perf record -k tai
title: An event whose clock is CLOCK_TAI
abi: sample-id
attr_size: 128
endian: little
compress: none
events: [{name: cycles, clockid: 11, flags: [use_clockid]}]
records: [sample]
