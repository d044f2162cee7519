version: 1
tool: mark_order_shipped
cases:
- name: records the tracking number
  origin: independent
  steps:
  - {insert: orders, values: {status: placed}, save: order}
  - call: mark_order_shipped
    args: {order_id: '${order.id}', tracking_number: TRK1}
    changes:
    - op: update
      table: orders
      values: {status: shipped, tracking_number: TRK1}
- name: keeps the first date for a replacement parcel
  origin: independent
  steps:
  - insert: orders
    values: {status: shipped, shipped_at: '2025-01-02T10:00:00Z'}
    save: order
  - call: mark_order_shipped
    args: {order_id: '${order.id}', tracking_number: TRK2}
    result: {tracking_number: TRK2, shipped_at: '2025-01-02T10:00:00Z'}
- name: refuses a cancelled order
  origin: independent
  steps:
  - {insert: orders, values: {status: cancelled}, save: order}
  - call: mark_order_shipped
    args: {order_id: '${order.id}', tracking_number: TRK1}
    refused: is cancelled
