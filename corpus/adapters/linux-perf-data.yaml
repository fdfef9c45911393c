# The Rust crate, through the driver in the folder beside this file, which prints
# every field that the crate offers.
name: linux-perf-data
package: Debian's librust-linux-perf-data-dev and cargo
find: |
  "$ADAPTERS/linux-perf-data/build" "${XDG_CACHE_HOME:-$HOME/.cache}/perfsynth/linux-perf-data"
version: |
  "$READER" --version
# It leaves EVENT_UPDATE as bytes, and has no order for records without a trailer.
# The driver reads pipes and compressed files from 0.13 on.
without: |
  printf 'perffile header72 directory legacy event_update'
  printf '%s\n' 0.13 "$("$READER" --version)" | sort --version-sort --check=quiet ||
    printf ' pipe zstd zstd2'
  echo
with: [simpleperf]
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
    # Of those that it does not parse, it still offers the trailer and the order.
    types: [mmap, lost, comm, exit, throttle, unthrottle, fork, read, sample, mmap2, aux,
            itrace_start, lost_samples, switch, switch_cpu_wide, namespaces, ksymbol,
            bpf_event, cgroup, text_poke, aux_output_hw_id, callchain_deferred]
    require: [sample.pid, sample.tid, sample.time, sample.cpu, sample.id, sample.ip,
              sample.addr, sample.stream_id, sample.period, sample.callchain, sample.raw,
              sample.stack_user, sample.dyn_size, sample.phys_addr, sample.data_page_size,
              sample.code_page_size]
  - name: header
    run: |
      "$READER" --header {}
    expect: {format: json, header-only: true}
    # It drops the attr bits that are newer than it. What follows from that shows in the records.
    expect_filter: |
      sed -E 's/,?"(defer_callchain|defer_output|priv_save|counters|lost)"//g'
  - name: thread_map
    needs: thread_map
    run: &tool-records |
      "$READER" --tool-records {}
    expect: {format: json}
    types: [thread_map]
  - name: auxtrace
    needs: auxtrace
    run: *tool-records
    expect: {format: json}
    types: [auxtrace]
