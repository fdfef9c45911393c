title: The data starts where the attrs do
written_by: nobody
pipe: false
finding: data-overlap
records: [comm]
overrides: {header.data.offset: =header.attrs.offset}
