# The kernel adds the counters to the samples of every member, if one asks for them.
title: Branch counters that another event of the group asked for
abi: sample-id
events:
  - {name: cycles, group: 1, branch_sample_type: [any]}
  - {name: branches, group: 1, branch_sample_type: [any, counters]}
  - {name: instructions, group: 1, branch_sample_type: [any]}
  - {name: cache-misses, branch_sample_type: [any]}
records:
  - sample: {event: cycles, branch_stack: [{from: 1, to: 2}], branch_counters: [0x11], weight: 5}
  - sample: {event: instructions, branch_stack: [{from: 3, to: 4}], branch_counters: [0x22], weight: 6}
  - sample: {event: cache-misses, branch_stack: [{from: 5, to: 6}], weight: 7}
