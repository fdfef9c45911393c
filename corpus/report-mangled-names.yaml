title: Names as C++, older Rust, Java and OCaml store them
abi: sample-id
binaries:
  - path: /demo/app
    symbols:
      - main
      - _ZN4demo4PoolIhE4takeE
      - _ZN4demo4text5parse17h3f9a51c07b9d13e5E
      - _ZN50_$LT$demo..Pool$LT$$RF$u8$GT$$u20$as$u20$Clone$GT$5clone17h3f9a51c07b9d13e5E
      - "Ldemo/Pool;take(I[JLjava/lang/String;Z)V"
      - camlDemo__$3e$3e$3d_271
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
answers:
  branch-targets: |
    demo::Pool<unsigned char>::take
    demo::text::parse
    <demo::Pool<&u8> as Clone>::clone
    demo.Pool.take(int, long[], java.lang.String, boolean)
    Demo.>>=_271
