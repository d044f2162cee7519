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
  list_models: {function: list_models}
  register_device:
    function: register_device
    not_modelled: tools.py takes the device's kind from its model
  list_devices: {function: list_devices}
  get_device: {function: get_device}
  assign_device:
    function: assign_device
    not_modelled: tools.py allows an employee one device of each kind
  request_return:
    function: request_return
    not_modelled: tools.py sets the day on which the device is due
  check_in_device:
    function: check_in_device
    not_modelled: tools.py ends the assignment, and wipes the device
  encrypt_device:
    function: encrypt_device
    not_modelled: tools.py checks that the device can be reached
  set_device_lock:
    function: set_device_lock
    not_modelled: tools.py checks that the device can be locked
  report_lost:
    function: report_lost
    not_modelled: tools.py ends the assignment, and locks the device
  list_assignments: {function: list_assignments}
  open_repair: {function: open_repair, not_modelled: tools.py takes a device out of stock}
  close_repair: {function: close_repair, not_modelled: tools.py restocks or retires the device}
  list_repairs: {function: list_repairs}
  retire_device:
    function: retire_device
    not_modelled: tools.py checks that no one holds the device
