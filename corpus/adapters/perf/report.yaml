# Unless a comment says otherwise, a line is a row of perf report: the columns
# of -F, or else the share of all periods and then the keys of -s.

report-default:
  run: '"$ADAPTERS/perf/report" {}'
  filter: &rows sed -f "$ADAPTERS/perf/rows.sed"

# Sort keys

report-comm:
  run: '"$ADAPTERS/perf/report" {} -F overhead,sample,period,comm'
  filter: *rows
report-comm-nodigit:
  lacks: '"$ADAPTERS/perf/lacks" 7.2'
  run: '"$ADAPTERS/perf/report" {} -s comm_nodigit'
  filter: *rows
report-thread:
  run: '"$ADAPTERS/perf/report" {} -F pid,period'
  filter: *rows
report-process:
  lacks: '"$ADAPTERS/perf/lacks" 6.16'
  run: '"$ADAPTERS/perf/report" {} -F tgid,period'
  filter: *rows
# After the share come the kernel's and the user's parts of it.
report-modes:
  run: '"$ADAPTERS/perf/report" {} --show-cpu-utilization -s comm'
  filter: *rows
report-names:
  run: '"$ADAPTERS/perf/report" {} -U -F dso,sym,period'
  filter: *rows
report-comm-names:
  run: '"$ADAPTERS/perf/report" {} -U -F comm,sym,period'
  filter: *rows
report-sizes:
  run: '"$ADAPTERS/perf/report" {} -d app,libz.so -F dso_size,symbol_size,period'
  filter: *rows
report-offsets:
  lacks: '"$ADAPTERS/perf/lacks" 6.8'
  run: '"$ADAPTERS/perf/report" {} -U -F period,symoff'
  filter: *rows
report-cpus:
  run: '"$ADAPTERS/perf/report" {} -F socket,cpu,period'
  filter: *rows
report-quanta:
  run: '"$ADAPTERS/perf/report" {} --time-quantum 150ms -F time,sample,period'
  filter: *rows
report-fine-quanta:
  run: '"$ADAPTERS/perf/report" {} --time-quantum 400007us --ns -F time,period'
  filter: *rows
report-srcline:
  lacks: &lines '"$ADAPTERS/perf/lacks" program:addr2line'
  run: '"$ADAPTERS/perf/report" {} -d app,libz.so -s srcline'
  filter: *rows
report-srcfile:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} -d app,libz.so -s srcfile'
  filter: *rows
report-hierarchy:
  run: '"$ADAPTERS/perf/report" {} -U --hierarchy -s dso,sym,comm'
  filter: *rows
report-hierarchy-limit:
  run: '"$ADAPTERS/perf/report" {} --hierarchy -s comm,sym --percent-limit 13 -n'
  filter: *rows
report-hierarchy-filter:
  run: '"$ADAPTERS/perf/report" {} --hierarchy -s comm,dso,sym -S parse,inflate --percentage relative'
  filter: *rows
report-separated:
  run: '"$ADAPTERS/perf/report" {} -t ";" -n --show-total-period -s comm'
  filter: sed '/^#/d; s/ *; */;/g'
report-weight:
  run: '"$ADAPTERS/perf/report" {} -n -s local_weight,weight'
  filter: *rows
report-latencies:
  run: '"$ADAPTERS/perf/report" {} -n -s local_ins_lat,ins_lat'
  filter: *rows
# The means of the three parts of a weight.
report-mean-weights:
  lacks: '"$ADAPTERS/perf/lacks" 6.10'
  run: '"$ADAPTERS/perf/report" {} -F comm,weight1,weight2,weight3'
  filter: *rows
report-transaction:
  run: '"$ADAPTERS/perf/report" {} -s transaction'
  filter: *rows
report-cgroup:
  run: '"$ADAPTERS/perf/report" {} -s cgroup,cgroup_id'
  filter: *rows
report-code-pages:
  run: '"$ADAPTERS/perf/report" {} -F code_page_size,period'
  filter: *rows
report-address:
  run: '"$ADAPTERS/perf/report" {} -F addr,period'
  filter: *rows
# A tracepoint's text, and then its fields as keys.
report-trace:
  lacks: &traces '"$ADAPTERS/perf/lacks" libtraceevent'
  run: '"$ADAPTERS/perf/report" {}'
  filter: *rows
