version: 1
tool: set_ticket_status
cases:
- name: solves only after a public reply, and closes for good
  origin: independent
  steps:
  - {insert: organizations, values: {name: Acme}, save: organization}
  - insert: requesters
    values: {organization_id: '${organization.id}', name: Ada Quill, status: active}
    save: requester
  - insert: tickets
    values: {organization_id: '${organization.id}', requester_id: '${requester.id}', status: open}
    save: ticket
  - {call: add_comment, args: {ticket_id: '${ticket.id}', body: Looking into it, internal: true}}
  - {call: set_ticket_status, args: {ticket_id: '${ticket.id}', status: solved}, refused: no reply}
  - {call: add_comment, args: {ticket_id: '${ticket.id}', body: This is fixed}}
  - {call: set_ticket_status, args: {ticket_id: '${ticket.id}', status: closed}, refused: pending or solved}
  - call: set_ticket_status
    args: {ticket_id: '${ticket.id}', status: solved}
    result: {status: solved}
    save: solved
  - call: set_ticket_status
    args: {ticket_id: '${ticket.id}', status: closed}
    result: {status: closed, solved_at: '${solved.solved_at}'}
  - {call: set_ticket_status, args: {ticket_id: '${ticket.id}', status: open}, refused: is closed}
- name: forgets the solving time when a ticket opens again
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
      solved_at: '2026-01-10T09:00:00Z'
    save: ticket
  - call: set_ticket_status
    args: {ticket_id: '${ticket.id}', status: open}
    result: {status: open, solved_at: null}
- name: changes the ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: set_ticket_status
    args: {ticket_id: '${ticket.id}', status: open}
    result: {id: '${ticket.id}'}
    changes: [{op: update, table: tickets, values: {id: '${ticket.id}', status: open}, only: [status]}]
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: set_ticket_status, args: {ticket_id: tkt_7000001, status: open}, refused: true}
  - call: set_ticket_status
    args: {ticket_id: '${ticket.id}', status: open}
    result: {id: '${ticket.id}'}
    changes: [{op: update, table: tickets, values: {id: '${ticket.id}', status: open}, only: [status]}]
- name: is seen by get_ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: set_ticket_status, args: {ticket_id: '${ticket.id}', status: open}}
  - {call: get_ticket, args: {ticket_id: '${ticket.id}'}, has: [{id: '${ticket.id}', status: open}]}
