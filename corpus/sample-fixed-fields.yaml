title: Every fixed field of a sample, each different
written_by: nobody
events:
  - name: cycles
    ids: [7]
    sample_type: [identifier, ip, tid, time, addr, id, stream_id, cpu, period]
records:
  - comm: {pid: 3, tid: 4, time: 1, stream_id: 8, cpu: 5, comm: fields}
  - sample: {ip: 0x1111, pid: 3, tid: 4, time: 2.000000002, addr: 0x2222, stream_id: 8, cpu: 5, period: 9}
goldens:
  script: {format: script, fields: "comm,pid,tid,cpu,time,period,ip,addr", ns: true}
