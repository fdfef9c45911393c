title: A recorder that was killed before its first record
pipe: false
finding: data-size-zero
overrides: {file.size: =data.end}
