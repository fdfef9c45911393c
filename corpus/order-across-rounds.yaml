title: A round may overlap the one before it
abi: sample-id
# The first marker releases nothing; the second releases up to 3, the first's last.
records:
  - sample: {time: 1, ip: 1}
  - sample: {time: 3, ip: 3}
  - finished_round
  - sample: {time: 2, ip: 2}
  - sample: {time: 4, ip: 4}
  - finished_round
  - sample: {time: 5, ip: 5}
