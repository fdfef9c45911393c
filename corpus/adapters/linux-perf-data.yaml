# The Rust crate, through the driver beside this file. It counts SAMPLE records.
name: linux-perf-data
package: Debian's librust-linux-perf-data-dev and cargo
find: |
  target=${XDG_CACHE_HOME:-$HOME/.cache}/perfsynth/linux-perf-data
  mkdir -p "$target" && cp -R "$ADAPTERS/linux-perf-data/." "$target" &&
    cargo build --offline --release --manifest-path "$target/Cargo.toml" \
      --config 'source.crates-io.replace-with="debian"' \
      --config 'source.debian.directory="/usr/share/cargo/registry"' >&2 &&
    echo "$target/target/release/count-samples"
version: dpkg-query -W -f '${Version}\n' librust-linux-perf-data-dev | cut -d - -f 1
checks:
  - name: samples
    run: |
      "$READER" {}
    expect: {format: fprintf}
    expect_filter: grep -a -c '^PERF_RECORD_SAMPLE'
