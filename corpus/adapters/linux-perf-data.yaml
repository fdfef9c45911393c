# The Rust crate, through the driver in the folder beside this file, which prints
# every field that the crate offers.
name: linux-perf-data
package: Debian's librust-linux-perf-data-dev and cargo
find: |
  "$ADAPTERS/linux-perf-data/build" "${XDG_CACHE_HOME:-$HOME/.cache}/perfsynth/linux-perf-data"
version: |
  "$READER" --version
checks:
  - name: samples
    run: |
      "$READER" {}
    expect: {format: fprintf}
    expect_filter: grep -a -c '^PERF_RECORD_SAMPLE'
  - name: records
    run: |
      "$READER" --records {}
    expect: {format: json}
    # Only the kernel's records have an event.
    expect_filter: grep -a '^{"type":"[a-z_0-9]*","event":'
  - name: header
    run: |
      "$READER" --header {}
    expect: {format: json, header-only: true}
  - name: thread_map
    needs: thread_map
    run: &tool-records |
      "$READER" --tool-records {}
    expect: {format: json}
    expect_filter: &only-tool-records grep -a -E '^\{"type":"(thread_map|auxtrace)"'
  - name: auxtrace
    needs: auxtrace
    run: *tool-records
    expect: {format: json}
    expect_filter: *only-tool-records
