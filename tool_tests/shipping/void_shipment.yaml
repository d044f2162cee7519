version: 1
tool: void_shipment
cases:
- name: voids an unused label, by its tracking number
  origin: independent
  steps:
  - insert: shipments
    values: {status: label_created, service_code: post-parcel}
    save: parcel
  - call: void_shipment
    args: {shipment_id: '${parcel.tracking_number}'}
    changes: [{op: update, table: shipments, values: {status: voided}}]
- name: refuses a parcel that has left
  origin: independent
  steps:
  - insert: shipments
    values: {status: in_transit, service_code: post-parcel}
    save: parcel
  - call: void_shipment
    args: {shipment_id: '${parcel.id}'}
    refused: only an unused label
