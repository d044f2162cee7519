version: 1
tool: register_device
cases:
- name: stocks a device of its model's kind
  origin: independent
  steps:
  - call: register_device
    args: {model_code: pocket-8, serial_number: SN1}
    changes:
    - op: insert
      table: assets
      values: {kind: phone, status: in_stock, encrypted: false, serial_number: SN1}
- name: refuses a serial number that is registered
  origin: independent
  steps:
  - {call: register_device, args: {model_code: pocket-8, serial_number: SN1}}
  - call: register_device
    args: {model_code: pocket-8, serial_number: SN1}
    refused: serial_number
