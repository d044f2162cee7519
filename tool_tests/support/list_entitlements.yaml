version: 1
tool: list_entitlements
cases:
- name: lists the entitlements
  origin: blueprint
  steps:
  - {insert: entitlements, save: entitlement}
  - {call: list_entitlements, has: [{id: '${entitlement.id}'}], changes: []}
- name: filters by organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - insert: entitlements
    values: {organization_id: '${company2.id}'}
    save: entitlement
  - insert: entitlements
    values: {organization_id: '${company.id}'}
    save: entitlement2
  - call: list_entitlements
    args: {organization_id: '${company.id}'}
    has: [{id: '${entitlement2.id}'}]
    lacks: [{id: '${entitlement.id}'}]
- name: filters by subscription_id
  origin: blueprint
  steps:
  - insert: entitlements
    values: {subscription_id: early-summit-597}
    save: entitlement
  - insert: entitlements
    values: {subscription_id: lunar-meadow-141}
    save: entitlement2
  - call: list_entitlements
    args: {subscription_id: lunar-meadow-141}
    has: [{id: '${entitlement2.id}'}]
    lacks: [{id: '${entitlement.id}'}]
- name: filters by tier
  origin: blueprint
  steps:
  - {insert: entitlements, values: {tier: standard}, save: entitlement}
  - {insert: entitlements, values: {tier: basic}, save: entitlement2}
  - call: list_entitlements
    args: {tier: basic}
    has: [{id: '${entitlement2.id}'}]
    lacks: [{id: '${entitlement.id}'}]
- name: filters by status
  origin: blueprint
  steps:
  - {insert: entitlements, values: {status: ended}, save: entitlement}
  - {insert: entitlements, values: {status: active}, save: entitlement2}
  - call: list_entitlements
    args: {status: active}
    has: [{id: '${entitlement2.id}'}]
    lacks: [{id: '${entitlement.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: entitlements, save: entitlement}
  - {insert: entitlements, save: entitlement2}
  - call: list_entitlements
    args: {limit: 1}
    result: {entitlements: [{id: '${entitlement2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: entitlements, save: entitlement}
  - {insert: entitlements, save: entitlement2}
  - call: list_entitlements
    args: {limit: 1}
    save: start
    has: [{id: '${entitlement2.id}'}]
  - call: list_entitlements
    args: {limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${entitlement.id}'}]
    lacks: [{id: '${entitlement2.id}'}]
- name: refuses an unknown organization_id
  origin: blueprint
  steps:
  - {insert: organizations, save: company}
  - {insert: organizations, save: company2}
  - insert: entitlements
    values: {organization_id: '${company.id}'}
    save: entitlement
  - {call: list_entitlements, args: {organization_id: org_7000003}, refused: true}
  - call: list_entitlements
    args: {organization_id: '${company.id}'}
    has: [{id: '${entitlement.id}'}]
