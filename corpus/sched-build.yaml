title: Four tasks share two CPUs, with preemption, I/O waits and migrations
# In ms after 10 s. Delay = in - ready, run = out - in, wait = in - the task's last out.
#
#   task       ready   cpu  in      out     state  wait   delay  run
#   make 101   0.100   0    0.470   2.150   R             0.370  1.680
#              2.150   2    4.060   5.230   S      1.910  1.910  1.170  migrated at 3.700
#              8.000   2    8.290   9.950   D      3.060  0.290  1.660
#   cc 102     1.300   0    2.150   6.320   S             0.850  4.170
#              8.640   0    10.110  11.480  S      3.790  1.470  1.370
#   cc 103     4.490   2    5.230   8.290   R             0.740  3.060
#              8.290   2    9.950   12.770  S      1.660  1.660  2.820
#   flush 201  0.900   2    1.010   3.440   D             0.110  2.430
#              5.900   0    7.080   10.110  S      3.640  1.180  3.030  migrated at 6.500
#              13.000  2    13.060  13.590  S      2.950  0.060  0.530  migrated at 12.900
#
# CPU 0 idles for 0.760 after cc 102, and CPU 2 for 0.620 after flush and 0.290 after cc 103.
abi: sample-id
features: {nrcpus: {available: 3, online: 3}}
events:
  - &switch "sched:sched_switch"
  - &wakeup "sched:sched_wakeup"
  - &new "sched:sched_wakeup_new"
  - &runtime "sched:sched_stat_runtime"
  - &migrate "sched:sched_migrate_task"
