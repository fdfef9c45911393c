# Each function's name, the hottest first, and then FIGURES ADDRESS: KIND for each
# instruction that has samples. The figure is its share of the function's periods.
annotate:
  lacks: &objdump '"$ADAPTERS/perf/lacks" program:llvm-objdump'
  run: '"$ADAPTERS/perf/annotate" {} --stdio'
  filter: &lines awk -f "$ADAPTERS/perf/annotate.awk"
annotate-global:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio --percent-type global-period'
  filter: *lines
annotate-hits:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio --percent-type local-hits -s work'
  filter: *lines
annotate-global-hits:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio --percent-type global-hits'
  filter: *lines
annotate-group-samples:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio --group -n'
  filter: *lines
annotate-cpu-periods:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio -C 1 --show-total-period'
  filter: *lines
annotate-limit:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio --percent-limit 30'
  filter: *lines
# This form has no addresses, and the name is left out.
annotate-stdio2:
  lacks: *objdump
  run: '"$ADAPTERS/perf/annotate" {} --stdio2 --group work'
  filter: awk -f "$ADAPTERS/perf/annotate.awk" | sed '/^work$/d'
# SHARE FILE:LINE, the hottest first.
annotate-lines:
  lacks: '"$ADAPTERS/perf/lacks" program:llvm-objdump program:addr2line'
  run: '"$ADAPTERS/perf/annotate" {} --stdio --print-line -d app -C 0,1 work'
  filter: awk 'NF == 2 && $2 ~ /\.[ch]:[0-9]+$/'
