title: NAMESPACES and CGROUP
abi: sample-id
records:
  - namespaces: [{dev: 4, ino: 0xf0000001}, {dev: 4, ino: 0xf0000002}, {dev: 4, ino: 0xf0000003},
                 {dev: 4, ino: 0xf0000004}, {dev: 4, ino: 0xf0000005}]
  - cgroup: {cgroup: 77, path: /demo.slice}