records:
  - fork: {pid: 101, ppid: 100}
  - comm: {pid: 101, comm: make}
  - comm: {pid: 200, comm: db}
  - fork: {pid: 200, tid: 201, ppid: 200}
  - comm: {pid: 200, tid: 201, comm: flush}
  - sample: {event: *wakeup, time: 10.000100, cpu: 0, pid: 0, fields: {comm: make, pid: 101}}
  - sample: {event: *switch, time: 10.000470, cpu: 0, pid: 0, fields: {prev_comm: swapper/0, prev_state: R, next_comm: make, next_pid: 101}}
  - sample: {event: *wakeup, time: 10.000900, cpu: 2, pid: 0, fields: {comm: flush, pid: 201}}
  - sample: {event: *switch, time: 10.001010, cpu: 2, pid: 0, fields: {prev_comm: swapper/2, prev_state: R, next_comm: flush, next_pid: 201, next_prio: 100}}
  - fork: {pid: 102, ppid: 101}
  - comm: {pid: 102, comm: cc}
  - sample: {event: *new, time: 10.001300, cpu: 0, pid: 101, fields: {comm: cc, pid: 102}}
  - sample: {event: *runtime, time: 10.002150, cpu: 0, pid: 101, fields: {comm: make, runtime: 1680000}}
  - sample: {event: *switch, time: 10.002150, cpu: 0, pid: 101, fields: {prev_comm: make, prev_state: R, next_comm: cc, next_pid: 102}}
  - sample: {event: *runtime, time: 10.003440, cpu: 2, pid: 200, tid: 201, fields: {comm: flush, runtime: 2430000}}
  - sample: {event: *switch, time: 10.003440, cpu: 2, pid: 200, tid: 201, fields: {prev_comm: flush, prev_state: D, next_comm: swapper/2, next_pid: 0, prev_prio: 100}}
  - sample: {event: *migrate, time: 10.003700, cpu: 0, pid: 102, fields: {comm: make, pid: 101, orig_cpu: 0, dest_cpu: 2}}
  - sample: {event: *switch, time: 10.004060, cpu: 2, pid: 0, fields: {prev_comm: swapper/2, prev_state: R, next_comm: make, next_pid: 101}}
  - fork: {pid: 103, ppid: 101}
  - comm: {pid: 103, comm: cc}
  - sample: {event: *new, time: 10.004490, cpu: 2, pid: 101, fields: {comm: cc, pid: 103}}
  - sample: {event: *runtime, time: 10.005230, cpu: 2, pid: 101, fields: {comm: make, runtime: 1170000}}
  - sample: {event: *switch, time: 10.005230, cpu: 2, pid: 101, fields: {prev_comm: make, prev_state: S, next_comm: cc, next_pid: 103}}
  - sample: {event: *wakeup, time: 10.005900, cpu: 0, pid: 102, fields: {comm: flush, pid: 201}}
  - sample: {event: *runtime, time: 10.006320, cpu: 0, pid: 102, fields: {comm: cc, runtime: 4170000}}
  - sample: {event: *switch, time: 10.006320, cpu: 0, pid: 102, fields: {prev_comm: cc, prev_state: S, next_comm: swapper/0, next_pid: 0}}
  - sample: {event: *migrate, time: 10.006500, cpu: 0, pid: 0, fields: {comm: flush, pid: 201, orig_cpu: 2, dest_cpu: 0}}
  - sample: {event: *switch, time: 10.007080, cpu: 0, pid: 0, fields: {prev_comm: swapper/0, prev_state: R, next_comm: flush, next_pid: 201, next_prio: 100}}
  # This task is running already, so the wake-up starts no delay.
  - sample: {event: *wakeup, time: 10.007600, cpu: 0, pid: 200, tid: 201, fields: {comm: cc, pid: 103}}
  - sample: {event: *wakeup, time: 10.008000, cpu: 2, pid: 103, fields: {comm: make, pid: 101}}
  - sample: {event: *runtime, time: 10.008290, cpu: 2, pid: 103, fields: {comm: cc, runtime: 3060000}}
  - sample: {event: *switch, time: 10.008290, cpu: 2, pid: 103, fields: {prev_comm: cc, prev_state: R, next_comm: make, next_pid: 101}}
  - sample: {event: *wakeup, time: 10.008640, cpu: 0, pid: 200, tid: 201, fields: {comm: cc, pid: 102}}
  - sample: {event: *runtime, time: 10.009950, cpu: 2, pid: 101, fields: {comm: make, runtime: 1660000}}
  - sample: {event: *switch, time: 10.009950, cpu: 2, pid: 101, fields: {prev_comm: make, prev_state: D, next_comm: cc, next_pid: 103}}
  - sample: {event: *runtime, time: 10.010110, cpu: 0, pid: 200, tid: 201, fields: {comm: flush, runtime: 3030000}}
  - sample: {event: *switch, time: 10.010110, cpu: 0, pid: 200, tid: 201, fields: {prev_comm: flush, prev_state: S, next_comm: cc, next_pid: 102, prev_prio: 100}}
  - sample: {event: *runtime, time: 10.011480, cpu: 0, pid: 102, fields: {comm: cc, runtime: 1370000}}
  - sample: {event: *switch, time: 10.011480, cpu: 0, pid: 102, fields: {prev_comm: cc, prev_state: S, next_comm: swapper/0, next_pid: 0}}
  - sample: {event: *runtime, time: 10.012770, cpu: 2, pid: 103, fields: {comm: cc, runtime: 2820000}}
  - sample: {event: *switch, time: 10.012770, cpu: 2, pid: 103, fields: {prev_comm: cc, prev_state: S, next_comm: swapper/2, next_pid: 0}}
  - sample: {event: *migrate, time: 10.012900, cpu: 2, pid: 0, fields: {comm: flush, pid: 201, orig_cpu: 0, dest_cpu: 2}}
  - sample: {event: *wakeup, time: 10.013000, cpu: 2, pid: 0, fields: {comm: flush, pid: 201}}
  - sample: {event: *switch, time: 10.013060, cpu: 2, pid: 0, fields: {prev_comm: swapper/2, prev_state: R, next_comm: flush, next_pid: 201, next_prio: 100}}
  - sample: {event: *runtime, time: 10.013590, cpu: 2, pid: 200, tid: 201, fields: {comm: flush, runtime: 530000}}
  - sample: {event: *switch, time: 10.013590, cpu: 2, pid: 200, tid: 201, fields: {prev_comm: flush, prev_state: S, next_comm: swapper/2, next_pid: 0, prev_prio: 110}}
