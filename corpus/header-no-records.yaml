title: A recording with no record
written_by: nobody
abi: sample-id
not_for_others: a reader may take it for unfinished
records: []
