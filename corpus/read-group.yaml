title: READ of a group of two events
events:
  - {name: cycles, read_format: [group, id, lost, total_time_enabled]}
  - {name: instructions, read_format: [group, id, lost, total_time_enabled]}
records:
  - read: {enabled: 2000, values: [{value: 11, lost: 1}, {value: 22, lost: 2}]}
