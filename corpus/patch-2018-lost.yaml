title: LOST between two samples (2018)
events:
  - {name: "cycles:ppp", sample_type: [ip, tid, time, cpu, period]}
defaults: {pid: 13810, cpu: 2, period: 100}
records:
  - comm: mplayer
  - sample: {time: 468011.402396, ip: 0xffffffff81000000}
  - lost: {time: 468011.402396, lost: 3880}
  - sample: {time: 468011.402397, ip: 0xffffffff81000000}
goldens:
  "4.16": {format: script, dialect: 4.16, show-lost-events: true}
