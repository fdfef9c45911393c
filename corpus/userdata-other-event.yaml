title: User data skips the samples of another event
written_by: proposal
abi: sample-id
# The record is of cycles, so the instructions sample stays, whatever its id:
# sample 2, event 1, match 1, drop 0, and 1 waiting.
events: [cycles, instructions]
records:
  - sample: {event: instructions, user_data_id: 1}
  - sample: {event: cycles, user_data_id: 1}
  - user_data: {event: cycles, user_data_id: 1}
goldens:
  threads: {format: threads}
