version: 1
tool: list_comments
cases:
- name: lists the comments
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - call: list_comments
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${comment.id}'}]
    changes: []
- name: filters by ticket_id
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - {insert: comments, values: {ticket_id: '${ticket2.id}'}, save: comment}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment2}
  - call: list_comments
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${comment2.id}'}]
    lacks: [{id: '${comment.id}'}]
- name: stops at limit
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment2}
  - call: list_comments
    args: {ticket_id: '${ticket.id}', limit: 1}
    result: {comments: [{id: '${comment2.id}'}], has_more: true}
- name: continues from cursor
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment2}
  - call: list_comments
    args: {ticket_id: '${ticket.id}', limit: 1}
    save: start
    has: [{id: '${comment2.id}'}]
  - call: list_comments
    args: {ticket_id: '${ticket.id}', limit: 1, cursor: '${start.next_cursor}'}
    has: [{id: '${comment.id}'}]
    lacks: [{id: '${comment2.id}'}]
- name: refuses an unknown ticket_id
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - {insert: tickets, save: ticket2}
  - {insert: comments, values: {ticket_id: '${ticket.id}'}, save: comment}
  - {call: list_comments, args: {ticket_id: ticket_iW0ch4zqcpyNv9}, refused: true}
  - call: list_comments
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${comment.id}'}]
