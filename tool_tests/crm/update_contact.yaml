version: 1
tool: update_contact
cases:
- name: changes the contact
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - call: update_contact
    args:
      contact_id: ${contact.id}
      name: golden-willow-323
      job_title: lunar-harbor-588
      phone: '+12025550115'
      status: departed
    result: {id: '${contact.id}'}
    changes:
    - op: update
      table: contacts
      values:
        id: ${contact.id}
        name: golden-willow-323
        job_title: lunar-harbor-588
        phone: '+12025550115'
        status: departed
      only: [name, job_title, phone, status]
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - insert: contacts
    values: {name: lunar-meadow-141, job_title: early-summit-597, phone: '+12025550171'}
    save: contact
  - call: update_contact
    args: {contact_id: '${contact.id}', status: departed}
    result: {id: '${contact.id}'}
    changes:
    - op: update
      table: contacts
      values: {id: '${contact.id}', status: departed}
      only: [status]
- name: refuses keys that fit no contact
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - {call: update_contact, args: {contact_id: cont_7000001}, refused: true}
  - call: update_contact
    args: {contact_id: '${contact.id}'}
    result: {id: '${contact.id}'}
- name: is seen by search_contacts
  origin: blueprint
  steps:
  - {insert: contacts, save: contact}
  - call: update_contact
    args: {contact_id: '${contact.id}', name: lunar-meadow-141}
  - {call: search_contacts, has: [{id: '${contact.id}', name: lunar-meadow-141}]}
