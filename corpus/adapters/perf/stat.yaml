# One line an event: COUNT [UNIT] EVENT [(SHARE OF THE TIME THAT IT RAN)]; then the seconds elapsed.
stat-totals:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 report -i {}'
  filter: sed -n '/^ *[0-9]/{s/#[^(]*//; p;}'
# One line a part of the machine: NAME CPUS, then the count of each event.
stat-per-socket:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} --per-socket'
  filter: &by-part |
    awk -F , '!($1 in row) { order[++n] = $1; row[$1] = $1 " " $2 } { row[$1] = row[$1] " " $3 }
      END { for (i = 1; i <= n; i++) print row[order[i]] }'
# The same, on a machine with one CPU.
stat-on-small-machine:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 1 -x , report -i {} --per-socket'
  filter: *by-part
stat-per-die:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} --per-die'
  filter: *by-part
stat-per-core:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} --per-core'
  filter: *by-part
stat-per-l2-cache:
  with: stat_round
  lacks: '"$ADAPTERS/perf/lacks" 6.5'
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} --per-cache=L2'
  filter: *by-part
# The same, from the JSON output.
stat-per-node:
  with: stat_round
  lacks: '"$ADAPTERS/perf/lacks" 6.0'
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -j report -i {} --per-node'
  filter: |
    awk -F '"' '$2 == "node" { if (!($4 in row)) { order[++n] = $4; gsub(/[^0-9]/, "", $7); row[$4] = $4 " " $7 }
        row[$4] = row[$4] " " $10 + 0 }
      END { for (i = 1; i <= n; i++) print row[order[i]] }'
# One line a CPU: NAME, then the count of each event.
stat-per-cpu:
  with: stat_round
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} -A'
  filter: |
    awk -F , '{ row[$1] = row[$1] " " $2 } END { for (i = 0; ("CPU" i) in row; i++) print "CPU" i row["CPU" i] }'
# NAME-TID COUNT EVENT NANOSECONDS-RUNNING
stat-per-thread:
  with: stat_round
  lacks: '"$ADAPTERS/perf/lacks" 6.13'
  run: '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {} --per-thread'
  filter: awk -F , '{ print $1, $2, $4, $5 }'
# EVENT and the percentage of the time that it ran, from the CSV output.
stat-running-share:
  with: stat_round
  run: &csv '"$ADAPTERS/perf/stat-with-cpus" 8 -x , report -i {}'
  filter: awk -F , '{ print $3, $5 }'
# SECONDS EVENT COUNT NANOSECONDS-RUNNING PERCENTAGE, for each event in each interval.
stat-intervals:
  with: stat_round
  run: *csv
  filter: awk -F , '{ print $1, $4, $2, $5, $6 }'
