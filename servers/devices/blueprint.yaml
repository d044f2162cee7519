version: 1
tables:
  models:
    noun: device model
    key: code
    title: name
    rows: 0
    columns:
      code: {generate: 'model-{n}'}
      name: {required: true}
      kind: {values: [laptop, phone, monitor], required: true}
      cost_cents: {type: integer, default: 0}
  assets:
    noun: device
    key: asset_tag
    lookup: [serial_number]
    unique: [[serial_number]]
    columns:
      asset_tag: {generate: 'IT-{n+5000}'}
      serial_number: {generate: 'SN{upper:8}'}
      model_code: {refers: models, shows: model, required: true}
      kind: {default: laptop, values: [laptop, phone, monitor]}
      status:
        default: in_stock
        values: [in_stock, assigned, awaiting_return, in_repair, lost, retired]
      employee_id: {}
      encrypted: {type: boolean, default: false}
      locked: {type: boolean, default: false}
      return_due_on: {format: date}
      created_at: {stamp: created}
  assignments:
    noun: device assignment
    parent: asset_tag
    columns:
      id: {generate: 'ASG-{n:4}'}
      asset_tag: {refers: assets, required: true}
      employee_id: {required: true}
      outcome: {values: [returned, lost]}
      created_at: {stamp: created}
      ended_at: {format: date-time}
  repairs:
    noun: repair
    parent: asset_tag
    rows: 6
    columns:
      id: {generate: 'REP-{n+100}'}
      asset_tag: {refers: assets, required: true}
      problem:
        values: [Cracked screen, Battery does not hold a charge, Does not power on]
        required: true
      status: {default: open, values: [open, fixed, beyond_repair]}
      cost_cents: {type: integer}
      created_at: {stamp: created}
      closed_at: {format: date-time}
tools:
  list_models:
    op: list
    table: models
    params: {kind: filter kind, limit: limit, cursor: cursor}
  register_device: {op: none, reason: tools.py takes the device's kind from its model}
  list_devices:
    op: list
    table: assets
    params:
      employee_id: filter employee_id
      status: filter status
      kind: filter kind
      model_code: filter model_code
      encrypted: filter encrypted
      due_before: filter return_due_on lt
      limit: limit
      cursor: cursor
  get_device:
    op: get
    table: assets
    embed: [assignments, repairs]
    params: {asset_tag: key asset_tag}
  assign_device: {op: none, reason: tools.py allows an employee one device of each kind}
  request_return: {op: none, reason: tools.py sets the day on which the device is due}
  check_in_device: {op: none, reason: 'tools.py ends the assignment, and wipes the device'}
  encrypt_device: {op: none, reason: tools.py checks that the device can be reached}
  set_device_lock: {op: none, reason: tools.py checks that the device can be locked}
  report_lost: {op: none, reason: 'tools.py ends the assignment, and locks the device'}
  list_assignments:
    op: list
    table: assignments
    params:
      employee_id: filter employee_id
      asset_tag: filter asset_tag
      outcome: filter outcome
      limit: limit
      cursor: cursor
  open_repair: {op: none, reason: tools.py takes a device out of stock}
  close_repair: {op: none, reason: tools.py restocks or retires the device}
  list_repairs:
    op: list
    table: repairs
    params:
      asset_tag: filter asset_tag
      status: filter status
      limit: limit
      cursor: cursor
  retire_device: {op: none, reason: tools.py checks that no one holds the device}
