title: An event in EVENT_DESC counts more ids than it has
written_by: nobody
finding: feature-event-desc-events-overflow
overrides: {"features.event_desc.events[0].ids.nr": 0x20000001}
