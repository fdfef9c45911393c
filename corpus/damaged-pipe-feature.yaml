title: A pipe's first FEATURE has no number
written_by: nobody
pipe: true
finding: feature-short
overrides: {"records[1].size": 8}
