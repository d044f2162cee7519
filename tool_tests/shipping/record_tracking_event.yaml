version: 1
tool: record_tracking_event
cases:
- name: follows a parcel to its door, and no further
  origin: independent
  steps:
  - insert: shipments
    values: {status: in_transit, service_code: post-parcel}
    save: parcel
  - call: record_tracking_event
    args: {shipment_id: '${parcel.id}', status: delayed, location: 'Boise, ID'}
    result: {status: delayed, delivered_at: null}
  - call: record_tracking_event
    args: {shipment_id: '${parcel.id}', status: delivered, location: 'Boise, ID'}
    changes:
    - {op: update, table: shipments, values: {status: delivered}}
    - op: insert
      table: tracking_events
      values: {status: delivered, location: 'Boise, ID'}
  - call: record_tracking_event
    args: {shipment_id: '${parcel.id}', status: lost, location: 'Boise, ID'}
    refused: final
- name: refuses a parcel that has not left
  origin: independent
  steps:
  - insert: shipments
    values: {status: label_created, service_code: post-parcel}
    save: parcel
  - call: record_tracking_event
    args: {shipment_id: '${parcel.id}', status: delivered, location: 'Boise, ID'}
    refused: dispatch_shipment