report-trace-fields:
  lacks: *traces
  run: '"$ADAPTERS/perf/report" {} -n -s sched_migrate_task.orig_cpu,dest_cpu/raw'
  filter: *rows
report-trace-hierarchy:
  lacks: *traces
  run: '"$ADAPTERS/perf/report" {} --hierarchy -s comm,trace_fields'
  filter: *rows

# Filters. With *totals, the first lines are samples=N and period=N: the whole of
# which the rows are shares.

report-only-comms:
  run: '"$ADAPTERS/perf/report" {} -c server,pool-23 -s sym'
  filter: &totals >-
    sed -e 's/^# Samples: \([0-9]*\).*/samples=\1/' -e 's/^# Event count.*: /period=/'
    -f "$ADAPTERS/perf/rows.sed"
report-only-dso:
  run: '"$ADAPTERS/perf/report" {} -d app --percentage relative -s dso,sym'
  filter: *totals
report-only-symbols:
  run: '"$ADAPTERS/perf/report" {} -S inflate,emit -s comm,sym'
  filter: *totals
report-symbol-filter:
  run: '"$ADAPTERS/perf/report" {} --symbol-filter in -s comm,sym'
  filter: *rows
report-symbol-argument:
  run: '"$ADAPTERS/perf/report" {} -s sym in'
  filter: *rows
report-only-pid:
  run: '"$ADAPTERS/perf/report" {} --pid 100 -s pid'
  filter: *totals
report-only-tids:
  run: '"$ADAPTERS/perf/report" {} --tid 102,200 -s pid'
  filter: *totals
report-only-cpus:
  run: '"$ADAPTERS/perf/report" {} -C 0,2 -s sym'
  filter: *totals
report-only-socket:
  run: '"$ADAPTERS/perf/report" {} --socket-filter 1 --percentage relative -s socket,comm'
  filter: *rows
report-only-times:
  run: '"$ADAPTERS/perf/report" {} --time "1.04,1.17 1.3,1.4" -s comm'
  filter: *totals
report-only-slices:
  run: '"$ADAPTERS/perf/report" {} --time 20%/2,20%/5 -s comm'
  filter: *totals
report-only-percents:
  run: '"$ADAPTERS/perf/report" {} --time 0%-10%,70%-100% -s comm'
  filter: *totals
report-limit:
  run: '"$ADAPTERS/perf/report" {} --percent-limit 6 -s sym'
  filter: *totals

# Several events, with the totals before each table

report-events:
  run: '"$ADAPTERS/perf/report" {} --no-group -s sym'
  filter: *totals
report-group:
  run: '"$ADAPTERS/perf/report" {} --group -F overhead,sample,period,sym'
  filter: *totals
report-group-by-second:
  run: '"$ADAPTERS/perf/report" {} --group --group-sort-idx 1 -s sym'
  filter: *totals
report-group-hierarchy:
  run: '"$ADAPTERS/perf/report" {} --group --hierarchy -s comm,sym'
  filter: *totals
# The samples from the first of branch-misses up to the next of instructions.
report-switch:
  run: '"$ADAPTERS/perf/report" {} --no-group --switch-on branch-misses --switch-off instructions -s sym'
  filter: *totals
# PID TID and each event's count, from READ records.
report-thread-counts:
  run: '"$ADAPTERS/perf/report" {} -T -s comm'
  filter: sed '1,/^# *PID *TID/d'

# Stacks. Below a row come its callers or callees, each branch after its value.

# The shares with and without callees.
report-children:
  run: '"$ADAPTERS/perf/report" {} --children -g none -s sym'
  filter: *rows
report-children-dso:
  run: '"$ADAPTERS/perf/report" {} --children -g none -s comm,dso'
  filter: *rows
report-max-stack:
  run: '"$ADAPTERS/perf/report" {} --children -g callee,none --max-stack 2 -s sym'
  filter: *rows
report-callees:
  run: '"$ADAPTERS/perf/report" {} --children --percent-limit 90 -g graph,0,caller -s sym'
  filter: *rows
report-callers:
  run: '"$ADAPTERS/perf/report" {} --no-children -g graph,0,callee,period -S alloc -s sym'
  filter: *rows
