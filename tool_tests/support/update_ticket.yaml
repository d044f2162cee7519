version: 1
tool: update_ticket
cases:
- name: opens a new ticket by assigning it, even after the entitlement has ended
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: new}
    save: ticket
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', assignee_id: me, subject: No sound}
    result: {status: open, subject: No sound}
- name: holds a reclassified ticket to the entitlement
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', category: billing}
    save: ticket
  - {call: update_ticket, args: {ticket_id: '${ticket.id}', category: bug}, refused: no active entitlement}
  - insert: entitlements
    values: {organization_id: '${organization.id}', subscription_id: sub_7, tier: standard}
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', priority: urgent}
    refused: only an outage can be urgent
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', priority: urgent, category: outage}
    result: {priority: urgent, category: outage, status: new}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: open}
    save: ticket
  - {call: update_ticket, args: {ticket_id: '${ticket.id}', assignee_id: agent_999}, refused: agent_999}
- name: keeps the fields that it is not given
  origin: blueprint
  steps:
  - {insert: tickets, values: {subject: lunar-meadow-141, category: question}, save: ticket}
  - call: update_ticket
    args: {ticket_id: '${ticket.id}', priority: low}
    result: {id: '${ticket.id}'}
    changes: [{op: update, table: tickets, values: {id: '${ticket.id}', priority: low}, only: [priority]}]
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: update_ticket, args: {ticket_id: tkt_7000001}, refused: true}
  - {call: update_ticket, args: {ticket_id: '${ticket.id}'}, result: {id: '${ticket.id}'}}
- name: minds the status of the ticket
  origin: blueprint
  steps:
  - {insert: tickets, values: {status: closed}, save: ticket}
  - {call: update_ticket, args: {ticket_id: '${ticket.id}'}, refused: closed}
  - {insert: tickets, save: ticket2}
  - {call: update_ticket, args: {ticket_id: '${ticket2.id}'}, result: {id: '${ticket2.id}'}}
- name: is seen by get_ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: update_ticket, args: {ticket_id: '${ticket.id}', subject: lunar-meadow-141}}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${ticket.id}', subject: lunar-meadow-141}]
