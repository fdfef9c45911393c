# perf c2c has no --symfs, so it finds binaries in the build-id cache. It takes the size of a
# cache line from the machine that it runs on.

# LABEL: FIGURE, for all samples and then for the lines with a HITM or a peer's answer.
c2c-totals:
  lacks: &no-c2c '"$ADAPTERS/perf/lacks" c2c cache-line:64'
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stats'
  filter: |
    sed -n 's/ *: *\([0-9.%]*\)$/=\1/p'
# The same, for the three kinds of remote load alone.
c2c-remote-loads:
  lacks: '"$ADAPTERS/perf/lacks" c2c'
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stats'
  filter: |
    sed -n '/Load Remote/s/ *: */=/p'
# The rows of the two tables. First one for each cache line, the most fought over first:
#   INDEX ADDRESS NODE PHYSICAL-ADDRESSES SHARE HITMS LOCAL REMOTE RECORDS LOADS STORES,
#   stores that HIT and MISS L1 or say NEITHER, loads that hit FB L1 L2, the LLC's HIT and HITM,
#   a remote cache's HIT and HITM, LOCAL and REMOTE DRAM.
# Then for each line: INDEX REMOTE LOCAL STORE-HITS STORE-MISSES OTHER-STORES ADDRESS, and for each offset in it:
#   its shares of those five, OFFSET NODE PHYSICAL-ADDRESSES IP, the mean latency of REMOTE HITMs,
#   LOCAL ones and other LOADS, RECORDS CPUS FUNCTION BINARY, and NODE{CPUS HITMS STORES} for each node.
c2c-lines:
  lacks: *no-c2c
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stdio --no-source -N'
  filter: &rows |
    sed -n '/^#/d; /0x/{s/\[\.\] //; s/{ */{/g; p;}'
# As above, ordered by remote HITMs, with a PID in place of the code, and only the numbers of the nodes.
c2c-remote-by-process:
  lacks: *no-c2c
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stdio -d rmt -c pid'
  filter: *rows
# As above, with a peer's answers in place of HITMs, a TID:NAME before the code, and NODE{CPU LIST}.
c2c-peers-by-thread:
  lacks: '"$ADAPTERS/perf/lacks" c2c 6.0 cache-line:64'
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stdio --no-source -d peer -c tid,iaddr -NN'
  filter: *rows
# ADDRESS SHARE HITMS LOCAL REMOTE RECORDS, by local HITMs, for lines of twice the size.
c2c-double-lines:
  lacks: '"$ADAPTERS/perf/lacks" c2c 6.3 cache-line:64'
  run: '"$READER" --buildid-dir "$SYMFS/.debug" c2c report -i {} --stdio --no-source -d lcl --double-cl'
  filter: awk '$2 ~ /^0x/ { print $2, $5, $6, $7, $8, $9 }'
