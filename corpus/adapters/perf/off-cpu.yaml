# The nanoseconds off the CPU: total=N; then for each function, with what it called and
# alone, NAME below=PERCENT self=PERCENT.
off-cpu:
  run: '"$READER" report -i {} --symfs "$SYMFS" --stdio --children -g none -s sym'
  filter: |
    awk '/^# Samples:/ { on = /offcpu-time/ } on && /^# Event count/ { print "total=" $NF }
      on && $1 ~ /%$/ { print $4, "below=" $1, "self=" $2 }'

# For each thread, the longest first: NAME ns=N.
off-cpu-threads:
  run: '"$READER" report -i {} --symfs "$SYMFS" --stdio --no-children -g none -s comm -F period,comm'
  filter: |
    awk '/^# Samples:/ { on = /offcpu-time/ } on && $1 ~ /^[0-9]+$/ { print $2, "ns=" $1 }'
