version: 1
tool: create_ticket
cases:
- name: sets the deadline by the best active tier
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: standard}
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: No sound}
    result: {organization_id: '${organization.id}', status: new, reply_due_at: '2026-01-16T09:00:00Z'}
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_8, tier: premium}
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: No picture, priority: urgent}
    result: {priority: urgent, reply_due_at: '2026-01-15T13:00:00Z'}
- name: takes only billing tickets without an entitlement
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: premium, status: ended}
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: No sound}
    refused: no active entitlement
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: Wrong total, category: billing}
    result: {reply_due_at: '2026-01-18T09:00:00Z'}
- name: keeps urgent for premium customers and outages
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: standard}
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: No sound, priority: urgent}
    refused: only an outage can be urgent
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: All down, priority: urgent, category: outage}
    result: {priority: urgent}
- name: refuses a suspended requester
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: suspended}
    save: requester
  - call: create_ticket
    args: {requester_id: '${requester.id}', subject: Wrong total, category: billing}
    refused: is suspended
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: create_ticket, args: {requester_id: req_999, subject: No sound}, refused: req_999}
