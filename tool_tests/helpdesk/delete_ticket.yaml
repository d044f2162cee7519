version: 1
tool: delete_ticket
cases:
- name: deletes the ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: delete_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    changes: [{op: delete, table: tickets, values: {id: '${ticket.id}'}}]
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: delete_ticket, args: {ticket_id: ticket_FeKh19fWpCmxgL}, refused: true}
  - call: delete_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    changes: [{op: delete, table: tickets, values: {id: '${ticket.id}'}}]
- name: deletes its comments too
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - call: delete_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - {op: delete, table: tickets, values: {id: '${ticket.id}'}}
    - {op: delete, table: comments, values: {id: '${comment.id}'}}
- name: is gone for get_ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: delete_ticket, args: {ticket_id: '${ticket.id}'}}
  - {call: get_ticket, args: {ticket_id: '${ticket.id}'}, refused: true}
