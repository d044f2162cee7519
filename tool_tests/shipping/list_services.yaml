version: 1
tool: list_services
cases:
- name: lists the services
  origin: blueprint
  steps:
  - {insert: services, save: carrier_service}
  - {call: list_services, has: [{code: '${carrier_service.code}'}], changes: []}
- name: filters by speed
  origin: blueprint
  steps:
  - {insert: services, values: {speed: express}, save: carrier_service}
  - {insert: services, values: {speed: standard}, save: carrier_service2}
  - call: list_services
    args: {speed: standard}
    has: [{code: '${carrier_service2.code}'}]
    lacks: [{code: '${carrier_service.code}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: services, save: carrier_service}
  - {insert: services, save: carrier_service2}
  - call: list_services
    args: {limit: 1}
    result: {services: [{code: '${carrier_service2.code}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: services, save: carrier_service}
  - {insert: services, save: carrier_service2}
  - call: list_services
    args: {limit: 1}
    save: start
    has: [{code: '${carrier_service2.code}'}]
  - call: list_services
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{code: '${carrier_service.code}'}]
    lacks: [{code: '${carrier_service2.code}'}]
