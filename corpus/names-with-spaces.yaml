# These break programs that parse the text of perf script.
title: Spaces and brackets in the names of threads, files and functions
abi: sample-id
binaries:
  - path: /demo/my app (deleted) [1]
    symbols:
      - main
      - {name: "ns::box<int, std::allocator<int> >::work", mangled: _ZN2ns3boxIiSaIiEE4workE}
      - "operator() (anonymous namespace)"
      - operator+
      - spare
      - unused
records:
  - comm: "a 12 [003] b:"
  - sample: {stack: [main, "ns::box<int, std::allocator<int> >::work"], period: 300}
  - sample: {stack: [main, "operator() (anonymous namespace)"], period: 20}
  - sample: {stack: [main, operator++0x20], period: 1}
