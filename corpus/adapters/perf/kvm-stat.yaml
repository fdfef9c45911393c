# perf kvm stat report writes to standard error. Before 7.0 it knows only the exits
# of the machine that it was built for. kvm-stat.awk defines the lines.

# The exits of an x86 host, the most frequent first.
kvm-exits:
  lacks: &x86 '"$ADAPTERS/perf/kvm-lacks" x86_64'
  run: &report '"$READER" kvm -i {} stat report 2>&1'
  filter: &rows awk -f "$ADAPTERS/perf/kvm-stat.awk"

# The same of an s390x host.
kvm-exits-s390x:
  lacks: '"$ADAPTERS/perf/kvm-lacks" s390x'
  run: *report
  filter: *rows

# The exits of an aarch64 host, without their times: NAME count=N.
kvm-counts-aarch64:
  lacks: &aarch64 '"$ADAPTERS/perf/kvm-lacks" aarch64'
  run: *report
  filter: awk -f "$ADAPTERS/perf/kvm-stat.awk" | awk '/ min=/ { print $1, $2 }'

# With their times.
kvm-exits-aarch64:
  lacks: *aarch64
  run: *report
  filter: *rows

# The accesses to memory, to ports and to MSRs, each the most frequent first; of ports, the slowest.
kvm-accesses:
  lacks: *x86
  run: |
    for event in mmio 'ioport -k time' msr; do
      "$READER" kvm -i {} stat report --event $event 2>&1 || exit
    done
  filter: *rows

# The exits of virtual CPU 1, the slowest first, and then those of process 600; without min.
kvm-exits-chosen:
  lacks: *x86
  run: |
    "$READER" kvm -i {} stat report --vcpu 1 -k time 2>&1 &&
      "$READER" kvm -i {} stat report -p 600 2>&1
  filter: awk -f "$ADAPTERS/perf/kvm-stat.awk" | sed 's/ min=[^ ]*//'

# The exits of virtual CPU 1 again: NAME min=US.
kvm-vcpu-min:
  lacks: *x86
  run: '"$READER" kvm -i {} stat report --vcpu 1 -k time 2>&1'
  filter: awk -f "$ADAPTERS/perf/kvm-stat.awk" | awk '/ min=/ { print $1, $5 }'

# KEY: NAME... for each key.
kvm-exits-order:
  lacks: '"$ADAPTERS/perf/kvm-lacks" x86_64 6.4'
  run: |
    for key in time max_t min_t mean_t ev_name; do
      echo "== $key"
      "$READER" kvm -i {} stat report -k $key 2>&1 || exit
    done
  filter: awk '$1 == "==" || /\+-/' | awk -f "$ADAPTERS/perf/order.awk"
