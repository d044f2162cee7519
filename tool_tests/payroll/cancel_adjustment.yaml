version: 1
tool: cancel_adjustment
cases:
- name: cancels a pending adjustment, once
  origin: independent
  steps:
  - {insert: adjustments, save: adjustment}
  - call: cancel_adjustment
    args: {adjustment_id: '${adjustment.id}'}
    changes: [{op: update, table: adjustments, values: {status: cancelled}}]
  - call: cancel_adjustment
    args: {adjustment_id: '${adjustment.id}'}
    refused: already cancelled
- name: refuses one that is in a run
  origin: independent
  steps:
  - {insert: adjustments, values: {status: in_pay_run}, save: adjustment}
  - call: cancel_adjustment
    args: {adjustment_id: '${adjustment.id}'}
    refused: discard_pay_run
