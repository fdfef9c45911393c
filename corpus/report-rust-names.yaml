# rustc made these symbols with -C symbol-mangling-version=v0. The answer is what its source said,
# with escapes in constants that are not ASCII.
title: Rust's names for methods, closures, types and constants
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - main
      - _RNvNtCsauMP1AnkCw5_4demo4text5parse
      - _RNvCsauMP1AnkCw5_4demou9gre_6ka8i
      - _RNCNvCsauMP1AnkCw5_4demo4main0B3_
      - _RNvMCsauMP1AnkCw5_4demoINtB2_4PooltE4takeB2_
      - _RNvXs_CsauMP1AnkCw5_4demoINtB4_4PoolhENtB4_3Job3run
      - _RNvYINtCsauMP1AnkCw5_4demo4PoolhENtB5_3Job4idleB5_
      - _RINvCsauMP1AnkCw5_4demo2ofTaslxnihtmyojEEB2_
      - _RINvCsauMP1AnkCw5_4demo2ofTfdbcReuThEEEB2_
      - _RINvCsauMP1AnkCw5_4demo2ofTQShPAlj7_OINtB2_4PoolhEEEB2_
      - _RINvCsauMP1AnkCw5_4demo2ofFUKChlEbEB2_
      - _RINvCsauMP1AnkCw5_4demo2ofFG_RL0_hERL0_aEB2_
      - _RINvCsauMP1AnkCw5_4demo2ofDNtB2_3Jobp3OutlEL_EB2_
      - _RINvCsauMP1AnkCw5_4demo1nKj12c_Kan5_Kb1_Kce9_EB2_
      - _RINvCsauMP1AnkCw5_4demo1sKRe6122c39f0a_EB2_
      - _RINvCsauMP1AnkCw5_4demo1cKVNtB2_2AtS1xh1_1yTh2_Ah3_h4_EEEKVNtNtB2_3Way2UpUKVNtBX_2ByTh9_EEB2_
records:
  - comm: app
  - mmap: {filename: /demo/app, start: 0x401000}
  # Each function has 0x100 bytes. Only branches lead to them, so no other check needs their names.
  - sample:
      ip: main
      branch_stack:
        - {from: main, to: 0x401100}
        - {from: main, to: 0x401200}
        - {from: main, to: 0x401300}
        - {from: main, to: 0x401400}
        - {from: main, to: 0x401500}
        - {from: main, to: 0x401600}
        - {from: main, to: 0x401700}
        - {from: main, to: 0x401800}
        - {from: main, to: 0x401900}
        - {from: main, to: 0x401a00}
        - {from: main, to: 0x401b00}
        - {from: main, to: 0x401c00}
        - {from: main, to: 0x401d00}
        - {from: main, to: 0x401e00}
        - {from: main, to: 0x401f00}
answers:
  branch-rust-targets: |
    demo::text::parse
    demo::größe
    demo::main::{closure#0}
    <demo::Pool<u16>>::take
    <demo::Pool<u8> as demo::Job>::run
    <demo::Pool<u8> as demo::Job>::idle
    demo::of::<(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize)>
    demo::of::<(f32, f64, bool, char, &str, (), (u8,))>
    demo::of::<(&mut [u8], *const [i32; 7], *mut demo::Pool<u8>)>
    demo::of::<unsafe extern "C" fn(u8, i32) -> bool>
    demo::of::<for<'a> fn(&'a u8) -> &'a i8>
    demo::of::<dyn demo::Job<Out = i32>>
    demo::n::<300, -5, true, '\u{e9}'>
    demo::s::<"a\"\u{df}\n">
    demo::c::<{demo::At { x: 1, y: (2, [3, 4]) }}, {demo::Way::Up}, {demo::Way::By(9)}>
