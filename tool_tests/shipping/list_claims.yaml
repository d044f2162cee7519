version: 1
tool: list_claims
cases:
- name: lists the claims
  origin: blueprint
  steps:
  - {insert: claims, save: claim}
  - {call: list_claims, has: [{id: '${claim.id}'}], changes: []}
- name: filters by shipment_id
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - {insert: shipments, save: shipment2}
  - {insert: claims, values: {shipment_id: '${shipment2.id}'}, save: claim}
  - {insert: claims, values: {shipment_id: '${shipment.id}'}, save: claim2}
  - call: list_claims
    args: {shipment_id: '${shipment.id}'}
    has: [{id: '${claim2.id}'}]
    lacks: [{id: '${claim.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: claims, values: {status: paid}, save: claim}
  - {insert: claims, values: {status: open}, save: claim2}
  - call: list_claims
    args: {status: open}
    has: [{id: '${claim2.id}'}]
    lacks: [{id: '${claim.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: claims, save: claim}
  - {insert: claims, save: claim2}
  - call: list_claims
    args: {limit: 1}
    result: {claims: [{id: '${claim2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: claims, save: claim}
  - {insert: claims, save: claim2}
  - call: list_claims
    args: {limit: 1}
    save: start
    has: [{id: '${claim2.id}'}]
  - call: list_claims
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${claim.id}'}]
    lacks: [{id: '${claim2.id}'}]
- name: refuses an unknown shipment_id
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - {insert: shipments, save: shipment2}
  - {insert: claims, values: {shipment_id: '${shipment.id}'}, save: claim}
  - {call: list_claims, args: {shipment_id: SHP-7006003}, refused: true}
  - call: list_claims
    args: {shipment_id: '${shipment.id}'}
    has: [{id: '${claim.id}'}]
