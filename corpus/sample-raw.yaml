title: Raw data of 20 bytes, then of 4
abi: sample-id
records:
  - sample: {raw: "000102030405060708090a0b0c0d0e0f10111213"}
  - sample: {raw: "f0f1f2f3"}
