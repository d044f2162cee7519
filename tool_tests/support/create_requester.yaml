version: 1
tool: create_requester
cases:
- name: keeps one requester for an address, whatever its case
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - call: create_requester
    args: {organization_id: '${organization.id}', name: Ada Quill, email: Ada}
    refused: not an email address
  - call: create_requester
    args: {organization_id: '${organization.id}', name: Ada Quill, email: Ada@Acme.example.com}
    result: {email: ada@acme.example.com, status: active}
  - call: create_requester
    args: {organization_id: '${organization.id}', name: Ada Again, email: ADA@acme.example.com}
    refused: true
- name: stores the contact
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: create_requester
    args: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: requesters, values: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}}
- name: refuses a duplicate
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: create_requester
    args: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: requesters, values: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}}
  - call: create_requester
    args: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    refused: true
- name: refuses an unknown organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: create_requester
    args: {organization_id: org_7000001, name: lunar-harbor-588, email: lunar.meadow15@example.com}
    refused: true
  - call: create_requester
    args: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    result: {}
    changes:
    - {op: insert, table: requesters, values: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}}
- name: is seen by search_requesters
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: create_requester
    args: {organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
    save: made
  - call: search_requesters
    has:
    - {id: '${made.id}', organization_id: '${company.id}', name: lunar-harbor-588, email: lunar.meadow15@example.com}
