# The period of each sample that a filter of perf script lets through.
script-only-comms:
  run: '"$ADAPTERS/perf/script" {} -F period -c server,pool-23'
script-only-pid:
  run: '"$ADAPTERS/perf/script" {} -F period --pid 200'
script-only-tids:
  run: '"$ADAPTERS/perf/script" {} -F period --tid 100,101'
script-only-dsos:
  run: '"$ADAPTERS/perf/script" {} -F period --dsos "libz.so,[kernel.kallsyms]"'
script-only-symbols:
  run: '"$ADAPTERS/perf/script" {} -F period -S main,parse'
script-only-addresses:
  run: '"$ADAPTERS/perf/script" {} -F period -S 0x401004 --addr-range 12'
script-only-cpus:
  run: '"$ADAPTERS/perf/script" {} -F period -C 1,3'
script-only-times:
  run: '"$ADAPTERS/perf/script" {} -F period --time "1.04,1.17 1.3,1.4"'
script-only-slice:
  run: '"$ADAPTERS/perf/script" {} -F period --time 20%/2'
# PERIOD EVENT, from the first of branch-misses to the next of instructions.
script-switch:
  run: '"$ADAPTERS/perf/script" {} -F period,event --switch-on branch-misses --switch-off instructions --show-on-off-events'
  filter: &no-colons 'tr -d :'
# One line for each event's file: EVENT PERIOD...
script-per-event:
  run: >-
    cd "$WORK" && cp {} in && "$ADAPTERS/perf/script" in -F period --per-event-dump >/dev/null &&
    for file in in.*.dump; do echo "$file" $(cat "$file"); done
  filter: sed 's/^in\.//; s/\.dump//'

# Each sample's time since the first, since the one before, and by the wall clock.
script-relative-times:
  run: '"$ADAPTERS/perf/script" {} -F time --reltime'
  filter: *no-colons
script-time-steps:
  run: '"$ADAPTERS/perf/script" {} -F time --deltatime'
  filter: *no-colons
script-time-of-day:
  run: 'TZ=UTC0 "$ADAPTERS/perf/script" {} -F tod --ns'

# These leave out the address that starts a line.
script-srcline:
  lacks: '"$ADAPTERS/perf/lacks" program:addr2line'
  run: '"$ADAPTERS/perf/script" {} -F ip,sym,srcline --tid 100,102 --dsos app'
  filter: &no-address sed 's/^ *[0-9a-f]* //'
script-file-offsets:
  lacks: '"$ADAPTERS/perf/lacks" 6.5'
  run: '"$ADAPTERS/perf/script" {} -F ip,sym,dsoff --tid 101'
  filter: *no-address

# Folded stacks, in the order in which they first appear.
script-max-stack:
  run: '"$ADAPTERS/perf/script" {} -F comm,period,ip,sym --max-stack 2'
  filter: &folded >-
    awk -f "$ADAPTERS/perf-script.awk" |
    awk '!($1 in sum) { order[++n] = $1 } { sum[$1] += $2 } END { for (i = 1; i <= n; i++) print order[i], sum[order[i]] }'
script-stop-at:
  run: '"$ADAPTERS/perf/script" {} -F comm,period,ip,sym --stop-bt parse,emit'
  filter: *folded
script-stitched:
  run: '"$ADAPTERS/perf/script" {} -F comm,period,ip,sym --stitch-lbr'
  filter: *folded

# The fields of -F.
script-cgroup:
  lacks: '"$ADAPTERS/perf/lacks" 6.3'
  run: '"$ADAPTERS/perf/script" {} -F period,cgroup'
script-registers:
  run: '"$ADAPTERS/perf/script" {} -F iregs,uregs'
script-fields-removed:
  run: '"$ADAPTERS/perf/script" {} -F -comm,-tid,-time,-event,-ip,-sym,-symoff,-dso,+pid,+misc'
script-fields-by-type:
  run: '"$ADAPTERS/perf/script" {} -F hw:period,cpu -F sw:tid,event'
# The length and bytes of the sampled instruction, which perf decodes only for x86.
script-instruction:
  run: '"$ADAPTERS/perf/script" {} -F insn,insnlen'
