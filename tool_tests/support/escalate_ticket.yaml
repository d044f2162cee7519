version: 1
tool: escalate_ticket
cases:
- name: raises the priority and notes the reason, once
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values:
      organization_id: ${organization.id}
      requester_id: ${requester.id}
      status: open
      assignee_id: me
      priority: low
    save: ticket
  - call: escalate_ticket
    args: {ticket_id: '${ticket.id}', reason: Data is lost}
    result: {escalated: true, priority: high}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {comments: [{body: 'Escalated: Data is lost', internal: true}]}
  - {call: escalate_ticket, args: {ticket_id: '${ticket.id}', reason: Still lost}, refused: already escalated}
- name: leaves an urgent ticket urgent
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values:
      organization_id: ${organization.id}
      requester_id: ${requester.id}
      status: open
      assignee_id: me
      priority: urgent
    save: ticket
  - call: escalate_ticket
    args: {ticket_id: '${ticket.id}', reason: Data is lost}
    result: {priority: urgent}
- name: refuses a ticket that nobody has
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: new}
    save: ticket
  - {call: escalate_ticket, args: {ticket_id: '${ticket.id}', reason: Data is lost}, refused: assign it}
- name: refuses a solved ticket
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values:
      organization_id: ${organization.id}
      requester_id: ${requester.id}
      status: solved
      assignee_id: me
    save: ticket
  - {call: escalate_ticket, args: {ticket_id: '${ticket.id}', reason: Data is lost}, refused: is solved}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: escalate_ticket, args: {ticket_id: tkt_999, reason: Data is lost}, refused: tkt_999}
