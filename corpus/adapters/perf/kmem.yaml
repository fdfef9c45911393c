# kmem.awk defines the lines. Callers and blocks are the most fragmented first.

# The slab's callers, its blocks and its totals.
kmem-slab:
  lacks: &kmem '"$ADAPTERS/perf/lacks" kmem libtraceevent'
  run: >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --slab --caller --alloc stat
  filter: &rows awk -f "$ADAPTERS/perf/kmem.awk"

# The first caller and the totals from 1.002 s to 1.006 s.
kmem-slab-window:
  lacks: *kmem
  run: >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --slab --caller -l 1 --time 1.002,1.006 stat
  filter: *rows

# KEY: CALLER... for each key, and then ptr: BLOCK...
kmem-slab-order:
  lacks: *kmem
  run: |
    input=$("$ADAPTERS/perf/with-kallsyms" {})
    for key in hit bytes pingpong callsite; do
      echo "== $key"
      "$READER" kmem -i "$input" --slab --caller -s $key stat || exit
    done
    echo "== ptr"
    "$READER" kmem -i "$input" --slab --alloc -s ptr stat
  filter: &order |
    awk -v rows_only=1 -f "$ADAPTERS/perf/kmem.awk" | awk -f "$ADAPTERS/perf/order.awk"

# The allocations on another node than their CPU's, of all: cross=N/N.
kmem-nodes:
  lacks: *kmem
  run: '"$READER" kmem -i {} --slab stat'
  filter: sed -n 's/^Cross CPU allocations. /cross=/p'

# The flags, the callers by size, the pages from the highest down, and the totals.
kmem-page:
  lacks: *kmem
  run: >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --page --caller --alloc -s page stat
  filter: *rows

# The callers and pages that are left at the end, and their number for each order.
kmem-page-live:
  lacks: *kmem
  run: >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --page --live --caller --alloc -s page stat
  filter: awk -f "$ADAPTERS/perf/kmem.awk" | grep 'order='

# The callers by each key: KEY: kb=N...
kmem-page-order:
  lacks: *kmem
  run: |
    input=$("$ADAPTERS/perf/with-kallsyms" {})
    for key in hit,bytes order,bytes gfp,bytes callsite migtype,order,hit; do
      echo "== $key"
      "$READER" kmem -i "$input" --page --caller -s $key stat || exit
    done
  filter: *order

# The migrate type of each caller, by size.
kmem-page-types:
  lacks: *kmem
  run: &callers >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --page --caller stat
  filter: awk '$1 ~ /^[0-9]+$/ && $2 == "|" { print $7 }'

# The name of each caller, by size.
kmem-page-callers:
  lacks: *kmem
  run: *callers
  filter: awk '$1 ~ /^[0-9]+$/ && $2 == "|" { print $NF }'

# The requests that got no page: failures=N/KB.
kmem-page-failures:
  lacks: *kmem
  run: >-
    "$READER" kmem -i "$("$ADAPTERS/perf/with-kallsyms" {})" --page stat
  filter: awk -f "$ADAPTERS/perf/kmem.awk" | grep '^failures='
