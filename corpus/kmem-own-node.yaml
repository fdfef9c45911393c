title: An allocation on the node that the recording gives its CPU
abi: sample-id
features: {numa_topology: [{node: 77, cpus: 0-7}]}
records:
  - comm: worker
  - sample: {cpu: 0, event: "kmem:kmalloc", fields: {ptr: 0xc3000100, bytes_req: 20, bytes_alloc: 32, node: 77}}
answers:
  kmem-nodes: [cross=0/1]
