# One line a function, the costliest first: its SHARE, the same as the HOST'S KERNEL, the HOST'S USER,
# the GUEST'S KERNEL and the GUEST'S USER, then SAMPLES BINARY MARK FUNCTION.
kvm-report:
  lacks: &no-kvm '"$ADAPTERS/perf/lacks" kvm'
  run: >-
    "$READER" kvm --host --guest --guestkallsyms "$SYMFS/guest/proc/kallsyms" -i {} report
    --symfs "$SYMFS" --kallsyms "$KALLSYMS" --stdio -q -n -s dso,sym --showcpuutilization
  filter: &rows sed -n '/%/{s/0x0*/0x/; p;}'
# SHARE PERIOD MARK FUNCTION, with shares of the guest's samples alone.
kvm-report-guest:
  lacks: *no-kvm
  run: >-
    "$READER" kvm --guest --guestkallsyms "$SYMFS/guest/proc/kallsyms" -i {} report
    --symfs "$SYMFS" --kallsyms "$KALLSYMS" --stdio -q --show-total-period -s sym --percentage relative
  filter: *rows
# BUILD-ID NAME, sorted.
kvm-build-ids:
  lacks: *no-kvm
  run: >-
    "$READER" kvm --host --guest --guestkallsyms "$SYMFS/guest/proc/kallsyms" -i {} buildid-list
  filter: sort
