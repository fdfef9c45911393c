# The periods add up to 2000, so a share in percent is a period over 20.
title: Samples by weight, transaction, cgroup, page size and address
abi: sample-id
events:
  - name: cycles
    sample_type: [ip, tid, time, period, weight_struct, transaction, cgroup, code_page_size]
records:
  - comm: web
  - comm: {pid: 2000, comm: db}
  # The seventh namespace is the cgroup's.
  - namespaces: [{}, {}, {}, {}, {}, {}, {dev: 4, ino: 0xf0000a01}]
  - defaults: {pid: 2000}
  - namespaces: [{}, {}, {}, {}, {}, {}, {dev: 5, ino: 0xf0000b02}]
  - defaults: {pid: 1000}
  - cgroup: {cgroup: 71, path: /web.slice}
  - cgroup: {cgroup: 93, path: /db.slice}
  - sample: {ip: 0x5010, period: 370, repeat: 2, weight: {latency: 41, ins_lat: 7, retire_lat: 3}, cgroup: 71,
             transaction: 0x2a00000006, code_page_size: 0x1000}
  - sample: {ip: 0x3020, period: 190, weight: {latency: 110, ins_lat: 13, retire_lat: 9}, cgroup: 71,
             transaction: 0x39, code_page_size: 0x200000}
  - sample: {pid: 2000, ip: 0x7030, period: 830, weight: {latency: 41, ins_lat: 13, retire_lat: 4}, cgroup: 93,
             transaction: 0x42, code_page_size: 0x1000}
  - sample: {pid: 2000, ip: 0x3020, period: 240, weight: {latency: 17, ins_lat: 19, retire_lat: 6}, cgroup: 93,
             transaction: 0x39, code_page_size: 0x10000}
answers:
  # The second key of each pair is the first times the samples.
  report-weight: [78.50% 3 41 123, 12.00% 1 17 17, 9.50% 1 110 110]
  report-latencies: [51.00% 2 13 26, 37.00% 2 7 14, 12.00% 1 19 19]
  # (41 + 17) / 2, (13 + 19) / 2, (4 + 6) / 2; (82 + 110) / 3, (14 + 13) / 3, (6 + 9) / 3
  report-mean-weights: [db 29.0 16.0 5.0, web 64.0 9.0 5.0]
  report-transaction: [41.50% TX CAP-WRITE NEITHER, "37.00% TX SYNC :2a", 21.50% EL ASYNC RETRY CON]
  report-cgroup: [53.50% /db.slice 5/0xf0000b02, 46.50% /web.slice 4/0xf0000a01]
  report-code-pages: [4K 1570, 64K 240, 2M 190]
  report-address: [0x3020 430, 0x5010 740, 0x7030 830]
  script-cgroup: [370 /web.slice, 370 /web.slice, 190 /web.slice, 830 /db.slice, 240 /db.slice]
