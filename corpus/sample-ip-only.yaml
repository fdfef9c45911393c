title: A sample with nothing but its ip
written_by: nobody
events: [{name: cycles, sample_type: [ip], sample_period: 7}]
records:
  - comm: unseen
  - sample: 0x401234
goldens:
  script: {format: script}
