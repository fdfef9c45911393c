title: A thread exits with samples waiting for user data
written_by: proposal
abi: sample-id
# The unflagged sample never waits: sample 2, event 0, match 0, drop 0, 2 waiting.
records:
  - comm: leaving
  - sample: {user_data_id: 1, repeat: 2}
  - sample
  - exit
goldens:
  threads: {format: threads}
