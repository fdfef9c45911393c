title: User data completes the samples that wait for it
written_by: proposal
abi: sample-id
# Two wait, and one record matches both: sample 2, event 1, match 2, drop 0.
records:
  - sample: {user_data_id: 1, callchain: [kernel, 0xffffffff81000010], repeat: 2}
  - user_data: {user_data_id: 1, callchain: [user, 0x401000]}
goldens:
  script: {format: script, fields: "tid,ip,sym"}
  threads: {format: threads}
