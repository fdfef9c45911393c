# One line a group, as NAME{EVENT,EVENT}, or an event that is in none.
evlist-groups:
  run: '"$READER" evlist -i {} -g'
  filter: grep -v '^#'
# EVENT sample_freq=N, or EVENT sample_period=N
evlist-periods:
  run: '"$READER" evlist -i {} -F'
  filter: grep -v '^#' | sed 's/. s/ s/'
# EVENT and FIELD=VALUE for each field of the attr that is not 0, but for those that most events have.
evlist-attrs:
  run: '"$READER" evlist -i {} -v'
  filter: awk -f "$ADAPTERS/perf/evlist.awk"
# EVENT FIELD,FIELD for each tracepoint.
evlist-fields:
  lacks: '"$ADAPTERS/perf/lacks" libtraceevent'
  run: '"$READER" evlist -i {} --trace-fields'
  filter: sed -n 's/. trace_fields.//p'
# BUILD-ID PATH, sorted.
build-ids:
  run: '"$READER" --buildid-dir "$WORK" buildid-list -i {}'
  filter: sort
# The same, for the binaries that have samples.
build-ids-hit:
  run: '"$READER" --buildid-dir "$WORK" buildid-list -i {} --with-hits'
  filter: sort
# KEY=VALUE for the facts in the header, then the command's words, as JSON spells them.
json-header:
  run: &convert >-
    "$READER" --buildid-dir "$SYMFS/.debug" data convert -i {} --force --to-json "$WORK/out.json" &&
    cat "$WORK/out.json"
  filter: awk -v part=headers -f "$ADAPTERS/perf/convert.awk"
# One line a sample, in time order: KEY=VALUE for it and for each of its frames.
json-samples:
  run: *convert
  filter: &samples awk -v part=samples -f "$ADAPTERS/perf/convert.awk"
# The same, between 6 and 7 seconds.
json-samples-in-time:
  lacks: '"$ADAPTERS/perf/lacks" 7.0'
  run: >-
    "$READER" --buildid-dir "$SYMFS/.debug" data convert -i {} --force --to-json "$WORK/out.json" --time 6,7 &&
    cat "$WORK/out.json"
  filter: *samples
