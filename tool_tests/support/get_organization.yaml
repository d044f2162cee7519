version: 1
tool: get_organization
cases:
- name: gives the company
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - insert: entitlements
    values: {organization_id: '${company.id}'}
    save: entitlement
  - insert: requesters
    values: {organization_id: '${company.id}'}
    save: contact
  - call: get_organization
    args: {organization_id: '${company.id}'}
    result: {id: '${company.id}'}
    has:
    - {entitlements: [{id: '${entitlement.id}'}]}
    - {requesters: [{id: '${contact.id}'}]}
    changes: []
- name: refuses keys that fit no company
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - insert: entitlements
    values: {organization_id: '${company.id}'}
    save: entitlement
  - insert: requesters
    values: {organization_id: '${company.id}'}
    save: contact
  - {call: get_organization, args: {organization_id: org_7000003}, refused: true}
  - call: get_organization
    args: {organization_id: '${company.id}'}
    result: {id: '${company.id}'}
    has:
    - {entitlements: [{id: '${entitlement.id}'}]}
    - {requesters: [{id: '${contact.id}'}]}
    changes: []
