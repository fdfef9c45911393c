# Durations are in milliseconds, and moments in seconds.

# One line a work and CPU, the longest total first:
# NAME@CPU total=MS count=N max=MS from=S to=S; then count=N, total=MS and span=MS.
kwork-report:
  lacks: &kwork '"$ADAPTERS/perf/lacks" kwork libtraceevent'
  run: &summary >-
    "$READER" kwork report -i "$("$ADAPTERS/perf/with-kallsyms" {})" -S
  filter: |
    awk -v first=total -f "$ADAPTERS/perf/kwork.awk"

# The total as a share of the span: load=PERCENT.
kwork-load:
  lacks: *kwork
  run: *summary
  filter: sed -n 's/.*(\([0-9.]*%\) load average.*/load=\1/p'

# The events that have no partner, and those that were lost:
# lost=N chunks=N, and skipped=N raise=N entry=N exit=N.
kwork-unpaired:
  lacks: *kwork
  run: '"$READER" kwork report -i {}'
  filter: |
    awk -F '[ (]+' '/lost events/ { print "lost=" $6, "chunks=" $11 }
      /skipped events/ { print "skipped=" $6, "raise=" $8, "entry=" $10, "exit=" $12 }'

# The delays from raise to entry, the longest mean first:
# NAME@CPU avg=MS count=N max=MS from=S to=S
kwork-latency:
  lacks: *kwork
  run: >-
    "$READER" kwork latency -i "$("$ADAPTERS/perf/with-kallsyms" {})"
  filter: awk -v first=avg -f "$ADAPTERS/perf/kwork.awk"

# What each option leaves, in its order: OPTIONS: NAME@CPU...
kwork-options:
  lacks: *kwork
  run: |
    input=$("$ADAPTERS/perf/with-kallsyms" {})
    for options in 'report -smax' 'report -scount,runtime' 'report -C1' 'report -neth0' \
      'report --time=1.0019,1.0035' '-ksoftirq report' 'latency -smax' 'latency -scount'; do
      echo "== $options"
      "$READER" kwork $options -i "$input" || exit
    done
  filter: awk -f "$ADAPTERS/perf/kwork.awk" | awk -f "$ADAPTERS/perf/order.awk"

# One line a run, as they end: NAME@CPU from=S to=S run=MS, and delay=MS if it was raised.
kwork-timehist:
  lacks: *kwork
  run: '"$READER" kwork timehist -i {} --symfs "$SYMFS" --kallsyms "$KALLSYMS"'
  filter: |
    awk '$3 ~ /^\[[0-9]+\]$/ { print $4 "@" substr($3, 2) + 0, "from=" $1, "to=" $2, "run=" $5,
      (NF > 5 ? "delay=" $6 : "") }'

# One line a run of an interrupt's handler, with its stack at entry: NAME FUNCTION <- CALLER...
kwork-irq-stacks:
  lacks: *kwork
  run: '"$READER" kwork -k irq timehist -i {} --symfs "$SYMFS" --kallsyms "$KALLSYMS" -g'
  filter: &stacks |
    awk '$3 ~ /^\[[0-9]+\]$/ { $1 = $2 = $3 = ""; gsub(/ [0-9]+\.[0-9]+/, ""); print }'

# The same for every kind of work.
kwork-stacks:
  lacks: *kwork
  run: '"$READER" kwork timehist -i {} --symfs "$SYMFS" --kallsyms "$KALLSYMS" -g'
  filter: *stacks

# total=MS cpus=N; idle=PERCENT irq=PERCENT softirq=PERCENT; cpuN=PERCENT busy for each
# CPU; and for each thread, the busiest first, NAME tid=N cpu=PERCENT run=MS.
kwork-top:
  lacks: &top '"$ADAPTERS/perf/lacks" kwork libtraceevent 6.7'
  run: '"$READER" kwork top -i {}'
  filter: |
    awk '{ gsub(/[]%[]/, " ") } $1 == "Total" { print "total=" $3, "cpus=" $5 }
      $1 == "Cpu(s):" { print "idle=" $2, "irq=" $4, "softirq=" $6 }
      $1 ~ /^Cpu[0-9]/ { print tolower($1) "=" $NF }
      $4 == "ms" { print $5, "tid=" $1, "cpu=" $2, "run=" $3 }'

# What each option leaves, in its order: OPTION: NAME...
kwork-top-options:
  lacks: *top
  run: |
    for option in -sruntime -stid -C1 -nbeta; do
      echo "== $option"
      "$READER" kwork top -i {} $option || exit
    done
  filter: awk '$1 == "==" { print } $4 == "ms" { print $5 }' | awk -f "$ADAPTERS/perf/order.awk"
