title: READ with times, id and lost count
defaults: {pid: 13810}
records:
  - read: {value: 777, enabled: 2000, running: 1000, lost: 5}
