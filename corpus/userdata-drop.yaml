title: User data drops the samples of an earlier id
written_by: proposal
abi: sample-id
# Ids 1 and 2 wait, and the record has 2: sample 2, event 1, match 1, drop 1.
records:
  - sample: {ip: 1, user_data_id: 1}
  - sample: {ip: 2, user_data_id: 2}
  - user_data: 2
goldens:
  script: {format: script, fields: ip}
  threads: {format: threads}
