# perf trace drops a recorded system call unless this machine's tracefs describes it.
# It writes to standard error. Times are in milliseconds.

# For each thread, by tid: NAME tid=N events=N share=PERCENT major=N minor=N;
# then for each call, the longest total first: CALL calls=N total=MS min=MS avg=MS max=MS error=PERCENT
trace-summary:
  lacks: &trace |
    [ -r /sys/kernel/tracing/events/syscalls/sys_enter_close_range/format ] ||
      { echo 'needs to read the system calls of Linux 5.9 in /sys/kernel/tracing'; exit; }
    "$ADAPTERS/perf/lacks" trace libtraceevent
  run: '"$READER" trace -i {} -s 2>&1'
  filter: awk -f "$ADAPTERS/perf/trace.awk"

# In that order: CALL failed=N, and below it ERRNO=N.
trace-errors:
  lacks: *trace
  run: '"$READER" trace -i {} -s --errno-summary 2>&1'
  filter: awk -v errors=1 -f "$ADAPTERS/perf/trace.awk"

# The calls that took over 0.3 ms, as they return: CALL tid=N start=MS took=MS
trace-slow-calls:
  lacks: *trace
  run: '"$READER" trace -i {} --duration 0.3 2>&1'
  filter: |
    awk -F '[ ():/]+' '/ ms\): .* = / { sub(/^ */, ""); print $6, "tid=" $5, "start=" $1, "took=" $2 }'
