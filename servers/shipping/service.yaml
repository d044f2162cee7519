version: 1
tables:
  services:
    noun: carrier service
    key: code
    title: name
    rows: 0
    columns:
      code: {generate: 'service-{n}'}
      name: {required: true}
      carrier: {required: true}
      speed: {values: [standard, express], required: true}
      transit_days: {type: integer, default: 4}
      base_cents: {type: integer, default: 0}
      per_kg_cents: {type: integer, default: 0}
      max_grams: {type: integer, default: 30000}
      cover_cents: {type: integer, default: 10000}
  shipments:
    noun: shipment
    lookup: [tracking_number]
    columns:
      id: {generate: 'SHP-{n+6000}'}
      tracking_number: {generate: 'TRK{digits:10}'}
      direction: {default: outbound, values: [outbound, return]}
      reference: {required: true}
      service_code: {refers: services, shows: service, required: true}
      status:
        default: label_created
        values: [label_created, in_transit, delayed, delivered, lost, voided]
      customer_name: {required: true}
      street: {required: true}
      city: {required: true}
      region: {required: true}
      postal_code: {required: true}
      weight_grams: {type: integer, shape: {minimum: 250, maximum: 4000}, required: true}
      cost_cents: {type: integer, required: true}
      expected_on: {format: date}
      created_at: {stamp: created}
      dispatched_at: {format: date-time}
      delivered_at: {format: date-time}
  tracking_events:
    noun: tracking event
    parent: shipment_id
    columns:
      id: {generate: 'evt_{n}'}
      shipment_id: {refers: shipments, required: true}
      status: {values: [in_transit, delayed, delivered, lost], required: true}
      location: {}
      note: {}
      created_at: {stamp: created}
  claims:
    noun: claim
    parent: shipment_id
    columns:
      id: {generate: 'CLM-{n+100}'}
      shipment_id: {refers: shipments, required: true}
      reason: {values: [lost, damaged], required: true}
      amount_cents: {type: integer, required: true}
      status: {default: open, values: [open, paid, denied]}
      note: {}
      created_at: {stamp: created}
tools:
  list_services: {function: list_services}
  quote_rates: {function: quote_rates, not_modelled: tools.py prices a parcel on each service}
  create_shipment:
    function: create_shipment
    not_modelled: tools.py prices the label, and allows one live parcel for a reference
  get_shipment: {function: get_shipment}
  list_shipments: {function: list_shipments}
  void_shipment: {function: void_shipment, not_modelled: tools.py allows it only before dispatch}
  dispatch_shipment:
    function: dispatch_shipment
    not_modelled: tools.py starts the tracking history, and dates the delivery
  record_tracking_event:
    function: record_tracking_event
    not_modelled: tools.py moves the shipment to the event's state
  file_claim:
    function: file_claim
    not_modelled: tools.py checks the parcel's state and the service's cover
  list_claims: {function: list_claims}
  resolve_claim: {function: resolve_claim, not_modelled: tools.py closes a claim once}
