title: pid, tid and cpu of -1
written_by: nobody
defaults: {pid: -1, cpu: -1}
records:
  - sample
  - lost: 1
goldens:
  script: {format: script, show-lost-events: true}
