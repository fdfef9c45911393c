# samply counts the SAMPLE records of the first event only. By design it leaves
# out the idle thread, and a thread's second sample at the same time.
name: samply
package: conda-forge's samply
find: command -v samply
version: |
  "$READER" --version | cut -d ' ' -f 2
# It claims none of these: a stated profile has the samples of every event. The
# last two need more of a viewer than samply.py is.
without: [events, perffile, header72, directory, pipe, lbr, deferred, plt, build-id-cache]
with: [simpleperf]
checks:
  - name: samples
    run: |
      "$READER" import --save-only -o "$WORK/profile.json" {} >&2 &&
        cat "$WORK/profile.json"
    filter: jq '[0, .threads[].samples.length] | add'
    expect: {format: json, header: true}
    expect_filter: >-
      jq -s '.[0].events as $events | map(select(.type == "sample" and .tid != 0 and
      (($events | length) == 1 or .event == $events[0].name))) |
      (map(select(.time)) | unique_by([.tid, .time]) | length) +
      (map(select(.time | not)) | length)'
  - name: profile
    # samply has no sysroot, but looks for a file's last name in each --symbol-dir.
    run: |
      set -f
      IFS='
      '
      "$READER" import --save-only -o "$WORK/profile.json" {} \
        $(find "$SYMFS" -type d -printf '--symbol-dir=%p\n') >&2 &&
        python3 "$ADAPTERS/samply.py" "$SYMFS" <"$WORK/profile.json"
    expect: {format: folded}
    expect_filter: sed '/^swapper;/d'
    weight: samples
    # It leaves inlined calls to the viewer.
    ignore: [inlined]
