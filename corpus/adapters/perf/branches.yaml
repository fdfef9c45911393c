# Rows of perf report for branches: the keys of -F, and then how many branches have them.
branch-symbols:
  run: '"$ADAPTERS/perf/report" {} -b -F symbol_from,symbol_to,sample'
  filter: &sorted sed '/^# Branch Statistics/,$d; /^#/d' | awk '{ $1 = $1; print }' | LC_ALL=C sort
branch-sources:
  run: '"$ADAPTERS/perf/report" {} -b -F symbol_from,sample'
  filter: *sorted
# The demangled name of each function that is branched to, in the order of their addresses.
branch-targets:
  lacks: '"$ADAPTERS/perf/lacks" libelf'
  run: &targets '"$ADAPTERS/perf/report" {} -b -F symbol_to'
  filter: &names sed -n 's/^ *\[\.\] //p'
branch-rust-targets:
  lacks: '"$ADAPTERS/perf/lacks" 6.16'
  run: *targets
  filter: *names
branch-dsos:
  run: '"$ADAPTERS/perf/report" {} -b -F dso_from,dso_to,sample'
  filter: *sorted
branch-addresses:
  run: '"$ADAPTERS/perf/report" {} -b -F addr_from,addr_to,sample'
  filter: *sorted
branch-lines:
  lacks: &lines '"$ADAPTERS/perf/lacks" program:addr2line'
  run: '"$ADAPTERS/perf/report" {} -b -F srcline_from,srcline_to,sample'
  filter: *sorted
branch-mispredicted:
  run: '"$ADAPTERS/perf/report" {} -b -F mispredict,sample'
  filter: *sorted
branch-in-transaction:
  run: '"$ADAPTERS/perf/report" {} -b -F in_tx,sample'
  filter: *sorted
branch-aborted:
  run: '"$ADAPTERS/perf/report" {} -b -F abort,sample'
  filter: *sorted
branch-cycles:
  run: '"$ADAPTERS/perf/report" {} -b -F cycles,sample'
  filter: sed '/^# Branch Statistics/,$d; /^#/d' | sort -n
# KIND: SHARE of all branches
branch-kinds:
  run: '"$ADAPTERS/perf/report" {} -b'
  filter: &kinds sed '1,/^# Branch Statistics/d; /^#/d'
# The same, which the rows above them should not change.
branch-kinds-by-dso:
  run: '"$ADAPTERS/perf/report" {} -b -s dso_from,dso_to'
  filter: *kinds
# For each function that is branched to: SHARE NAME INSTRUCTIONS-PER-CYCLE.
branch-ipc:
  lacks: &objdump '"$ADAPTERS/perf/lacks" program:llvm-objdump'
  run: &ipc '"$ADAPTERS/perf/report" {} -b -s symbol --objdump llvm-objdump'
  filter: awk '$2 == "[.]" { print $1, $3, $4 }'
# NAME, and the share of its instructions that were in a timed block.
branch-ipc-coverage:
  lacks: *objdump
  run: *ipc
  filter: tr -d '[]' | awk '$2 == "." { print $3, $5 }'
# For each block: its share of the cycles, their sum, their mean, its lines and its binary.
branch-blocks:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --total-cycles'
  filter: awk '/ -> / { $3 = ""; print }'
# For each block: its mean, and the share that this has of all blocks' means.
branch-block-means:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --total-cycles'
  filter: awk '/ -> / { print $4, $3 }'
# From the sample backwards: each branch's target, and then its source.
branch-history:
  lacks: *lines
  run: '"$ADAPTERS/perf/report" {} --branch-history --no-children -s dso'
  filter: sed -f "$ADAPTERS/perf/rows.sed"

# The sample's row, and of the branches on its way: the share predicted, the aborts, and the mean cycles.
branch-history-totals:
  lacks: '"$ADAPTERS/perf/lacks" 6.13 program:addr2line'
  run: '"$ADAPTERS/perf/report" {} --branch-history --no-children'
  filter: sed -n 's/ - .*//; /^ *[0-9.]*%/p'
# From perf annotate: for each place where runs join or leave, its address and their shares.
branch-flow:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio'
  filter: >-
    sed -n 's/^[ 0-9.]*: *\([0-9a-f]*:\).*# \([-+]\)/\1 \2/p' | sort
# INSTRUCTIONS-PER-CYCLE MEAN-CYCLES at the end of each block of loop.
branch-block-ipc:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio2 loop'
  filter: awk '{ for (i = 2; i <= 3; i++) if ($i ~ /^[0-9]+$/ && $(i - 1) ~ /^[0-9]+\.[0-9]+$/) print $(i - 1), $i }'

# From perf script: FROM/TO for each branch, the latest first.
script-branch-symbols:
  run: '"$ADAPTERS/perf/script" {} -F brstacksym'
  filter: tr ' ' '\n' | cut -d / -f 1,2
script-branch-offsets:
  run: '"$ADAPTERS/perf/script" {} -F brstackoff,dso'
  filter: sed 's, *(/demo/,(,g' | tr ' ' '\n' | cut -d / -f 1,2
# The code that ran, as perf decodes x86: each function's name, and each branch with
# the number of instructions since the last, and perf's remarks.
script-branch-code:
  run: '"$ADAPTERS/perf/script" {} -F ip,brstackinsn --max-blocks 3'
  filter: >-
    awk '/:$/ { print } /insn:|ilen|^\t0/ { n++ }
    /#/ { address = $1; sub(/^0*/, "", address); sub(/.*#/, ""); print address, n, $0; n = 0 }
    /^ *[0-9a-f]+ *$/ { n = 0 }'
