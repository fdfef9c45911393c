# In perf mem report, a share is of the sum of the latencies.

# One line for each kind of access, the costliest first:
# SHARE;SAMPLES;LATENCY;LEVEL;FUNCTION;BINARY;DATA ADDRESS;DATA FILE;SNOOP;TLB;LOCKED;BLOCKED;INSTRUCTION LATENCY
mem-report:
  lacks: &no-mem '"$ADAPTERS/perf/lacks" mem'
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q --field-separator=';'
  filter: awk -v columns=13 -f "$ADAPTERS/perf/mem.awk"
# SHARE;SAMPLES;SUM OF LATENCIES;LEVEL
mem-levels:
  lacks: *no-mem
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q --field-separator=';' --show-total-period -s mem
  filter: &rows awk -f "$ADAPTERS/perf/mem.awk"
# SHARE;SAMPLES;FUNCTION;SNOOP;LOCKED, of CPUs 1 and 2 alone
mem-on-cpus:
  lacks: *no-mem
  run: >-
    "$READER" report --mem-mode -n -i {} --symfs "$SYMFS" --stdio -q --field-separator=';' -C 1,2 -s sym,snoop,locked
  filter: *rows
# SHARE;SAMPLES;FUNCTION;SUM OF LATENCIES;SUM OF INSTRUCTION LATENCIES, for each latency
mem-weights:
  lacks: *no-mem
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q --field-separator=';' -s sym,weight,ins_lat
  filter: *rows
# SHARE;SAMPLES;OFFSET OF THE CACHE LINE;PAGE SIZE
mem-cache-lines:
  lacks: '"$ADAPTERS/perf/lacks" mem cache-line:64'
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q --field-separator=';' -s dcacheline,data_page_size
  filter: *rows
# SHARE;SAMPLES;PHYSICAL ADDRESS;FUNCTION
mem-physical:
  lacks: *no-mem
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q --field-separator=';' -s phys_daddr,symbol_iaddr
  filter: awk -v columns=4 -f "$ADAPTERS/perf/mem.awk"
# FUNCTION and the mean of each of the weight's three parts, by name
mem-means:
  lacks: '"$ADAPTERS/perf/lacks" mem 6.10'
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q -s sym -F sym,weight1,weight2,weight3
  filter: &functions sed -n 's/^ *\[\.\] //p'
# FUNCTION and its shares, by name. Only the columns that some sample has are there:
# operations, caches, memories, snoops, then TLBs.
mem-breakdown:
  lacks: '"$ADAPTERS/perf/lacks" mem 6.16'
  run: >-
    "$READER" mem report -i {} --symfs "$SYMFS" --stdio -q -s sym -F sym,op,cache,memory,snoop,dtlb
  filter: *functions
# COUNT of equal samples in a row, then PID,TID,IP,ADDRESS,PHYSICAL,PAGE SIZE,LATENCY,DATA_SRC,BINARY:FUNCTION
mem-dump:
  lacks: *no-mem
  run: >-
    "$READER" --buildid-dir "$SYMFS/.debug" mem report -i {} -D -x , -p --data-page-size
  filter: grep -v '^#' | uniq -c
# One line a sample, of perf's words for its data_src.
data-source-words:
  lacks: '"$ADAPTERS/perf/lacks" 6.12'
  run: '"$READER" script -i {} --symfs "$SYMFS" -F data_src'
  filter: cut -d '|' -f 2- | sed 's/ *|/|/g'
# One line a sample: NAME:VALUE for each register at the interrupt, then the same for the user's.
register-names:
  run: '"$READER" script -i {} --symfs "$SYMFS" -F iregs,uregs'
  filter: sed 's/ABI:[0-9]*//g'
