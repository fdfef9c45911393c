# Times are in seconds, and lengths of time in ms.

# A line for each name, by mean delay: NAME run= switches= avg= max= from= to=, where the last two bound
# the longest delay. Then the totals, and any records that were lost or do not match.
sched-latency:
  lacks: &sched '"$ADAPTERS/perf/lacks" sched libtraceevent'
  run: '"$READER" sched latency -i {}'
  filter: &latency awk -f "$ADAPTERS/perf/sched-latency.awk"
# The same for each thread, by run time.
sched-latency-pids:
  lacks: *sched
  run: '"$READER" sched latency -i {} --pids --sort runtime'
  filter: *latency
# The same as the first, for a recording of CPU 1 alone.
sched-latency-cpu:
  lacks: *sched
  run: '"$READER" sched latency -i {} --CPU 1'
  filter: *latency
# The threads by their longest delay.
sched-latency-by-max:
  lacks: *sched
  run: '"$READER" sched latency -i {} --pids --sort max'
  filter: &names awk '/ avg:/ { print $1 }'
# The threads by their switches, and then by their longest delay.
sched-latency-by-count:
  lacks: *sched
  run: '"$READER" sched latency -i {} --pids --sort switch,max'
  filter: *names

# A line for each switch, about the task that leaves: TIME [CPU] TASK run= wait= delay=. The idle task has
# only its run, which is 0 if the recording lacks its start.
timehist:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS"'
  filter: |
    awk '$2 ~ /^\[[0-9]+\]$/ { print $1, $2, $3, "run=" $6, ($3 == "<idle>" ? "" : "wait=" $4 " delay=" $5) }'
# For each switch: TASK STATE NEXT mark=LETTER@CPU, with the letter of the CPU visual.
timehist-states:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --state --next --cpu-visual'
  filter: |
    awk '$2 ~ /^\[[0-9]+\]$/ { match($0, /\] +/); print $4, $8, $10, "mark=" $3 "@" RLENGTH - 3 }'
# TIME [CPU] TASK awakened TASK, or migrated TASK cpu FROM => TO.
timehist-wakeups:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --wakeups --migrations'
  filter: sed -n 's/awakened:/awakened/p; s/migrated:/migrated/p'
# A line for each task, sorted; then each CPU's idle time between two switches; then the totals. Times are
# rounded down. Without --migrations, perf does not count those.
timehist-summary:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --summary --migrations'
  filter: |
    awk '$1 ~ /\]$/ { print $1, "parent=" $2, "runs=" $3, "run=" $4, "min=" $5, "avg=" $6, "max=" $7,
        "error=" $8, "migrations=" $9 | "sort" }
      /^Idle stats/ { close("sort") }
      /idle for/ { gsub(/[()]/, ""); print "idle cpu=" $2, $5, $7 }
      /idle entire/ { print "idle cpu=" $2, "throughout" }
      /unique tasks/ { printf "tasks=%s", $NF }
      /context switches/ { printf " switches=%s", $NF }
      /Total run time/ { printf " run=%s", $NF }
      /scheduling time/ { print " span=" $5 }'
# A line for each task, sorted: TASK run= sleep= iowait= preempt= delay=.
timehist-waits:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --summary --state'
  filter: |
    awk '$1 ~ /\]$/ { print $1, "run=" $4, "sleep=" $5, "iowait=" $6, "preempt=" $7, "delay=" $8 }' | sort
# For each task, sorted: how often a CPU went idle after it, and for how long.
timehist-idle:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --idle-hist --with-summary'
  filter: awk '$1 ~ /\]$/ && NF == 9 { print $1, "times=" $3, "idle=" $4 }' | sort
# TIME TASK run= for each run, cut to the time from 10.003 to 10.009.
timehist-window:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --time 10.003,10.009'
  filter: &runs |
    awk '$2 ~ /^\[[0-9]+\]$/ { print $1, $3, "run=" $6 }'
