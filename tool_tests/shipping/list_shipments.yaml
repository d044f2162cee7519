version: 1
tool: list_shipments
cases:
- name: lists the shipments
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - {call: list_shipments, has: [{id: '${shipment.id}'}], changes: []}
- name: searches by query
  origin: blueprint
  steps:
  - {insert: shipments, values: {reference: axolotl}, save: shipment}
  - {insert: shipments, values: {reference: narwhal}, save: shipment2}
  - call: list_shipments
    args: {query: narwhal}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: filters by reference
  origin: blueprint
  steps:
  - {insert: shipments, values: {reference: early-summit-597}, save: shipment}
  - {insert: shipments, values: {reference: lunar-meadow-141}, save: shipment2}
  - call: list_shipments
    args: {reference: lunar-meadow-141}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: shipments, values: {status: in_transit}, save: shipment}
  - {insert: shipments, values: {status: label_created}, save: shipment2}
  - call: list_shipments
    args: {status: label_created}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: filters by direction
  origin: blueprint
  steps:
  - {insert: shipments, values: {direction: return}, save: shipment}
  - {insert: shipments, values: {direction: outbound}, save: shipment2}
  - call: list_shipments
    args: {direction: outbound}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: filters by service_code
  origin: blueprint
  steps:
  - {insert: services, save: carrier_service}
  - {insert: services, save: carrier_service2}
  - insert: shipments
    values: {service_code: '${carrier_service2.code}'}
    save: shipment
  - insert: shipments
    values: {service_code: '${carrier_service.code}'}
    save: shipment2
  - call: list_shipments
    args: {service_code: '${carrier_service.code}'}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: filters by expected_before
  origin: blueprint
  steps:
  - {insert: shipments, values: {expected_on: '2043-03-15'}, save: shipment}
  - {insert: shipments, values: {expected_on: '2042-03-15'}, save: shipment2}
  - call: list_shipments
    args: {expected_before: '2043-03-15'}
    has: [{id: '${shipment2.id}'}]
    lacks: [{id: '${shipment.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - {insert: shipments, save: shipment2}
  - call: list_shipments
    args: {limit: 1}
    result: {shipments: [{id: '${shipment2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: shipments, save: shipment}
  - {insert: shipments, save: shipment2}
  - call: list_shipments
    args: {limit: 1}
    save: start
    has: [{id: '${shipment2.id}'}]
  - call: list_shipments
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${shipment.id}'}]
    lacks: [{id: '${shipment2.id}'}]
- name: refuses an unknown service_code
  origin: blueprint
  steps:
  - {insert: services, save: carrier_service}
  - {insert: services, save: carrier_service2}
  - insert: shipments
    values: {service_code: '${carrier_service.code}'}
    save: shipment
  - {call: list_shipments, args: {service_code: service-7000003}, refused: true}
  - call: list_shipments
    args: {service_code: '${carrier_service.code}'}
    has: [{id: '${shipment.id}'}]
