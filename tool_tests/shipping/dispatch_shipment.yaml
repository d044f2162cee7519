version: 1
tool: dispatch_shipment
cases:
- name: starts tracking and dates the delivery, once
  origin: independent
  steps:
  - insert: shipments
    values: {status: label_created, service_code: post-parcel}
    save: parcel
  - call: dispatch_shipment
    args: {shipment_id: '${parcel.id}'}
    changes:
    - op: update
      table: shipments
      values: {status: in_transit, expected_on: '2026-01-20'}
    - {op: insert, table: tracking_events, values: {status: in_transit}}
  - call: dispatch_shipment
    args: {shipment_id: '${parcel.id}'}
    refused: already dispatched
- name: refuses a voided label
  origin: independent
  steps:
  - insert: shipments
    values: {status: voided, service_code: post-parcel}
    save: parcel
  - call: dispatch_shipment
    args: {shipment_id: '${parcel.id}'}
    refused: create_shipment
