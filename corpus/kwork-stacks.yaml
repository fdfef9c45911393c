title: The stacks of two interrupts, one inside a softirq
abi: sample-id
kernel: [do_idle, irq_exit, __do_softirq, net_rx, handle_irq]
records:
  - comm: worker
  - sample: {event: "irq:irq_handler_entry", fields: {irq: 24, name: eth0}, stack: [do_idle, handle_irq]}
  - sample: {event: "irq:irq_handler_exit", fields: {irq: 24}, stack: [do_idle, handle_irq]}
  - sample: {event: "irq:softirq_entry", fields: {vec: NET_RX}, stack: [do_idle, irq_exit, __do_softirq]}
  - sample: {event: "irq:irq_handler_entry", fields: {irq: 9, name: acpi}, stack: [do_idle, irq_exit, __do_softirq, net_rx, handle_irq]}
  - sample: {event: "irq:irq_handler_exit", fields: {irq: 9}, stack: [do_idle, irq_exit, __do_softirq, net_rx, handle_irq]}
  - sample: {event: "irq:softirq_exit", fields: {vec: NET_RX}, stack: [do_idle, irq_exit, __do_softirq]}
answers:
  # perf means to leave __do_softirq out.
  kwork-irq-stacks:
    - eth0:24 handle_irq <- do_idle
    - acpi:9 handle_irq <- net_rx <- irq_exit <- do_idle
  kwork-stacks:
    - eth0:24 handle_irq <- do_idle
    - acpi:9 handle_irq <- net_rx <- irq_exit <- do_idle
    - (s)NET_RX:3 irq_exit <- do_idle
