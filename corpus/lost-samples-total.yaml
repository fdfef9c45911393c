title: Two losses of samples add up
abi: sample-id
records:
  - comm: app
  - sample
  - lost_samples: 3880
  - sample
  - lost_samples: 17
answers:
  # 3880 + 17
  report-lost: [lost=3897]
