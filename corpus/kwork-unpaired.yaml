title: Lost events leave three entries and two exits unpaired
abi: sample-id
records:
  - comm: worker
  - sample: {event: "irq:irq_handler_exit", fields: {irq: 9}, repeat: 2}
  - lost: 7
  - sample: {event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}, repeat: 4}
  - sample: {event: "irq:irq_handler_exit", fields: {irq: 24}}
  - lost: 4
answers:
  kwork-unpaired: [lost=11 chunks=2, skipped=5 raise=0 entry=3 exit=2]
