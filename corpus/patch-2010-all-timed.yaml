title: READ and LOST take their place in time (2010)
# With a trailer every record is sorted. In all-timed, COMM, MMAP, LOST and READ
# are, and FORK comes at once. In legacy, nothing is.
records:
  - sample: {time: 5, ip: 0x400500}
  - lost: {time: 4, lost: 4}
  - read: {time: 3, value: 3}
  - mmap: {time: 2, filename: /demo/two}
  - comm: {time: 1, comm: one}
  - fork: {time: 6, pid: 1006}
goldens:
  script: {format: script, show-task-events: true, show-mmap-events: true, show-lost-events: true}
