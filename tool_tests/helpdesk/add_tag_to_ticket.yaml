version: 1
tool: add_tag_to_ticket
cases:
- name: changes the ticket
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - {insert: tickets, values: {tag_ids: ['${tag2.id}']}, save: ticket}
  - call: add_tag_to_ticket
    args: {ticket_id: '${ticket.id}', tag_id: '${tag.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values: {id: '${ticket.id}', tag_ids: ['${tag2.id}', '${tag.id}']}
      only: [tag_ids]
- name: refuses keys that fit no ticket
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - {insert: tickets, values: {tag_ids: ['${tag2.id}']}, save: ticket}
  - call: add_tag_to_ticket
    args: {ticket_id: ticket_iW0ch4zqcpyNv9, tag_id: '${tag.id}'}
    refused: true
  - call: add_tag_to_ticket
    args: {ticket_id: '${ticket.id}', tag_id: '${tag.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values: {id: '${ticket.id}', tag_ids: ['${tag2.id}', '${tag.id}']}
      only: [tag_ids]
- name: refuses an unknown tag_id
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - {insert: tickets, values: {tag_ids: ['${tag2.id}']}, save: ticket}
  - call: add_tag_to_ticket
    args: {ticket_id: '${ticket.id}', tag_id: tag_t5VZ8AuxVbtrZN}
    refused: true
  - call: add_tag_to_ticket
    args: {ticket_id: '${ticket.id}', tag_id: '${tag.id}'}
    result: {id: '${ticket.id}'}
    changes:
    - op: update
      table: tickets
      values: {id: '${ticket.id}', tag_ids: ['${tag2.id}', '${tag.id}']}
      only: [tag_ids]
- name: is seen by get_ticket
  origin: blueprint
  steps:
  - {insert: tags, save: tag}
  - {insert: tags, save: tag2}
  - {insert: tickets, values: {tag_ids: ['${tag2.id}']}, save: ticket}
  - call: add_tag_to_ticket
    args: {ticket_id: '${ticket.id}', tag_id: '${tag.id}'}
  - call: get_ticket
    args: {ticket_id: '${ticket.id}'}
    has: [{id: '${ticket.id}', tag_ids: ['${tag2.id}', '${tag.id}']}]
