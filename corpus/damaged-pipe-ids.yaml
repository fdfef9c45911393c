title: An ATTR record that ends inside an id
written_by: nobody
pipe: true
finding: ids-size-unaligned
records:
  - attr: {attr: {sample_type: [identifier], flags: [sample_id_all]}, ids: [7], tail: "08000000"}
events: [{sample_type: [identifier]}]
