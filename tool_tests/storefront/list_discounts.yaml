version: 1
tool: list_discounts
cases:
- name: lists the discounts
  origin: blueprint
  steps:
  - {insert: discounts, save: discount_code}
  - {call: list_discounts, has: [{code: '${discount_code.code}'}], changes: []}
- name: filters by active
  origin: blueprint
  steps:
  - {insert: discounts, values: {active: false}, save: discount_code}
  - {insert: discounts, values: {active: true}, save: discount_code2}
  - call: list_discounts
    args: {active: true}
    has: [{code: '${discount_code2.code}'}]
    lacks: [{code: '${discount_code.code}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: discounts, save: discount_code}
  - {insert: discounts, save: discount_code2}
  - call: list_discounts
    args: {limit: 1}
    result: {discounts: [{code: '${discount_code2.code}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: discounts, save: discount_code}
  - {insert: discounts, save: discount_code2}
  - call: list_discounts
    args: {limit: 1}
    save: start
    has: [{code: '${discount_code2.code}'}]
  - call: list_discounts
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{code: '${discount_code.code}'}]
    lacks: [{code: '${discount_code2.code}'}]
