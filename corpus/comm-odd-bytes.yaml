title: Names with quotes, UTF-8, Latin-1 and leftovers
abi: sample-id
records:
  - comm: "a \"b\" <c> %s\\"
  - comm: "naïve"
  - comm: {comm.hex: 6e61ef7665}
  - comm: {comm: new, comm.padding: 6f6c64, comm.room: 16}
  - sample
goldens:
  json: {format: json}
