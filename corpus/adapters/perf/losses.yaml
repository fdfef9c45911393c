# The samples that LOST_SAMPLES records say were dropped: lost=N.
report-lost:
  run: '"$READER" report -i {} --symfs "$SYMFS" --stdio'
  filter: sed -n 's/^# Total Lost Samples. /lost=/p'
