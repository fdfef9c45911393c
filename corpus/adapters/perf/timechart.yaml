# Each line is a shape in the chart: ROW START LENGTH KIND TEXT, sorted. A story takes 100 ms and the
# chart is 100 wide, so START and LENGTH are in ms.

# What ran on each CPU; and each task's life, label, runs and waits.
timechart-tasks:
  lacks: &timechart '"$ADAPTERS/perf/lacks" timechart libtraceevent'
  run: &tasks '"$READER" timechart -i {} --symfs "$SYMFS" -o /dev/stdout -w 100 --tasks-only'
  filter: awk -f "$ADAPTERS/perf/timechart.awk" | sed '/wakes/d; /interrupt/d' | sort -k 1,1n -k 2,2n -k 3,3n
# Each wake-up in the row of its waker, or in that of the task that an interrupt wakes.
timechart-wakers:
  lacks: *timechart
  run: *tasks
  filter: awk -f "$ADAPTERS/perf/timechart.awk" | awk '/wakes|interrupt/' | sort -k 1,1n -k 2,2n
# Only the waits for a CPU.
timechart-waits:
  lacks: *timechart
  run: *tasks
  filter: awk -f "$ADAPTERS/perf/timechart.awk" | sed -n '/waiting/p' | sort -k 1,1n -k 2,2n
# All that is not a run in the chart of power alone: idle states and frequencies.
timechart-power:
  lacks: *timechart
  run: '"$READER" timechart -i {} --symfs "$SYMFS" -o /dev/stdout -w 100 --power-only'
  filter: awk -f "$ADAPTERS/perf/timechart.awk" | sed '/^[13] .*running/d' | sort -k 1,1n -k 2,2n
# The labels if only make and process 201 are shown, and the runs of more than 30 ms.
timechart-chosen:
  lacks: *timechart
  run: '"$READER" timechart -i {} --symfs "$SYMFS" -o /dev/stdout -w 100 -p make -p 201 --highlight 30000000'
  filter: awk -f "$ADAPTERS/perf/timechart.awk" | awk '/label|sample_hi/' | sort -k 1,1n -k 2,2n
# Each task's label and calls. A transfer is "in" or "out"; a small one has its share of the task's largest.
timechart-io:
  lacks: *timechart
  run: &io '"$READER" timechart -i {} --symfs "$SYMFS" -o /dev/stdout -w 100'
  filter: &calls awk -f "$ADAPTERS/perf/timechart.awk" | sed 's/height=[0-9.]*//' | sort -k 1,1n -k 2,2n -k 3,3n
# The same without EAGAIN, if a call takes at least 3 ms and merges with one that ended 2 ms before.
timechart-io-coarse:
  lacks: *timechart
  run: >-
    "$READER" timechart -i {} --symfs "$SYMFS" -o /dev/stdout -w 100
    --io-skip-eagain --io-min-time 3ms --io-merge-dist 2ms
  filter: *calls
# The START of each transfer to or from a disk, from the lowest bar to the highest.
timechart-io-heights:
  lacks: *timechart
  run: *io
  filter: |
    awk -f "$ADAPTERS/perf/timechart.awk" | awk '$4 == "disk" { print substr($9, 8), $2 }' |
      sort -k 1,1n -k 2,2n | cut -d ' ' -f 2
