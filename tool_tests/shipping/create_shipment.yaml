version: 1
tool: create_shipment
cases:
- name: prices an order's label
  origin: independent
  steps:
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    changes:
    - op: insert
      table: shipments
      values:
        status: label_created
        direction: outbound
        cost_cents: 670
        customer_name: Ada Park
        street: 4 Mill Road
        city: Boise
        region: ID
        postal_code: '83702'
- name: brings a return back
  origin: independent
  steps:
  - call: create_shipment
    args:
      reference: RMA-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    result: {direction: return}
- name: allows one live parcel for an order
  origin: independent
  steps:
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    save: first
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    refused: void_shipment
  - {call: void_shipment, args: {shipment_id: '${first.id}'}}
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    result: {status: label_created}
- name: replaces a lost parcel
  origin: independent
  steps:
  - {insert: shipments, values: {reference: ORD-1, status: lost}}
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 2000
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    result: {status: label_created}
- name: refuses a parcel that is too heavy
  origin: independent
  steps:
  - call: create_shipment
    args:
      reference: ORD-1
      service_code: post-parcel
      weight_grams: 5001
      customer_name: Ada Park
      street: 4 Mill Road
      city: Boise
      region: ID
      postal_code: '83702'
    refused: up to 5000 g
