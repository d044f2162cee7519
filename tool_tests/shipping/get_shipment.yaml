version: 1
tool: get_shipment
cases:
- name: gives the shipment
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - insert: tracking_events
    values: {shipment_id: '${shipment.id}'}
    save: tracking_event
  - {insert: claims, values: {shipment_id: '${shipment.id}'}, save: claim}
  - call: get_shipment
    args: {shipment_id: '${shipment.id}'}
    result: {id: '${shipment.id}'}
    has:
    - {tracking_events: [{id: '${tracking_event.id}'}]}
    - {claims: [{id: '${claim.id}'}]}
    changes: []
- name: refuses keys that fit no shipment
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - insert: tracking_events
    values: {shipment_id: '${shipment.id}'}
    save: tracking_event
  - {insert: claims, values: {shipment_id: '${shipment.id}'}, save: claim}
  - {call: get_shipment, args: {shipment_id: SHP-7006003}, refused: true}
  - call: get_shipment
    args: {shipment_id: '${shipment.id}'}
    result: {id: '${shipment.id}'}
    has:
    - {tracking_events: [{id: '${tracking_event.id}'}]}
    - {claims: [{id: '${claim.id}'}]}
    changes: []
