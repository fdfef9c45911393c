title: Each thread has its own queue for user data
written_by: proposal
abi: sample-id
# Thread 1: sample 2, event 1, match 2, drop 0.
# Thread 2: sample 1, event 2, match 0, drop 1; its second record finds nothing.
records:
  - sample: {pid: 1, user_data_id: 5}
  - sample: {pid: 2, user_data_id: 5}
  - user_data: {pid: 2, user_data_id: 6}
  - sample: {pid: 1, user_data_id: 5}
  - user_data: {pid: 1, user_data_id: 5}
  - user_data: {pid: 2, user_data_id: 5}
goldens:
  threads: {format: threads}
