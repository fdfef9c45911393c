# hotspot's reader. perfparser.py decodes the stream that hotspot would show.
name: perfparser
package: Debian's hotspot
find: dpkg -L hotspot | grep 'perfparser$'
# ci/readers leaves the version beside the program.
version: |
  cat "$READER.version" 2>/dev/null || dpkg-query -W -f '${Version}\n' hotspot | cut -d - -f 1
without: [perffile, directory, deferred]
checks:
  - name: samples
    run: |
      "$READER" --input {} --print-stats
    filter: "sed -n 's/^samples: //p'"
    expect: {format: fprintf}
    expect_filter: grep -a -c '^PERF_RECORD_SAMPLE'
  - name: profile
    run: >-
      DEBUGINFOD_URLS= "$READER" --input {} --sysroot "$SYMFS" --max-frames 1000
      --debug "$SYMFS/usr/lib/debug:$SYMFS/.debug" --app "$WORK" --extra "$WORK"
    filter: python3 "$ADAPTERS/perfparser.py"
    expect: {format: folded}
