version: 1
tool: grant_entitlement
cases:
- name: gives a subscription one active entitlement at a time
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: basic}
    save: entitlement
  - call: grant_entitlement
    args: {organization_id: '${organization.id}', subscription_id: sub_7, tier: premium}
    refused: already has the entitlement
  - {call: end_entitlement, args: {entitlement_id: '${entitlement.id}'}}
  - call: grant_entitlement
    args: {organization_id: '${organization.id}', subscription_id: sub_7, tier: premium}
    result: {tier: premium, status: active}
- name: stores the entitlement
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: grant_entitlement
    args: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}
    result: {}
    changes:
    - {op: insert, table: entitlements, values: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}}
- name: makes a new entitlement each time
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: grant_entitlement
    args: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}
    result: {}
    changes:
    - {op: insert, table: entitlements, values: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}}
  - {insert: organizations, save: company2}
  - call: grant_entitlement
    args: {organization_id: '${company2.id}', subscription_id: early-summit-597, tier: premium}
    result: {}
    changes:
    - {op: insert, table: entitlements, values: {organization_id: '${company2.id}', subscription_id: early-summit-597, tier: premium}}
- name: refuses an unknown organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: grant_entitlement
    args: {organization_id: org_7000001, subscription_id: lunar-meadow-141, tier: standard}
    refused: true
  - call: grant_entitlement
    args: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}
    result: {}
    changes:
    - {op: insert, table: entitlements, values: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}}
- name: is seen by list_entitlements
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - call: grant_entitlement
    args: {organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}
    save: made
  - call: list_entitlements
    has:
    - {id: '${made.id}', organization_id: '${company.id}', subscription_id: lunar-meadow-141, tier: standard}
