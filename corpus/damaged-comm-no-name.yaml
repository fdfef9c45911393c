title: A COMM that ends where its name should start
written_by: nobody
abi: legacy
finding: comm-short
records: [itrace_start]
overrides: {"records[-1].type": 3}
