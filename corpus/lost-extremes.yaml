title: LOST and LOST_SAMPLES from 0 to all ones
written_by: nobody
records:
  - lost: 0
  - lost: 0x0102030405060708
  - lost: 0xffffffffffffffff
  - lost_samples: 12
goldens:
  stats: {format: stats}
