title: EVENT_TYPE in a pipe does not rename a hardware event
abi: sample-id
pipe: true
not_for_others: current readers do not know the record
sections: [attrs, features, event_types, data]
event_types: [{config: 0, name: old-name}]
features: {event_desc: null}
records: [sample]
