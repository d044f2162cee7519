version: 1
tool: create_organization
cases:
- name: stores the company
  origin: blueprint
  steps:
  - call: create_organization
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    result: {}
    changes:
    - op: insert
      table: organizations
      values: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
- name: refuses a duplicate
  origin: blueprint
  steps:
  - call: create_organization
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    result: {}
    changes:
    - op: insert
      table: organizations
      values: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
  - call: create_organization
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    refused: true
- name: is seen by get_organization
  origin: blueprint
  steps:
  - call: create_organization
    args: {name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
    save: made
  - call: get_organization
    args: {organization_id: '${made.id}'}
    has:
    - {id: '${made.id}', name: lunar-harbor-588, domain: lunar-meadow-15.example.com}