report-fractal:
  run: '"$ADAPTERS/perf/report" {} --no-children -g fractal,0,callee -S alloc -s sym'
  filter: *rows
report-flat:
  run: '"$ADAPTERS/perf/report" {} --no-children -g flat,10,callee -S alloc -s sym'
  filter: *rows
report-folded-shares:
  run: '"$ADAPTERS/perf/report" {} --no-children -g folded,0,2,callee -S alloc -s sym'
  filter: *rows
report-folded-counts:
  run: '"$ADAPTERS/perf/report" {} --no-children -g folded,0,caller,count -s dso'
  filter: *rows
report-graph-limit:
  run: '"$ADAPTERS/perf/report" {} --no-children -g graph,15,caller -s dso'
  filter: *rows
report-ignore-callees:
  run: '"$ADAPTERS/perf/report" {} --no-children --percent-limit 20 -g folded,0,callee,period --ignore-callees ^parse -s sym'
  filter: *rows
report-parent:
  run: '"$ADAPTERS/perf/report" {} --no-children -g none -p "^(parse|emit)$" -s parent'
  filter: *rows
report-only-parent:
  run: '"$ADAPTERS/perf/report" {} --no-children -g none -p ^emit -x -s sym'
  filter: *rows
# Stacks in which a function's different calls stay apart.
report-call-sites:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --no-children -g folded,0,caller,srcline,period -s comm'
  filter: *rows
report-inlined:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --children --inline -g none -s sym'
  filter: *rows

# The stacks of rows that are merged late, as those of one source file are.
report-merged-stacks:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --no-children -g folded,0,caller,period -s srcfile'
  filter: *rows
report-merged-counts:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --no-children -g folded,0,caller,count -s srcfile'
  filter: *rows
report-children-files:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --children -g none -s srcfile'
  filter: *rows
report-stitched:
  run: '"$ADAPTERS/perf/report" {} --no-branch-stack --no-children --stitch-lbr -g folded,0,caller,period -s comm'
  filter: *rows
# A file's settings stand in for options.
report-settings:
  run: >-
    printf '%s\n' '[report]' children=no percent-limit=10 sort_order=dso '[call-graph]' print-type=folded
    order=callee sort-key=function print-limit=1 >"$WORK/config" &&
    PERF_CONFIG="$WORK/config" "$READER" report -i {} --stdio --symfs "$SYMFS" --kallsyms "$KALLSYMS"
  filter: *rows

# Wall-clock time, in which a sample counts less the more threads were running

report-latency:
  lacks: &latency '"$ADAPTERS/perf/lacks" 6.15'
  run: '"$ADAPTERS/perf/report" {} --latency --no-children -g none -s latency,overhead,sym'
  filter: *rows
report-latency-children:
  lacks: *latency
  run: '"$ADAPTERS/perf/report" {} --latency -g none -F latency_children,sym'
  filter: *rows
report-parallelism:
  lacks: *latency
  run: '"$ADAPTERS/perf/report" {} --no-children -g none -F parallelism,overhead,latency'
  filter: *rows
report-only-parallel:
  lacks: *latency
  run: '"$ADAPTERS/perf/report" {} --no-children -g none --parallelism 2-3 -F period,sym'
  filter: *rows

# The machine

# PID TID PARENT NAME, each child below its parent.
report-tasks:
  run: '"$ADAPTERS/perf/report" {} --tasks'
  filter: sed -e '/swapper$/d' -f "$ADAPTERS/perf/rows.sed"
# The same, with START-END OFFSET INODE PATH for each mapping.
report-mmaps:
  run: '"$ADAPTERS/perf/report" {} --mmaps'
  filter: sed -e '/swapper$/d' -e 's/ [-r][-w][-x][ps] / /' -f "$ADAPTERS/perf/rows.sed"
# PATH ACCESS, as /proc/PID/maps has it.
report-mmap-access:
  run: '"$ADAPTERS/perf/report" {} --mmaps'
  filter: awk '$NF ~ /^\// { print $NF, $2 }' | sort -u
# The header's lines about the machine and the recording.
report-header:
  run: '"$ADAPTERS/perf/report" {} --header-only -I'
  filter: >-
    sed -E -e '/^# (=|captured|header ver|data |feat |arch |event |missing|e_machine| *e_flags)/d' -e 's/^#//'
