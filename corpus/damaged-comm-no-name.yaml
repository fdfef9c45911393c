title: A COMM that ends where its name should start
abi: legacy
finding: comm-short
records: [itrace_start]
overrides: {"records[-1].type": 3}
