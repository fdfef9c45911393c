title: Thread names at each padding boundary
records:
  - comm: ""
  - comm: "1234567"
  - comm: "12345678"
  - comm: "123456789"
  - comm: "123456789012345"
  - sample