# The same for each run of process 200.
timehist-pid:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --pid 200'
  filter: *runs
# The same for each run of threads 101 and 103.
timehist-tid:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --tid 101,103'
  filter: *runs
# The summary of CPU 0 alone: TASK runs= run=, sorted, and its idle time.
timehist-cpu:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --cpu 0 --with-summary'
  filter: |
    awk '$1 ~ /\]$/ && NF == 9 { print $1, "runs=" $3, "run=" $4 | "sort" }
      /^Idle stats/ { close("sort") }
      / idle [fe]/ { print "idle cpu=" $2, $5 }'
# TIME TASK PRIORITY for each run that starts with a priority of 7, or from 95 to 105.
timehist-prio:
  lacks: '"$ADAPTERS/perf/lacks" sched libtraceevent 6.12'
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --show-prio --prio 7,95-105'
  filter: |
    awk '$2 ~ /^\[[0-9]+\]$/ { print $1, $3, $4 }'
# TIME TASK WAIT for each run whose task was ready for that long before it was migrated.
timehist-pre-migration:
  lacks: '"$ADAPTERS/perf/lacks" sched libtraceevent 6.13'
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --pre-migrations'
  filter: |
    awk '$2 ~ /^\[[0-9]+\]$/ && $7 > 0 { print $1, $3, $7 }'
# TIME lost N events on cpu C.
timehist-lost:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS"'
  filter: sed -n '/ lost /p'
# TIME and the two innermost functions outside the scheduler, for each task that leaves a CPU.
timehist-stacks:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --kallsyms "$KALLSYMS" --max-stack 2'
  filter: |
    awk '/ <- / { $2 = $3 = $4 = $5 = $6 = ""; print }'
# IDLE COUNT STACK for each stack that left a CPU idle, the longest time first.
timehist-idle-stacks:
  lacks: *sched
  run: '"$READER" sched timehist -i {} --symfs "$SYMFS" --kallsyms "$KALLSYMS" --idle-hist --summary'
  filter: sed -n '/ <- /p'

# For each switch: TIME, the task of each CPU that has had one, with * where it changed, and | any legend.
sched-map:
  lacks: *sched
  run: '"$READER" sched map -i {} --compact'
  filter: &map awk -f "$ADAPTERS/perf/sched-map.awk"
# The first three of those with a column for every CPU, and _ for an unknown task. In perf 6.12 and before,
# the columns depend on the host's CPUs.
sched-map-columns:
  lacks: '"$ADAPTERS/perf/lacks" sched libtraceevent 7.2'
  run: '"$READER" sched map -i {}'
  filter: awk -f "$ADAPTERS/perf/sched-map.awk" | sed -n 1,3p
# The TIME of each switch on CPU 2.
sched-map-cpus:
  lacks: *sched
  run: '"$READER" sched map -i {} --compact --cpus 2'
  filter: awk -f "$ADAPTERS/perf/sched-map.awk" | cut -d ' ' -f 1
# As sched-map, for the switches to and from make, or a task named flu. Other tasks are -.
sched-map-task:
  lacks: &task-names '"$ADAPTERS/perf/lacks" sched libtraceevent 6.11'
  run: '"$READER" sched map -i {} --compact --task-name flu,make'
  filter: *map
# The same for tasks with "lus" in their names.
sched-map-fuzzy:
  lacks: *task-names
  run: '"$READER" sched map -i {} --compact --task-name lus --fuzzy-name'
  filter: *map

# jiffies=N, then a line for the mean of CPUs 0 and 1, for each of them, and for each domain of those:
# CPU [DOMAIN [ITS CPUS]] NAME=COUNT[,FIGURE]... Without --cpu, perf keeps to the CPUs of the host.
sched-stats:
  lacks: '"$ADAPTERS/perf/lacks" sched libtraceevent 7.0'
  run: '"$READER" sched stats report -i {} --cpu 0,1'
  filter: awk -f "$ADAPTERS/perf/sched-stats.awk"
