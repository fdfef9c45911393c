title: A pipe names its events in EVENT_TYPE records
abi: sample-id
pipe: true
not_for_others: only old readers take names from these records
sections: [attrs, event_types, data]
event_types: [{config: 0, name: old-name}]
features: {event_desc: null}
records: [sample]
