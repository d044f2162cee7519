version: 1
tool: file_claim
cases:
- name: claims for a lost parcel, once
  origin: independent
  steps:
  - insert: shipments
    values: {status: lost, service_code: post-parcel}
    save: parcel
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: lost, amount_cents: 5000}
    changes: [{op: insert, table: claims, values: {status: open, amount_cents: 5000}}]
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: lost, amount_cents: 5000}
    refused: already has the claim
- name: needs a reason that fits the parcel
  origin: independent
  steps:
  - insert: shipments
    values: {status: delivered, service_code: post-parcel}
    save: parcel
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: lost, amount_cents: 5000}
    refused: needs a lost parcel
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: damaged, amount_cents: 5000}
    result: {reason: damaged}
- name: stops at the service's cover
  origin: independent
  steps:
  - insert: shipments
    values: {status: lost, service_code: post-parcel}
    save: parcel
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: lost, amount_cents: 10001}
    refused: up to 10000 cents
  - call: file_claim
    args: {shipment_id: '${parcel.id}', reason: lost, amount_cents: 10000}
    result: {amount_cents: 10000}
