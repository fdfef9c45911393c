title: A pipe's first FEATURE has no number
pipe: true
finding: feature-short
overrides: {"records[1].size": 8}
