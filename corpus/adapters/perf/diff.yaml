# Rows of perf diff: the share in the baseline, the result of the computation, and the keys.
# A row lacks the figures of a side that does not have it.
diff-default:
  run: '"$ADAPTERS/perf/diff" {}'
  filter: &rows sed '/^#/d'
diff-delta:
  run: '"$ADAPTERS/perf/diff" {} -c delta -s sym'
  filter: *rows
diff-ratio:
  run: '"$ADAPTERS/perf/diff" {} -c ratio -s sym'
  filter: *rows
diff-weighted:
  run: '"$ADAPTERS/perf/diff" {} -c wdiff:2,3 --formula -s sym'
  filter: *rows
# In the baseline's order, with each side's period.
diff-periods:
  run: '"$ADAPTERS/perf/diff" {} -o 0 --period --formula -s sym'
  filter: *rows
# Without the rows that only one side has. The others keep their figures.
diff-matched:
  run: '"$ADAPTERS/perf/diff" {} -b -s sym'
  filter: *rows
diff-separated:
  run: '"$ADAPTERS/perf/diff" {} -c ratio -b --formula -t , -s comm'
  filter: &commas sed '/^#/d; s/ *, */,/g'
diff-separated-delta:
  run: '"$ADAPTERS/perf/diff" {} -c delta --period -t , -s comm'
  filter: *commas
diff-separated-weights:
  run: '"$ADAPTERS/perf/diff" {} -c wdiff:5,2 -t , -s comm'
  filter: *commas
diff-relative:
  run: '"$ADAPTERS/perf/diff" {} -S parse,main --percentage relative -s sym'
  filter: *rows
diff-only-cpu:
  run: '"$ADAPTERS/perf/diff" {} --cpu 1 -b -s sym'
  filter: *rows
# The third side is from 5 s to 6 s, and gives the order.
diff-three:
  run: '"$ADAPTERS/perf/diff" {} --time 1,2:3,4:5,6 -o 2 -c delta -S parse,emit,main -s sym {}'
  filter: *rows
# For each block: its lines, and by how many cycles its mean has grown.
diff-cycles:
  lacks: &lines '"$ADAPTERS/perf/lacks" program:addr2line'
  run: '"$ADAPTERS/perf/diff" {} -c cycles -s sym'
  filter: *rows
# The same, with the relative standard error of the differences between its runs.
diff-cycles-noise:
  lacks: *lines
  run: '"$ADAPTERS/perf/diff" {} -c cycles --cycles-hist -s sym'
  filter: LC_ALL=C sed '/^#/d; s/[^ -~]//g'
# The hottest paths of branches: their cycles and share on each side, and their lines.
diff-streams:
  lacks: *lines
  run: '"$ADAPTERS/perf/diff" {} --stream'
  filter: sed '/^#/d; s/--*//g'
