version: 1
tool: change_entitlement_tier
cases:
- name: refuses one that has ended
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, status: ended}
    save: entitlement
  - call: change_entitlement_tier
    args: {entitlement_id: '${entitlement.id}', tier: premium}
    refused: grant_entitlement
- name: changes the entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - call: change_entitlement_tier
    args: {entitlement_id: '${entitlement.id}', tier: standard}
    result: {id: '${entitlement.id}'}
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement.id}', tier: standard}, only: [tier]}
- name: refuses keys that fit no entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - {call: change_entitlement_tier, args: {entitlement_id: ent_7000001, tier: standard}, refused: true}
  - call: change_entitlement_tier
    args: {entitlement_id: '${entitlement.id}', tier: standard}
    result: {id: '${entitlement.id}'}
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement.id}', tier: standard}, only: [tier]}
- name: minds the status of the entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: ended}, save: entitlement}
  - call: change_entitlement_tier
    args: {entitlement_id: '${entitlement.id}', tier: standard}
    refused: ended
  - {insert: entitlements, values: {status: active}, save: entitlement2}
  - call: change_entitlement_tier
    args: {entitlement_id: '${entitlement2.id}', tier: premium}
    result: {id: '${entitlement2.id}'}
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement2.id}', tier: premium}, only: [tier]}
- name: is seen by list_entitlements
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - {call: change_entitlement_tier, args: {entitlement_id: '${entitlement.id}', tier: standard}}
  - {call: list_entitlements, has: [{id: '${entitlement.id}', tier: standard}]}