answers:
  # The mean delays are 4.720 / 4, 2.570 / 3 and 1.350 / 3.
  sched-latency:
    - cc:(2) run=11.420 switches=4 avg=1.180 max=1.660 from=10.008290 to=10.009950
    - make:101 run=4.510 switches=3 avg=0.857 max=1.910 from=10.002150 to=10.004060
    - flush:201 run=5.990 switches=3 avg=0.450 max=1.180 from=10.005900 to=10.007080
    - total run=21.920 switches=10
  sched-latency-pids:
    - flush:201 run=5.990 switches=3 avg=0.450 max=1.180 from=10.005900 to=10.007080
    - cc:103 run=5.880 switches=2 avg=1.200 max=1.660 from=10.008290 to=10.009950
    - cc:102 run=5.540 switches=2 avg=1.160 max=1.470 from=10.008640 to=10.010110
    - make:101 run=4.510 switches=3 avg=0.857 max=1.910 from=10.002150 to=10.004060
    - total run=21.920 switches=10
  sched-latency-by-max: ["make:101", "cc:103", "cc:102", "flush:201"]
  sched-latency-by-count: ["make:101", "flush:201", "cc:103", "cc:102"]
  timehist:
    - 10.000470 [0000] <idle> run=0.000
    - 10.001010 [0002] <idle> run=0.000
    - 10.002150 [0000] make[101] run=1.680 wait=0.000 delay=0.370
    - 10.003440 [0002] flush[201/200] run=2.430 wait=0.000 delay=0.110
    - 10.004060 [0002] <idle> run=0.620
    - 10.005230 [0002] make[101] run=1.170 wait=1.910 delay=1.910
    - 10.006320 [0000] cc[102] run=4.170 wait=0.000 delay=0.850
    - 10.007080 [0000] <idle> run=0.760
    - 10.008290 [0002] cc[103] run=3.060 wait=0.000 delay=0.740
    - 10.009950 [0002] make[101] run=1.660 wait=3.060 delay=0.290
    - 10.010110 [0000] flush[201/200] run=3.030 wait=3.640 delay=1.180
    - 10.011480 [0000] cc[102] run=1.370 wait=3.790 delay=1.470
    - 10.012770 [0002] cc[103] run=2.820 wait=1.660 delay=1.660
    - 10.013060 [0002] <idle> run=0.290
    - 10.013590 [0002] flush[201/200] run=0.530 wait=2.950 delay=0.060
  timehist-states:
    - <idle> I make[101] mark=i@0
    - <idle> I flush[201] mark=i@2
    - make[101] R cc[102] mark=s@0
    - flush[201/200] D swapper/2[0] mark=s@2
    - <idle> I make[101] mark=i@2
    - make[101] S cc[103] mark=s@2
    - cc[102] S swapper/0[0] mark=s@0
    - <idle> I flush[201] mark=i@0
    - cc[103] R make[101] mark=s@2
    - make[101] D cc[103] mark=s@2
    - flush[201/200] S cc[102] mark=s@0
    - cc[102] S swapper/0[0] mark=s@0
    - cc[103] S swapper/2[0] mark=s@2
    - <idle> I flush[201] mark=i@2
    - flush[201/200] S swapper/2[0] mark=s@2
  timehist-wakeups:
    - 10.000100 [0000] swapper awakened make[101]
    - 10.000900 [0002] swapper awakened flush[201/200]
    - 10.001300 [0000] make[101] awakened cc[102]
    - 10.003700 [0000] cc[102] migrated make[101] cpu 0 => 2
    - 10.004490 [0002] make[101] awakened cc[103]
    - 10.005900 [0000] cc[102] awakened flush[201/200]
    - 10.006500 [0000] swapper migrated flush[201/200] cpu 2 => 0
    - 10.007600 [0000] flush[201/200] awakened cc[103]
    - 10.008000 [0002] cc[103] awakened make[101]
    - 10.008640 [0000] flush[201/200] awakened cc[102]
    - 10.012900 [0002] swapper migrated flush[201/200] cpu 0 => 2
    - 10.013000 [0002] swapper awakened flush[201/200]
  # The error of the mean is sqrt(variance / n) / mean; for two runs, their difference over their sum.
  # The span is 13.590 - 0.470, and 0.760 and 0.910 are 5.79% and 6.94% of it.
  timehist-summary:
    - cc[102] parent=101 runs=2 run=5.540 min=1.370 avg=2.770 max=4.170 error=50.54 migrations=0
    - cc[103] parent=101 runs=2 run=5.880 min=2.820 avg=2.940 max=3.060 error=4.08 migrations=0
    - flush[201/200] parent=200 runs=3 run=5.990 min=0.530 avg=1.996 max=3.030 error=37.74 migrations=2
    - make[101] parent=100 runs=3 run=4.510 min=1.170 avg=1.503 max=1.680 error=11.09 migrations=1
    - idle cpu=0 0.760 5.79%
    - idle cpu=1 throughout
    - idle cpu=2 0.910 6.94%
    - tasks=4 switches=15 run=21.920 span=13.120
  # A wait counts under the state in which the task last left a CPU.
  timehist-waits:
    - cc[102] run=5.540 sleep=3.790 iowait=0.000 preempt=0.000 delay=2.320
    - cc[103] run=5.880 sleep=0.000 iowait=0.000 preempt=1.660 delay=2.400
    - flush[201/200] run=5.990 sleep=2.950 iowait=3.640 preempt=0.000 delay=1.350
    - make[101] run=4.510 sleep=3.060 iowait=0.000 preempt=1.910 delay=2.570
  timehist-idle:
    - cc[102] times=1 idle=0.760
    - cc[103] times=1 idle=0.290
    - flush[201/200] times=1 idle=0.620
  # Runs are cut to the window from 3 to 9.
  timehist-window:
    - 10.003440 flush[201/200] run=0.440
    - 10.004060 <idle> run=0.620
    - 10.005230 make[101] run=1.170
    - 10.006320 cc[102] run=3.320
    - 10.007080 <idle> run=0.760
    - 10.008290 cc[103] run=3.060
    - 10.009000 make[101] run=0.710
    - 10.009000 flush[201/200] run=1.920
  timehist-cpu:
    - cc[102] runs=2 run=5.540
    - flush[201/200] runs=1 run=3.030
    - make[101] runs=1 run=1.680
    - idle cpu=0 0.760
  timehist-pid:
    - 10.003440 flush[201/200] run=2.430
    - 10.010110 flush[201/200] run=3.030
    - 10.013590 flush[201/200] run=0.530
  timehist-tid:
    - 10.002150 make[101] run=1.680
    - 10.005230 make[101] run=1.170
    - 10.008290 cc[103] run=3.060
    - 10.009950 make[101] run=1.660
    - 10.012770 cc[103] run=2.820
  timehist-prio:
    - 10.003440 flush[201/200] 100
    - 10.010110 flush[201/200] 100
    - 10.013590 flush[201/200] 100->110
  # 3.700 - 2.150 and 6.500 - 5.900. The third migration comes before its wake-up.
  timehist-pre-migration:
    - 10.005230 make[101] 1.550
    - 10.010110 flush[201/200] 0.600
  sched-map:
    - 10.000470 *A0 | A0 => make:101 (CPU 0)
    - 10.001010 A0 *B0 | B0 => flush:201 (CPU 2)
    - 10.002150 *C0 B0 | C0 => cc:102
    - 10.003440 C0 *. | . => swapper:0
    - 10.004060 C0 *A0
    - 10.005230 C0 *D0 | D0 => cc:103
    - 10.006320 *. D0
    - 10.007080 *B0 D0
    - 10.008290 B0 *A0
    - 10.009950 B0 *D0
    - 10.010110 *C0 D0
    - 10.011480 *. D0
    - 10.012770 . *.
    - 10.013060 . *B0
    - 10.013590 . *.
  sched-map-columns:
    - 10.000470 *A0 | A0 => make:101
    - 10.001010 A0 _ *B0 | B0 => flush:201
    - 10.002150 *C0 _ B0 | C0 => cc:102
  sched-map-cpus: [10.001010, 10.003440, 10.004060, 10.005230, 10.008290, 10.009950, 10.012770, 10.013060, 10.013590]
  sched-map-task:
    - 10.000470 *A0 | A0 => make:101 (CPU 0)
    - 10.002150 *- -
    - 10.004060 - *A0
    - 10.005230 - *-
    - 10.008290 - *A0
    - 10.009950 - *-
  sched-map-fuzzy:
    - 10.001010 - *A0 | A0 => flush:201 (CPU 2)
    - 10.003440 - *-
    - 10.007080 *A0 -
    - 10.010110 *- -
    - 10.013060 . *A0
    - 10.013590 . *-
