# BUILD-ID NAME for each binary in the header of what perf inject wrote, by name.
inject-build-ids:
  run: '"$ADAPTERS/perf/inject" {} -b && "$READER" buildid-list -i "$WORK/injected"'
  filter: &ids sed 's,/proc/self/cwd/,,' | sort -k 2
inject-all-build-ids:
  run: '"$ADAPTERS/perf/inject" {} --buildid-all && "$READER" buildid-list -i "$WORK/injected"'
  filter: *ids
# The options state libz.so's, which is short in the first question and has 20 bytes in the second.
inject-known-build-id:
  run: >-
    "$ADAPTERS/perf/inject" {} -b --known-build-ids "a1b2c3d4e5f60718 /proc/self/cwd/libz.so" &&
    "$READER" buildid-list -i "$WORK/injected"
  filter: sed -n 's,/proc/self/cwd/libz,libz,p'
inject-long-build-id:
  run: >-
    "$ADAPTERS/perf/inject" {} -b --known-build-ids "a1b2c3d4e5f60718293a4b5c6d7e8f9001122334 /proc/self/cwd/libz.so" &&
    "$READER" buildid-list -i "$WORK/injected"
  filter: sed -n 's,/proc/self/cwd/libz,libz,p'
# The input is a pipe, which perf inject has made of the file.
inject-from-pipe:
  run: >-
    "$READER" inject -i {} -o - >"$WORK/pipe" && "$ADAPTERS/perf/inject" {} -b -i - <"$WORK/pipe" &&
    "$READER" buildid-list -i "$WORK/injected"
  filter: *ids
# START(LENGTH) OFFSET BUILD-ID NAME for each mapping that has a build id.
inject-mmap-build-ids:
  lacks: &6-12 '"$ADAPTERS/perf/lacks" 6.12'
  run: >-
    "$ADAPTERS/perf/inject" {} --mmap2-buildid-all &&
    "$READER" script -i "$WORK/injected" --symfs "$SYMFS" -F tid --show-mmap-events
  filter: sed -n 's,.*\[\(0x.*\) @ \(.*\) <\(.*\)>.*/,\1 \2 \3 ,p'
# START(LENGTH) OFFSET NAME for each mapping that is left, in the order of their first use.
inject-used-mmaps:
  lacks: *6-12
  run: >-
    "$ADAPTERS/perf/inject" {} -B &&
    "$READER" script -i "$WORK/injected" --symfs "$SYMFS" -F tid --show-mmap-events
  filter: sed -n 's,.*\[\(0x.*\) @ \([^] ]*\).*/,\1 \2 ,p'

# The folded stack of each sample, after perf inject.
inject-to-pipe:
  run: >-
    "$ADAPTERS/perf/inject" {} -b -o - >"$WORK/pipe" &&
    "$ADAPTERS/perf/script" - -F comm,period,ip,sym <"$WORK/pipe"
  filter: &folded awk -f "$ADAPTERS/perf-script.awk"
inject-aslr:
  lacks: '"$ADAPTERS/perf/lacks" 7.2'
  run: '"$ADAPTERS/perf/inject" {} --aslr && "$ADAPTERS/perf/script" "$WORK/injected" -F comm,period,ip,sym'
  filter: *folded
inject-unwound:
  lacks: '"$ADAPTERS/perf/lacks" 7.2 dwarf-unwind'
  run: >-
    "$ADAPTERS/perf/inject" {} --convert-callchain && "$READER" evlist -v -i "$WORK/injected" >"$WORK/attrs" &&
    ! grep STACK_USER "$WORK/attrs" && "$ADAPTERS/perf/script" "$WORK/injected" -F comm,period,ip,sym
  filter: *folded
inject-jit:
  lacks: '"$ADAPTERS/perf/lacks" libelf'
  run: >-
    "$ADAPTERS/perf/inject" {} --jit && cd "$WORK/cwd" &&
    "$READER" --buildid-dir ../cache script -i ../injected -F comm,period,ip,sym
  filter: *folded
# FUNCTION+OFFSET FILE and then FILE:LINE for each sample in a JIT's code.
inject-jit-lines:
  lacks: '"$ADAPTERS/perf/lacks" libelf program:addr2line'
  run: >-
    "$ADAPTERS/perf/inject" {} --jit && cd "$WORK/cwd" &&
    "$READER" --buildid-dir ../cache script -i ../injected -G -F ip,sym,symoff,dso,srcline
  filter: sed 's/^ *[0-9a-f]* //; s,(.*/\(.*\)),\1,'
# The period is the time asleep, and the stack the one with which the thread went to sleep.
inject-sleeps:
  lacks: '"$ADAPTERS/perf/lacks" libtraceevent'
  run: '"$ADAPTERS/perf/inject" {} -s && "$ADAPTERS/perf/script" "$WORK/injected" -F comm,period,ip,sym'
  filter: *folded
# The file is also its own guest, in process 4200000, with a clock that started at 1 s and runs
# twice as fast. A line is VCPU HOST-CPU TIME NAME:PID/TID for each program that the guest names.
inject-guest:
  run: >-
    cp {} "$WORK/guest" && "$ADAPTERS/perf/inject" {} "--guest-data=$WORK/guest,4200000,1000000000,2" &&
    "$ADAPTERS/perf/script" "$WORK/injected" -F machine_pid,vcpu,cpu,time --show-task-events
  filter: sed -n '/KVM/d; s/^VM:4200000 \(.*\) PERF_RECORD_COMM. /\1 /p'
