version: 1
tool: add_comment
cases:
- name: stores the comment
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141, internal: true}
    result: {}
    changes:
    - op: insert
      table: comments
      values: {ticket_id: '${ticket.id}', body: lunar-meadow-141, internal: true}
- name: needs only the required arguments
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: comments
      values: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
- name: makes a new comment each time
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: comments
      values: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
  - {insert: tickets, save: ticket2}
  - call: add_comment
    args: {ticket_id: '${ticket2.id}', body: early-summit-597}
    result: {}
    changes:
    - op: insert
      table: comments
      values: {ticket_id: '${ticket2.id}', body: early-summit-597}
- name: refuses an unknown ticket_id
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: ticket_FeKh19fWpCmxgL, body: lunar-meadow-141}
    refused: true
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
    result: {}
    changes:
    - op: insert
      table: comments
      values: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
- name: is seen by list_comments
  origin: blueprint
  steps:
  - {insert: tickets, save: ticket}
  - call: add_comment
    args: {ticket_id: '${ticket.id}', body: lunar-meadow-141}
    save: made
  - call: list_comments
    args: {ticket_id: '${made.ticket_id}'}
    has: [{id: '${made.id}', ticket_id: '${ticket.id}', body: lunar-meadow-141}]
