version: 1
tool: end_entitlement
cases:
- name: keeps the reason, and is final
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: basic}
    save: entitlement
  - call: end_entitlement
    args: {entitlement_id: '${entitlement.id}', reason: refunded}
    result: {status: ended, end_reason: refunded}
  - {call: end_entitlement, args: {entitlement_id: '${entitlement.id}'}, refused: has ended}
- name: changes the entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - call: end_entitlement
    args: {entitlement_id: '${entitlement.id}', reason: refunded}
    result: {id: '${entitlement.id}'}
    lacks: [{ended_at: null}]
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement.id}', status: ended, end_reason: refunded}, only: [status, end_reason, ended_at]}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - call: end_entitlement
    args: {entitlement_id: '${entitlement.id}'}
    result: {id: '${entitlement.id}'}
    lacks: [{ended_at: null}]
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement.id}', status: ended, end_reason: other}, only: [status, end_reason, ended_at]}
- name: refuses keys that fit no entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - {call: end_entitlement, args: {entitlement_id: ent_7000001}, refused: true}
  - call: end_entitlement
    args: {entitlement_id: '${entitlement.id}'}
    result: {id: '${entitlement.id}'}
    lacks: [{ended_at: null}]
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement.id}', status: ended, end_reason: other}, only: [status, end_reason, ended_at]}
- name: minds the status of the entitlement
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: ended}, save: entitlement}
  - {call: end_entitlement, args: {entitlement_id: '${entitlement.id}'}, refused: ended}
  - {insert: entitlements, values: {status: active}, save: entitlement2}
  - call: end_entitlement
    args: {entitlement_id: '${entitlement2.id}'}
    result: {id: '${entitlement2.id}'}
    lacks: [{ended_at: null}]
    changes:
    - {op: update, table: entitlements, values: {id: '${entitlement2.id}', status: ended, end_reason: other}, only: [status, end_reason, ended_at]}
- name: is seen by list_entitlements
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: active}, save: entitlement}
  - {call: end_entitlement, args: {entitlement_id: '${entitlement.id}', reason: refunded}}
  - {call: list_entitlements, has: [{id: '${entitlement.id}', status: ended, end_reason: refunded}]}
