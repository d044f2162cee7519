version: 1
tool: add_comment
cases:
- name: opens and assigns a new ticket with the first public reply
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: new}
    save: ticket
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: Looks like a bug, internal: true}
    result: {internal: true}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {status: new, assignee_id: null, first_replied_at: null}
  - {call: add_comment, args: {ticket_id: '${ticket.id}', body: We are on it}, save: reply}
  - {call: add_comment, args: {ticket_id: '${ticket.id}', body: Nearly there}}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {status: open, assignee_id: '${reply.author_id}', first_replied_at: '${reply.created_at}'}
- name: refuses a closed ticket
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: closed}
    save: ticket
  - {call: add_comment, args: {ticket_id: '${ticket.id}', body: One more thing}, refused: is closed}
- name: refuses an id that names nothing
  origin: independent
  steps:
  - {call: add_comment, args: {ticket_id: tkt_999, body: Hello}, refused: tkt_999}
- name: stores the comment
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141, internal: true}
    result: {}
    changes:
    - {op: insert, table: comments, values: {ticket_id: '${ticket.id}', body: lunar-meadow-141, internal: true}}
