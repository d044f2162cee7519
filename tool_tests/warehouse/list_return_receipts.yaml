version: 1
tool: list_return_receipts
cases:
- name: lists the return receipts
  origin: blueprint
  steps:
  - {insert: return_receipts, save: return_receipt}
  - {call: list_return_receipts, has: [{id: '${return_receipt.id}'}], changes: []}
- name: filters by return_id
  origin: blueprint
  steps:
  - insert: return_receipts
    values: {return_id: early-summit-597}
    save: return_receipt
  - insert: return_receipts
    values: {return_id: lunar-meadow-141}
    save: return_receipt2
  - call: list_return_receipts
    args: {return_id: lunar-meadow-141}
    has: [{id: '${return_receipt2.id}'}]
    lacks: [{id: '${return_receipt.id}'}]
- name: filters by condition
  origin: blueprint
  steps:
  - insert: return_receipts
    values: {condition: damaged}
    save: return_receipt
  - insert: return_receipts
    values: {condition: resellable}
    save: return_receipt2
  - call: list_return_receipts
    args: {condition: resellable}
    has: [{id: '${return_receipt2.id}'}]
    lacks: [{id: '${return_receipt.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: return_receipts, save: return_receipt}
  - {insert: return_receipts, save: return_receipt2}
  - call: list_return_receipts
    args: {limit: 1}
    result: {return_receipts: [{id: '${return_receipt2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: return_receipts, save: return_receipt}
  - {insert: return_receipts, save: return_receipt2}
  - call: list_return_receipts
    args: {limit: 1}
    save: start
    has: [{id: '${return_receipt2.id}'}]
  - call: list_return_receipts
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${return_receipt.id}'}]
    lacks: [{id: '${return_receipt2.id}'}]
