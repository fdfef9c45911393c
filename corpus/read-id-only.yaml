title: READ with an id and no times
written_by: nobody
events: [{name: cycles, ids: [42], read_format: [id]}]
records:
  - read: 777
