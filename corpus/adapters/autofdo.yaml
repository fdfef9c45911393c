# AutoFDO reads with quipper, which counts SAMPLE records. Any ELF file will do
# as the profiled program.
name: autofdo
package: Debian's autofdo
find: command -v create_gcov
version: dpkg-query -W -f '${Version}\n' autofdo | cut -d - -f 1
checks:
  - name: samples
    run: |
      "$READER" --binary=/bin/sh --profile={} --gcov="$WORK/out.gcov" \
        --use_lbr=false --logtostderr 2>"$WORK/log"
      status=$?
      # It goes on to fail for want of debug information; the count comes first.
      grep -a -o '[0-9]* SAMPLE events' "$WORK/log" && [ $status -lt 128 ] && exit 0
      cat "$WORK/log" >&2
      exit $((status ? status : 1))
    filter: cut -d ' ' -f 1
    expect: {format: fprintf}
    expect_filter: grep -a -c '^PERF_RECORD_SAMPLE'
