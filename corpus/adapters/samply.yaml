# samply counts the SAMPLE records of the first event only.
name: samply
package: conda-forge's samply
find: command -v samply
version: |
  "$READER" --version | cut -d ' ' -f 2
checks:
  - name: samples
    run: |
      "$READER" import --save-only -o "$WORK/profile.json" {} >&2 &&
        cat "$WORK/profile.json"
    filter: jq '[0, .threads[].samples.length] | add'
    expect: {format: json, header: true}
    expect_filter: >-
      jq -s '.[0].events[0].name as $first |
      map(select(.type == "sample" and .event == $first)) | length'
