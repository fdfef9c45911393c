title: A pipe that ends inside a FEATURE record
pipe: true
finding: record-size-past-end
# The header has 16 bytes, and the ATTR record 144.
overrides: {file.size: 184}
