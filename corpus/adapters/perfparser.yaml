# hotspot's reader. It counts SAMPLE records.
name: perfparser
package: Debian's hotspot
find: dpkg -L hotspot | grep 'perfparser$'
version: dpkg-query -W -f '${Version}\n' hotspot | cut -d - -f 1
checks:
  - name: samples
    run: |
      "$READER" --input {} --print-stats
    filter: "sed -n 's/^samples: //p'"
    expect: {format: fprintf}
    expect_filter: grep -a -c '^PERF_RECORD_SAMPLE'
