title: READ with an empty read_format
written_by: nobody
events: [{name: cycles, read_format: []}]
records:
  - read: 777
  - comm: after
  - sample
