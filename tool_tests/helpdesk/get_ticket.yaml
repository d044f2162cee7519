version: 1
tool: get_ticket
cases:
- name: gives the ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    changes: []
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {call: get_ticket, args: {ticket_id: ticket_FeKh19fWpCmxgL}, refused: true}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    result: {id: '${ticket.id}'}
    changes: []
