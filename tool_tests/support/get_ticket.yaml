version: 1
tool: get_ticket
cases:
- name: gives the ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    has: [{comments: [{id: '${comment.id}'}]}]
    changes: []
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - {call: get_ticket, args: {ticket_id: tkt_7000002}, refused: true}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    has: [{comments: [{id: '${comment.id}'}]}]
    changes: []
